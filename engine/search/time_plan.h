#pragma once

#include "search/search_types.h"

namespace shashki {

/// How long one move may take.
struct TimePlan {
    /// No new iteration begins after this, scaled by how settled the search is.
    std::optional<Microseconds> target;
    /// The search is cut off here.
    std::optional<Microseconds> deadline;
};

TimePlan planTime(const SearchLimits& limits, const Position& position);

} // namespace shashki
