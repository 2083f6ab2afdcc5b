#pragma once

// A second opinion on a book's best moves. docs/book-format.md has the method.

#include "book/book_grower.h"

namespace shashki {

/// Glances at each position with a choice, and searches for `nodes` where the glance finds the book's best
/// move lacking. Those that have had a long search are passed over. `onRound` counts the positions looked at.
void recheckBook(Book& book, std::uint64_t nodes, const Workers& workers = {},
                 const GrowthReport& onRound = {});

} // namespace shashki
