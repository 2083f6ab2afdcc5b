#pragma once

// A reviewed game in a few sentences.

#include "coach/review.h"
#include "rules/move_text.h"

namespace shashki {

/// The error that decided the game: the loser's last in a position that could be held, or else the costliest.
/// Null if there was none.
const ReviewedMove* turningPoint(const Review& review);

/// A line for each turn of the game, with how it stood and why it turned, and how many errors each side made.
/// `review` is of all of `game`, whose first move has `firstNumber`. Translated, and plain text.
QString storyOf(const Line& game, const Review& review, Notation notation, int firstNumber = 1);

} // namespace shashki
