#pragma once

#include "tables/tile_store.h"

namespace shashki {

/// The worth of the best capture in each position of a tile, with a row for each of the mover's armies. Cells
/// that are no positions, or have no capture, may hold anything.
template <typename Worth>
Matrix<CellsOf<Worth>> solveCaptures(TileStore<Worth>& store, const TileKey& key, Armies wanted);

} // namespace shashki
