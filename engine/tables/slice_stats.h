#pragma once

#include "tables/material.h"

namespace shashki {

/// How many positions of one material are won, drawn and lost for the side to move, in theory.
struct SliceStats {
    Material material;
    std::uint64_t wins = 0;
    std::uint64_t draws = 0;
    std::uint64_t losses = 0;
    /// In plies; 0 if there is no win or the material has no distances.
    int longestWin = 0;
    /// Those of the wins that fifteen moves of kings would draw.
    std::uint64_t winsInTheoryOnly = 0;

    void add(const SliceStats& part) {
        wins += part.wins;
        draws += part.draws;
        losses += part.losses;
        longestWin = std::max(longestWin, part.longestWin);
        winsInTheoryOnly += part.winsInTheoryOnly;
    }

    bool operator==(const SliceStats&) const = default;
};

/// Of a slice and of its twin, in which the other side is to move.
using TwinStats = std::array<SliceStats, 2>;

} // namespace shashki
