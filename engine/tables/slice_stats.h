#pragma once

#include "tables/material.h"

namespace shashki {

/// How many positions of one material are won, drawn and lost for the side to move.
struct SliceStats {
    Material material;
    std::uint32_t wins = 0;
    std::uint32_t draws = 0;
    std::uint32_t losses = 0;
    /// In plies; 0 if there is no win or the material has no distances.
    int longestWin = 0;

    bool operator==(const SliceStats&) const = default;
};

} // namespace shashki
