#pragma once

// Positions as text: `W:Wa1,Kc3:Bb6`. docs/rules.md lists the spellings that are read.

#include "platform/expected.h"
#include "rules/numbering.h"
#include "rules/position.h"

#include <string_view>

namespace shashki {

inline constexpr std::size_t maxFenBytes = 4096;

struct FenError {
    enum class Reason : std::uint8_t {
        /// Longer than maxFenBytes.
        TooLong,
        /// It does not begin with `W:` or `B:`.
        NoSideToMove,
        /// It does not have exactly one list of White's pieces and one of Black's.
        BadPieceLists,
        NotASquare,
        OffBoard,
        /// A number from 33 to 50.
        TenByTen,
        LightSquare,
        DoubledSquare,
        ManOnCrowningRank,
        TooManyPieces,
    };

    Reason reason;
    /// The square or the text at fault, where there is one.
    std::string text;
    /// Whose pieces, for ManOnCrowningRank and TooManyPieces.
    Side side = Side::White;
};

std::string toFen(const Position& position);

/// All that a FEN can say.
struct Fen {
    /// With White to move if the side is not known.
    Position position;
    /// False for PDN 3.0's `?`.
    bool isSideKnown = true;
    /// The `F` field of lidraughts.
    std::optional<int> moveNumber;
};

Expected<Fen, FenError> readFen(std::string_view text, Numbering numbering = usualNumbering);

/// Reads UTF-8 text as a valid position, which has to say whose move it is. A FEN names no variant.
Expected<Position, FenError> parseFen(std::string_view text, Variant variant = Variant::Russian);

/// Whether a position that was put together by hand can be played.
Expected<void, FenError> checkPosition(const Position& position);

} // namespace shashki
