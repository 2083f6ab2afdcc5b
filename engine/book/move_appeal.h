#pragma once

// Which opening moves people choose. docs/book-format.md says how the constants were found.

#include "book/book.h"

namespace shashki {

/// Is in proportion to how often a master plays `move` there. The move need not be listed, but the entry must
/// have moves.
double appealOf(const BookEntry& entry, Move move);

} // namespace shashki
