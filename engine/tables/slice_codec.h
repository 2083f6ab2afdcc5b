#pragma once

// Between a slice in memory and its file.
//
// About half of all positions have a capture to make. Their values jump about and compress badly,
// yet follow at once from smaller tables, so the files leave them out.

#include "tables/slice.h"
#include "tables/slice_file.h"
#include "tables/workers.h"

namespace shashki {

/// The bytes of the file; nothing if it was cancelled.
std::optional<std::vector<std::uint8_t>> encodeSlice(const Slice& slice, const Workers& workers);

/// Adds a stored slice to `slices`, which holds all that its captures lead to.
Expected<void, TableError> loadSlice(const std::filesystem::path& folder, const Material& material,
                                     SliceSet& slices, const Workers& workers);

} // namespace shashki
