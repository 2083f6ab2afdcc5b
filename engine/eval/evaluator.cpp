#include "eval/evaluator.h"

namespace shashki {

Evaluator::Evaluator(std::shared_ptr<const Network> network, const Kernel& kernel)
    : network_(std::move(network)), kernel_(kernel), cache_(cacheSize) {}

} // namespace shashki
