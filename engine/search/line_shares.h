#pragma once

#include "eval/outcome_shares.h"
#include "rules/position.h"
#include "search/search_types.h"

namespace shashki {

class Tables;

/// How games would end that went on from `position` with the first move of `line`. What `tables` call drawn,
/// and a win that a move count would cut short, is a certain draw. `tables` may be null.
OutcomeShares sharesOf(const ScoredLine& line, const Position& position, const Tables* tables);

} // namespace shashki
