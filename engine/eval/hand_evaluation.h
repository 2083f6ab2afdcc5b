#pragma once

#include "rules/position.h"
#include "rules/score.h"

namespace shashki {

/// Men, kings, and bonuses for squares and ranks. It teaches the first network, and is the yardstick
/// for the later ones.
Score handEvaluation(const Position& position);

/// What handEvaluation() gives where having no move wins.
Score giveawayEvaluation(const Position& position);

} // namespace shashki
