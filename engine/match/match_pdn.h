#pragma once

#include "match/match.h"

namespace shashki {

/// A game of a match as PDN, each move with its score from White's side, its depth and its time.
/// `index` is 0 or 1, the game's place in its pair; `number` counts the match's games from 1.
QByteArray matchGamePdn(const MatchPlan& plan, const MatchGame& game, int index, int number);

} // namespace shashki
