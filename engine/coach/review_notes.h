// A review as a game holds it: in commands that go into the PDN, and in notes for people. docs/review.md has
// the format.
#pragma once

#include "coach/review.h"
#include "game/game_tree.h"

namespace shashki {

/// Stores the verdict on `node`, and no more.
void storeVerdict(GameTree& tree, NodeId node, const ReviewedMove& reviewed);

/// Replaces any earlier review with one of the tree's whole main line, that was made at `moveTime`. A blamed
/// move gets a mark, a note and the better line, wherever the user has not put one of their own.
void annotate(GameTree& tree, const Review& review, Milliseconds moveTime);

/// As far along the main line as each move has its verdict.
Review storedReview(const GameTree& tree);

/// The ReviewOptions::moveTime of the stored review; zero if that is not known.
Milliseconds storedEffort(const GameTree& tree);

/// Takes out all that a review has put in. Whatever of it a person has changed since is theirs, and stays.
void removeReview(GameTree& tree);

} // namespace shashki
