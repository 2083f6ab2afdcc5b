#include "evaluator.h"

namespace shashki {

Evaluator::Evaluator(std::shared_ptr<const Network> network, const Kernel& kernel)
    : network_(std::move(network)), kernel_(kernel) {
    if (!network_)
        return;
    cache_.resize(cacheSize);
    for (const Side side : bothSides)
        accumulators_[side] = Accumulator(*network_);
}

} // namespace shashki
