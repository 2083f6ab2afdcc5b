#pragma once

// Of two twin slices one is enough, as the other's values follow from one move more. A *thinned* file says
// only that, but for the few values that depend on the count of king moves. It takes next to no disk, and a
// probe of it takes some ten times as long. The builder cannot work from it.

#include "tables/slice_file.h"

namespace shashki {

/// Eight pieces with three kings or more, which games seldom reach: the twin whose mover has fewer kings.
constexpr bool isWorthThinning(const Material& material) {
    return material.pieces() == maxTablePieces && material.kings + material.theirKings >= 3 &&
           material.kings < material.theirKings;
}

bool isThinned(const SliceFile& file);

/// Replaces a file by its thinned form, unless it has that already.
Expected<void, TableError> thinSlice(const std::filesystem::path& folder, const Material& material);

} // namespace shashki
