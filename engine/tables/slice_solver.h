#pragma once

#include "tables/slice.h"
#include "tables/workers.h"

namespace shashki {

/// Adds the slices of `material` and of its twin to `slices`, which holds all that they lead to in
/// one move. `onSolved` hears how many more positions are done. False if it was cancelled.
bool solveSlices(const Material& material, SliceSet& slices, const Workers& workers,
                 const std::function<void(std::uint64_t)>& onSolved);

} // namespace shashki
