#include "proof/result_bounds.h"

namespace shashki {

ResultBounds ResultBounds::narrowedBy(const ResultBounds& other) const {
    const bool takesMove = other.atLeast > atLeast || (other.atLeast == atLeast && other.move);
    return {std::max(atLeast, other.atLeast), std::min(atMost, other.atMost), takesMove ? other.move : move};
}

} // namespace shashki
