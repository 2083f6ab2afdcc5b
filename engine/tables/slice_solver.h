#pragma once

#include "tables/slice_stats.h"
#include "tables/tile_store.h"

namespace shashki {

/// Solves one layer of a slice and of its twin, tile by tile, into `store`. All that they lead to has been
/// solved. Fills in what the layer tells of `stats`, which come with their materials. `onSolved` hears which
/// share of the two has just been done.
template <typename Worth>
void solveSlices(std::array<SliceStats, 2>& stats, TileStore<Worth>& store,
                 const std::function<void(double)>& onSolved);

} // namespace shashki
