#pragma once

// Finds what tells a move from a better one. A cause is there after the one move and absent after the other.

#include "coach/cause.h"
#include "coach/checked_play.h"
#include "coach/review.h"

namespace shashki {

/// For each of the small searches that the functions below make.
SearchLimits causeLimits(const ReviewOptions& options);

/// What `reviewed`, a move at the end of `before`, allows, or what its best move would have brought.
std::optional<Cause> findCause(const Checker& checker, const Line& before, const ReviewedMove& reviewed);

/// Only what it allows.
std::optional<Cause> findHarm(const Checker& checker, const Line& before, const ReviewedMove& reviewed);

/// What `best` gains for the side to move at the end of `game`. Merely to take back is nothing.
std::optional<Cause> findIdea(const Checker& checker, const Line& game, const ScoredLine& best);

/// The tactic that the other side would have if there were no move to make.
std::optional<Cause> findThreat(const Position& position);

} // namespace shashki
