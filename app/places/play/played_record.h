#pragma once

#include "game/game_record.h"
#include "play/played_game.h"

namespace shashki {

/// The game for a file or for analysis, with its times, and with its players and its opening named in the
/// user's language.
GameRecord recordOf(const PlayedGame& game, const BookSet& books);

} // namespace shashki
