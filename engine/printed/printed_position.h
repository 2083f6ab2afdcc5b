#pragma once

// Positions as books print them: `Белые: дамка h2; чёрные: простые f6, g5. Ход чёрных.`

#include "pdn/pdn_error.h"
#include "printed/position_terms.h"

namespace shashki {

struct ListsOnLine {
    ListedPieces pieces;
    /// It cannot be a sentence that merely names some pieces.
    bool isSure = false;
};

/// The lists of pieces that begin in the first `lineLength` bytes of `text`.
ListsOnLine listsOnLine(std::string_view text, std::size_t lineLength);

/// Whether `text` names several squares, as a position in other words would.
bool namesSquares(std::string_view text);

struct PrintedPosition {
    Fen fen;
    /// The words before the first list, and those that are left after it.
    std::string title;
    std::string remark;
    std::vector<PdnWarning> warnings;
};

/// `above` is the text over the position, which may say whose move it is.
Expected<PrintedPosition, PdnError> readPrintedPosition(std::string_view text, std::string_view above);

} // namespace shashki
