#include "eval/evaluator.h"

namespace shashki {

Evaluator::Evaluator(std::shared_ptr<const Network> network, const Kernel& kernel)
    : network_(std::move(network)), kernel_(kernel), cache_(cacheSize) {
    if (!network_)
        return;
    for (const Side side : bothSides)
        accumulators_[side] = Accumulator(*network_);
}

} // namespace shashki
