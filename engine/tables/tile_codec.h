#pragma once

// Between a tile and its blocks.
//
// More than half of all positions have a capture to make. Their values jump about and pack badly, yet follow
// at once from smaller tables, so the blocks leave them out.

#include "tables/tile_shape.h"

namespace shashki {

template <typename Worth>
std::vector<PackedBlock> encodeTile(const TileShape& shape, const Tile<CellsOf<Worth>>& tile,
                                    const Matrix<Lanes>& stored, const Workers& workers);

/// `tile` is all zeros. The cells that were not stored get any value. False if a block is damaged.
template <typename Worth>
bool decodeTile(const TileShape& shape, std::span<const PackedBlock> blocks, Tile<CellsOf<Worth>>& tile,
                const Workers& workers);

} // namespace shashki
