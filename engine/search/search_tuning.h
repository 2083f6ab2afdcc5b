#pragma once

#include "rules/variant.h"

#include <span>
#include <string_view>

namespace shashki {

/// The search's constants. Margins are in points of Score, and depths in plies.
struct SearchTuning {
    /// The values that won their matches.
    static SearchTuning tuned(Variant variant = Variant::Russian);

    int aspirationWindow;

    /// A quiet position this far above beta, for each ply left, is not searched.
    int standMargin;
    int standDepth;

    /// A search of `probePercent` of the depth that beats beta by the margin is believed.
    int probeDepth;
    int probePercent;
    int probeMargin;
    int probeMarginPerPly;

    /// Late moves lose base + factor x ln(depth) x ln(move number), in hundredths of a ply.
    int reductionBase;
    int reductionFactor;

    /// The depth that a look into seven or eight pieces has to spare, in hundredths of a ply for each piece
    /// past four.
    int tableDepthPercent = 200;

    bool operator==(const SearchTuning&) const = default;
};

/// A constant as a match can set it.
struct TuningName {
    std::string_view name;
    int SearchTuning::*value;
    /// The values that keep the search sound.
    int least;
    int most;
};

std::span<const TuningName> tuningNames();

} // namespace shashki
