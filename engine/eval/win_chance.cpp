#include "eval/win_chance.h"

#include <cmath>

namespace shashki {

double winChance(Score score, double scale) {
    return 1 / (1 + std::exp(-score.value() / scale));
}

} // namespace shashki
