#pragma once

#include "platform/random.h"

namespace shashki {

/// The place of one of `items`, each as likely as its weight. The first must have some.
template <typename Items, typename WeightOf>
auto weightedChoice(Items& items, Random& random, const WeightOf& weightOf) {
    auto chosen = items.begin();
    double total = 0;
    for (auto item = items.begin(); item != items.end(); ++item) {
        const double weight = weightOf(*item);
        total += weight;
        if (random.chance(weight / total))
            chosen = item;
    }
    return chosen;
}

} // namespace shashki
