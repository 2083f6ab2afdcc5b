#pragma once

#include "rules/square.h"

namespace shashki {

/// The corner, as White sees the board, from which the squares are numbered rank by rank. The value
/// is what turns a square's number, less one, into its index.
enum class Numbering : std::uint8_t { BottomLeft = 0, BottomRight = 3, TopLeft = 28, TopRight = 31 };

inline constexpr Numbering usualNumbering = Numbering::TopLeft;

/// The number in numeric notation: b8 is 1, h8 is 4, a1 is 29 and g1 is 32.
constexpr int numberOf(Square square) {
    return (indexOf(square) ^ static_cast<int>(usualNumbering)) + 1;
}

constexpr std::optional<Square> squareFromNumber(int number, Numbering numbering = usualNumbering) {
    if (number < 1 || number > squareCount)
        return std::nullopt;
    return squareFromIndex((number - 1) ^ static_cast<int>(numbering));
}

} // namespace shashki
