#pragma once

#include "rules/score.h"

namespace shashki {

/// The score at which the odds of winChance() are e to 1, fitted to self-play results (`train` prints
/// the fit). Networks are trained through this curve.
inline constexpr double winChanceScale = 48;

/// The share of the point that the side with `score` can expect: 0 lost, 0.5 level, 1 won.
double winChance(Score score, double scale = winChanceScale);

} // namespace shashki
