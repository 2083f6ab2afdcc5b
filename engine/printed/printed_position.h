#pragma once

// Positions as books print them: `Белые: дамка h2; чёрные: простые f6, g5. Ход чёрных.`

#include "printed/game_report.h"

namespace shashki {

/// The length of the lists of pieces with which `text` begins, or 0.
std::size_t printedPositionLength(std::string_view text, bool mayBeOneSided);

struct PrintedPosition {
    /// With White to move.
    Position position;
    /// Words within the lists are not understood, so their text has to be kept.
    bool hasUnknownWords = false;
};

/// `text` begins with the lists, and may go on after them.
Expected<PrintedPosition, PdnError> readPrintedPosition(std::string_view text, GameReport& report);

struct StatedTurn {
    std::optional<Side> side;
    /// The text speaks of the turn without settling it, or hints at Black's.
    bool isUnclear = false;
};

StatedTurn turnStatedIn(std::string_view text);

/// The first sentence of `text` that seems to be there for its squares, rather than to speak of them.
std::string_view looseSquaresIn(std::string_view text);

} // namespace shashki
