#pragma once

// Builds an opening book by search. docs/book-format.md has the method.

#include "book/book.h"
#include "search/engine.h"

namespace shashki {

struct GrowthPlan {
    /// It ends when so many positions have been searched.
    std::size_t positions = 20'000;
    /// For each position.
    SearchLimits limits{.moveTime = Milliseconds(100), .lines = 4};
};

/// Gives the end of `line`, which begins at the start, a name. Growth then covers the line.
void nameOpening(Book& book, const Line& line, const Bilingual& name);

/// All that it knows is in `book`, so a book that was saved can be grown further. `onRound` is
/// called with the number of searched positions whenever the scores have been backed up.
void growBook(Book& book, Engine& engine, const GrowthPlan& plan, const std::stop_token& stop = {},
              const std::function<void(std::size_t)>& onRound = {});

} // namespace shashki
