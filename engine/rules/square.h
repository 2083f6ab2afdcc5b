#pragma once

// The sides, the pieces, and the 32 dark squares.

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace shashki {

enum class Side : std::uint8_t { White, Black };

inline constexpr std::array bothSides{Side::White, Side::Black};

constexpr Side opponent(Side side) {
    return static_cast<Side>(static_cast<unsigned>(side) ^ 1U);
}

/// One value for each side.
template <typename Value>
struct BySide {
    std::array<Value, 2> values{};

    constexpr Value& operator[](Side side) { return values[static_cast<std::size_t>(side)]; }
    constexpr const Value& operator[](Side side) const { return values[static_cast<std::size_t>(side)]; }
    bool operator==(const BySide&) const = default;
};

enum class Kind : std::uint8_t { Man, King };

struct Piece {
    Side side;
    Kind kind;

    constexpr bool operator==(const Piece&) const = default;
};

/// A dark square, stored as its bit in a SquareSet: (9 x rank + file) / 2. A step along a diagonal
/// is then always 4 or 5 bits, and a step off the side lands on one of four unused bits.
enum class Square : std::uint8_t {};

inline constexpr int squareCount = 32;
inline constexpr int squareBits = 36;

constexpr int bitOf(Square square) {
    return static_cast<int>(square);
}

/// 0 is the a-file.
constexpr int fileOf(Square square) {
    return bitOf(square) % 9 * 2 % 9;
}

/// 0 is White's first rank.
constexpr int rankOf(Square square) {
    return bitOf(square) * 2 / 9;
}

/// Nothing for a light square or one off the board.
constexpr std::optional<Square> squareAt(int file, int rank) {
    if (file < 0 || file > 7 || rank < 0 || rank > 7 || (file + rank) % 2 != 0)
        return std::nullopt;
    return static_cast<Square>((9 * rank + file) / 2);
}

/// The squares without gaps, rank by rank: a1 is 0 and h8 is 31.
constexpr int indexOf(Square square) {
    return bitOf(square) - (bitOf(square) + 4) / 9;
}

constexpr Square squareFromIndex(int index) {
    return static_cast<Square>(index + (index + 4) / 8);
}

/// The same square as the other side sees it.
constexpr Square rotated(Square square) {
    return static_cast<Square>(squareBits - 1 - bitOf(square));
}

/// "c3".
inline std::string nameOf(Square square) {
    return {static_cast<char>('a' + fileOf(square)), static_cast<char>('1' + rankOf(square))};
}

/// As White sees the board. The value is the distance in bits.
enum class Direction : std::int8_t { UpLeft = 4, UpRight = 5, DownLeft = -5, DownRight = -4 };

} // namespace shashki
