#pragma once

// Finds what tells a move from a better one. A cause is there after the one move and absent after the other.

#include "coach/cause.h"
#include "coach/review.h"

namespace shashki {

/// For each of the small searches that the functions below make.
SearchLimits causeLimits(const ReviewOptions& options);

/// What `reviewed`, a move at the end of `before`, allows; or else what its best move would have brought.
std::optional<Cause> findCause(Engine& engine, const Line& before, const ReviewedMove& reviewed,
                               const SearchLimits& limits, const std::stop_token& stop = {});

/// What `best` brings the side to move at the end of `game`. Merely to take back is nothing.
std::optional<Cause> findIdea(Engine& engine, const Line& game, const ScoredLine& best,
                              const SearchLimits& limits, const std::stop_token& stop = {});

/// The tactic that the other side would have if there were no move to make.
std::optional<Cause> findThreat(const Position& position);

} // namespace shashki
