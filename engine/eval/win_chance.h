#pragma once

#include "score.h"

namespace shashki {

/// The share of the point that the side with `score` can expect: 0 lost, 0.5 level, 1 won.
double winChance(Score score);

} // namespace shashki
