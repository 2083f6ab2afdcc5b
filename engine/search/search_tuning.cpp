#include "search/search_tuning.h"

#include <array>

namespace shashki {

SearchTuning SearchTuning::tuned(Variant variant) {
    constexpr SearchTuning forMaterial{.aspirationWindow = 14,
                                       .standMargin = 22,
                                       .standDepth = 3,
                                       .probeDepth = 5,
                                       .probePercent = 24,
                                       .probeMargin = 21,
                                       .probeMarginPerPly = 3,
                                       .reductionBase = 130,
                                       .reductionFactor = 76};
    constexpr SearchTuning forGiveaway{.aspirationWindow = 9,
                                       .standMargin = 45,
                                       .standDepth = 3,
                                       .probeDepth = 8,
                                       .probePercent = 24,
                                       .probeMargin = 17,
                                       .probeMarginPerPly = 4,
                                       .reductionBase = 129,
                                       .reductionFactor = 103};
    constexpr ByVariant<SearchTuning> tunings{std::array{forMaterial, forMaterial, forGiveaway}};
    return tunings[variant];
}

std::span<const TuningName> tuningNames() {
    static constexpr auto names = std::to_array<TuningName>({
        {"aspiration-window", &SearchTuning::aspirationWindow, 1, 1000},
        {"stand-margin", &SearchTuning::standMargin, 0, 1000},
        {"stand-depth", &SearchTuning::standDepth, 0, 1000},
        {"probe-depth", &SearchTuning::probeDepth, 1, 1000},
        {"probe-percent", &SearchTuning::probePercent, 0, 90},
        {"probe-margin", &SearchTuning::probeMargin, 0, 1000},
        {"probe-margin-per-ply", &SearchTuning::probeMarginPerPly, 0, 100},
        {"reduction-base", &SearchTuning::reductionBase, 0, 1000},
        {"reduction-factor", &SearchTuning::reductionFactor, 0, 1000},
        {"table-depth-percent", &SearchTuning::tableDepthPercent, 0, 1000},
    });
    return names;
}

} // namespace shashki
