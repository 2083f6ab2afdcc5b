#pragma once

// The words of strategy, each defined on the board.

#include "coach/cause.h"
#include "coach/natural_play.h"

namespace shashki {

/// Why the defender has no safe move at the end of `play`, which endsInCrisis(). `other` is the play after
/// the move that it is compared with, and `left` the square that the defender has just left, if any.
Cause causeOfCrisis(const NaturalPlay& play, const NaturalPlay* other, std::optional<Square> left);

/// The most telling feature that lasts through `play` and is absent from `other`.
std::optional<Cause> lastingCause(const NaturalPlay& play, const NaturalPlay& other);

/// The attacker's means in `play` that `other` lacks: a king, the long diagonal, or an exchange.
std::optional<Cause> resourceIn(const NaturalPlay& play, const NaturalPlay& other);

/// A line that opens with a combination or a direct attack is about that, however it ends.
Cause namedByItsOpening(Cause cause);

/// Whether the board is open and a man of `side` is on its way to a king, though not at the last step.
bool hasRunner(const Position& position, Side side);

/// Whether most of `squares` lie on the left half of the board as `side` sees it.
bool isOnTheLeft(SquareSet squares, Side side);

} // namespace shashki
