#pragma once

// Material as a player counts it at a glance: a man is one and a king is three.

#include "rules/position.h"

#include <span>

namespace shashki {

/// Of the side to move.
int materialLead(const Position& position);

/// The same when the compulsory captures are over, each side choosing its best.
int leadAfterCaptures(const Position& position);
/// The capture that leads there. The side to move must have one.
Move bestCapture(const Position& position);

/// The first `plies` of `moves`, and the rest of an exchange that they would cut in two.
std::span<const Move> toEndOfExchange(std::span<const Move> moves, std::size_t plies);

} // namespace shashki
