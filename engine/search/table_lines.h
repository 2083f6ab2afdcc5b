#pragma once

// Lines of play that are read off the endgame tables, without a search.

#include "rules/line.h"
#include "search/search_types.h"
#include "tables/tables.h"

#include <stop_token>

namespace shashki {

/// Puts first the drawing moves after which the opponent has most ways to lose. `moves` is best first.
void preferTraps(const Tables& tables, const Position& position, std::vector<TableMove>& moves);

/// Where `scored`, a line from the end of `game`, is a win or a loss that leads into tables with
/// lengths, plays it on to the end. It loses its length if a count would draw that quickest way.
/// In play, where the clock runs, it adds no more than a reply to ponder on.
void completeLine(const Tables& tables, const Line& game, const SearchLimits& limits,
                  const std::stop_token& stop, ScoredLine& scored);

} // namespace shashki
