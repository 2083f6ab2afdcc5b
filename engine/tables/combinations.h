#pragma once

// The combinatorial number system: each square has a place from 0 to 31, and the set of places
// p1 < p2 < ... < pk has the rank C(p1, 1) + C(p2, 2) + ... + C(pk, k). That numbers all sets of k squares.

#include "rules/square_set.h"
#include "tables/material.h"

#include <span>

namespace shashki {

constexpr std::uint32_t choose(int n, int k) {
    std::uint64_t ways = 1;
    for (int taken = 0; taken < k; ++taken)
        ways = ways * std::max(0, n - taken) / (taken + 1);
    return static_cast<std::uint32_t>(ways);
}

/// A set of at most five squares, as its size and its rank among the sets of that size.
struct Combination {
    static constexpr int rankBits = 24;

    std::uint32_t bits = 0;

    constexpr int size() const { return static_cast<int>(bits >> rankBits); }
    constexpr std::uint32_t rank() const { return bits % (1U << rankBits); }
};

struct RankTables {
    static constexpr int quarterBits = squareBits / 4;

    /// The places of the squares in a quarter of the board, a bit each.
    BySide<std::array<std::array<std::uint32_t, 1U << quarterBits>, 4>> places;
    /// What a byte of those adds to a Combination that has so many squares before them.
    std::array<std::array<std::array<std::uint32_t, 256>, Material::countLimit>, 4> steps;
};

extern const RankTables rankTables;

/// As `side` sees the board. It takes no branch, which matters to every probe.
[[gnu::always_inline]] inline Combination combinationOf(SquareSet squares, Side side = Side::White) {
    std::uint32_t places = 0;
#pragma GCC unroll 4
    for (int quarter = 0; quarter < 4; ++quarter)
        places |= rankTables.places[side][quarter][(squares.bits() >> RankTables::quarterBits * quarter) %
                                                   (1U << RankTables::quarterBits)];
    Combination found;
#pragma GCC unroll 4
    for (int byte = 0; byte < 4; ++byte)
        found.bits += rankTables.steps[byte][found.size()][(places >> 8 * byte) % 256];
    return found;
}

/// Every set of `size` squares, by rank.
std::span<const SquareSet> combinationsOf(int size);

} // namespace shashki
