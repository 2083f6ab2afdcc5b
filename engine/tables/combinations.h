#pragma once

// The combinatorial number system: the set of places p1 < p2 < ... < pk has the rank
// C(p1, 1) + C(p2, 2) + ... + C(pk, k), which numbers all sets of k places without gaps.

#include "rules/square_set.h"
#include "tables/table_value.h"

#include <span>

namespace shashki {

inline constexpr auto binomials = [] {
    std::array<std::array<std::uint32_t, squareCount + 1>, maxTablePieces> table{};
    table[0].fill(1);
    for (std::size_t k = 1; k < table.size(); ++k)
        for (std::size_t n = 1; n <= squareCount; ++n)
            table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
    return table;
}();

/// `k` is below maxTablePieces.
constexpr std::uint32_t choose(int n, int k) {
    return binomials[k][n];
}

/// indexOf() by bit, without its division.
inline constexpr auto squareIndexes = [] {
    std::array<std::uint8_t, squareBits> table{};
    for (const Square square : SquareSet::board())
        table[bitOf(square)] = static_cast<std::uint8_t>(indexOf(square));
    return table;
}();

/// Among the sets of its size on the whole board.
constexpr std::uint32_t combinationRank(SquareSet squares) {
    std::uint32_t rank = 0;
    int seen = 0;
    for (const Square square : squares)
        rank += choose(squareIndexes[bitOf(square)], ++seen);
    return rank;
}

/// Every set of `size` squares, by rank. Those that avoid some squares are also in the order of
/// their ranks among the squares that are left.
std::span<const SquareSet> combinationsOf(int size);

} // namespace shashki
