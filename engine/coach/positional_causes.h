#pragma once

// The words of strategy, each defined on the board. One is used where it is there after the one move, is
// absent after the other, and matters: two defences both lose by it, or a search without it scores far less.

#include "coach/cause.h"
#include "coach/checked_play.h"

namespace shashki {

struct Evidence {
    const Checker& checker;
    /// After the one move, as playOut() gives them. Each has a turn.
    std::span<const Play> plays;
    const Play& other;
    /// The position before the move, and the other move if there is one.
    const Line& otherMove;
    /// As in Cause.
    const std::optional<Line>& escape;
};

std::optional<Cause> namedCause(const Evidence& evidence);

/// The bare facts, for when no name fits.
std::optional<Cause> unnamedCause(const Evidence& evidence);

/// Whether most of `squares` lie on the left half of the board as `side` sees it.
bool isOnTheLeft(SquareSet squares, Side side);

} // namespace shashki
