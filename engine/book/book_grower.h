#pragma once

// Builds an opening book by search. docs/book-format.md has the method.

#include "book/book_gaps.h"
#include "book/book_set.h"
#include "search/engine.h"
#include "tables/workers.h"

#include <deque>

namespace shashki {

/// What a position of a book for tournament players is worth: its four best moves, by 200,000 nodes.
inline SearchLimits bookSearch() {
    return {.nodes = 200'000, .lines = 4};
}

/// A position of a root's best line is searched so many times as long.
inline constexpr int thoroughFactor = 10;

/// How far the best line is to run from a position that is deepened.
inline constexpr int deepenedLinePlies = 12;

struct GrowthPlan {
    using Search =
        std::function<SearchInfo(Engine&, const Position&, const SearchLimits&, const std::stop_token&)>;

    /// It ends when so many positions have been searched, and the roots have their lines.
    std::size_t positions = 20'000;
    /// For each position that is not thorough.
    SearchLimits limits{.moveTime = Milliseconds(100), .lines = 4};
    /// Those of the threads, each of which searches positions of its own.
    EngineOptions engine;
    std::vector<GrowthRoot> roots;
    Horizon horizon = Horizon::Opening;
    /// Is called on any of the threads, with that one's engine.
    Search search = [](Engine& own, const Position& position, const SearchLimits& within,
                       const std::stop_token& stop) { return own.search(Line(position), within, stop); };
};

/// Called with the number of searched positions, whenever the scores have been backed up.
using GrowthReport = std::function<void(std::size_t)>;

/// Gives the end of `line`, which begins at the start, a name. Growth then covers the line.
void nameOpening(Book& book, const Line& line, const Bilingual& name);

/// Puts the first two plies into `book`, and gives those, the start and its named openings as roots.
std::vector<GrowthRoot> openingRoots(Book& book, Variant variant = Variant::Russian);
/// The same with the official ballots, and with best lines as long as a tournament player needs.
std::vector<GrowthRoot> theoryRoots(Book& book, Variant variant = Variant::Russian);

/// One for each of the threads.
std::deque<Engine> enginesFor(const Workers& workers, const EngineOptions& options);

/// All that it knows is in `book`, so a book that was saved can be grown further.
void growBook(Book& book, const GrowthPlan& plan, const Workers& workers = {},
              const GrowthReport& onRound = {});

/// Searches `plan.positions` more of the positions that follow `from`, and its best line, and gives the
/// entries that `books` lack or have otherwise. `onRound` counts from 0.
Book deepenedFrom(const Position& from, const BookSet& books, GrowthPlan plan, const Workers& workers = {},
                  const GrowthReport& onRound = {});

/// Puts what was searched in `found` into `book`, whose names and games stay.
void addSearched(Book& book, const Book& found);

} // namespace shashki
