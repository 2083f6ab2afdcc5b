#pragma once

#include <array>
#include <string_view>

namespace shashki {

/// The search's tuned constants. Margins are in points of Score, depths in plies unless they say
/// otherwise. A match can set each by name.
struct SearchTuning {
    int aspirationWindow = 12;

    /// A quiet position this far above beta, for each ply left, is not searched.
    int standMargin = 25;
    int standDepth = 3;

    /// A search of `probePercent` of the depth that beats beta by the margin is believed.
    int probeDepth = 3;
    int probePercent = 40;
    int probeMargin = 10;
    int probeMarginPerPly = 4;

    /// Late moves lose base + factor x ln(depth) x ln(move number), in hundredths of a ply.
    int reductionBase = 60;
    int reductionFactor = 50;

    /// In quarters of a ply, for a choice between two captures.
    int fewRepliesExtension = 0;
};

struct TuningName {
    std::string_view name;
    int SearchTuning::*value;
};

inline constexpr auto tuningNames = std::to_array<TuningName>({
    {"aspiration-window", &SearchTuning::aspirationWindow},
    {"stand-margin", &SearchTuning::standMargin},
    {"stand-depth", &SearchTuning::standDepth},
    {"probe-depth", &SearchTuning::probeDepth},
    {"probe-percent", &SearchTuning::probePercent},
    {"probe-margin", &SearchTuning::probeMargin},
    {"probe-margin-per-ply", &SearchTuning::probeMarginPerPly},
    {"reduction-base", &SearchTuning::reductionBase},
    {"reduction-factor", &SearchTuning::reductionFactor},
    {"few-replies-extension", &SearchTuning::fewRepliesExtension},

});

} // namespace shashki
