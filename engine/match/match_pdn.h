#pragma once

#include "game/game_record.h"
#include "match/match.h"

namespace shashki {

/// A game of a match, each move with its score from White's side, its depth and its time.
/// `index` is 0 or 1, the game's place in its pair; `number` counts the match's games from 1.
GameRecord matchGameRecord(const MatchPlan& plan, const MatchGame& game, int index, int number);

} // namespace shashki
