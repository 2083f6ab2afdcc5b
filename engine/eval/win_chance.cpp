#include "win_chance.h"

#include <cmath>

namespace shashki {

double winChance(Score score) {
    return 1 / (1 + std::exp(-score.value() / winChanceScale));
}

} // namespace shashki
