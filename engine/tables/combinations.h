#pragma once

// The combinatorial number system: the set of squares s1 < s2 < ... < sk has the rank
// C(s1, 1) + C(s2, 2) + ... + C(sk, k), which numbers all sets of k squares without gaps.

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

inline constexpr int quarterCount = 4;
inline constexpr int quarterBits = squareBits / quarterCount;
inline constexpr unsigned quarterValues = 1U << quarterBits;

/// What the squares in a quarter of the board add to a Combination that has so many before them.
using RankSteps = BySide<
    std::array<std::array<std::array<std::uint32_t, quarterValues>, Material::countLimit>, quarterCount>>;
extern const RankSteps rankSteps;

/// As `side` sees the board. It takes no branch, which matters to every probe.
inline Combination combinationOf(SquareSet squares, Side side = Side::White) {
    const int flip = side == Side::White ? 0 : quarterCount - 1;
    Combination found;
    for (int quarter = 0; quarter < quarterCount; ++quarter) {
        const std::uint64_t bits = (squares.bits() >> (quarterBits * (quarter ^ flip))) % quarterValues;
        found.bits += rankSteps[side][quarter][found.size()][bits];
    }
    return found;
}

/// Every set of `size` squares, by rank.
std::span<const SquareSet> combinationsOf(int size);

} // namespace shashki
