#include "eval/win_chance.h"

#include <cmath>

namespace shashki {
namespace {

constexpr ByVariant<int> scales{std::to_array({45, 43, 12})};

} // namespace

double chanceAtScale(Score score, int scale) {
    return 1 / (1 + std::exp(-static_cast<double>(score.value()) / scale));
}

double winChance(Score score, Variant variant) {
    return chanceAtScale(score, scales[variant]);
}

Score russianEquivalent(Score score, Variant variant) {
    const Score scaled(score.value() * scales[Variant::Russian] / scales[variant]);
    return score.isDecisive() ? score : std::clamp(scaled, -Score::maxEstimate(), Score::maxEstimate());
}

} // namespace shashki
