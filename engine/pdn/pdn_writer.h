#pragma once

#include "game/game_record.h"

namespace shashki {

/// One game as PDN 3.0 in UTF-8, ending in a blank line so that games can be strung together.
/// Reading it gives the same record, with GameType, Result and any FEN among its tags.
std::string writePdn(const GameRecord& game);

} // namespace shashki
