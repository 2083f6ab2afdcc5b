#pragma once

#include "tables/slice_stats.h"
#include "tables/tile_store.h"

namespace shashki {

/// Solves one layer of a tile and of its twin, in which the other side is to move, into `store`. All that
/// they lead to has been solved. Gives what the layer tells of their positions.
template <typename Worth>
TwinStats solveTile(TileStore<Worth>& store, const TileKey& key);

} // namespace shashki
