#pragma once

// Material as a player counts it at a glance: a man is one and a king is three.

#include "rules/position.h"

namespace shashki {

/// Of the side to move.
int materialLead(const Position& position);

/// The same when the compulsory captures are over, each side choosing its best.
int leadAfterCaptures(const Position& position);

} // namespace shashki
