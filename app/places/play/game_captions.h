#pragma once

// What kind of game is being played, and what it has meant, in translated plain text.

#include "play/level_results.h"

namespace shashki {

/// The name that came with the start, and the books' name for the moves so far. May be empty.
QString openingCaption(const PlayedGame& game, const BookSet& books);

/// The match with its score, the time control, the odds and the help, a line each. Empty for a usual game.
QString termsCaption(const PlayedGame& game);

/// What the last of `results`, of which there must be one, says about the level to play.
QString resultAdvice(const LevelResults& results);

} // namespace shashki
