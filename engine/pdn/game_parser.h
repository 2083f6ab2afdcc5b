#pragma once

#include "pdn/pdn_error.h"

namespace shashki {

/// Reads the UTF-8 text of one game, as findFirstGame() bounds it, with `\n` for line ends. A game
/// with no FEN tag begins at `start`. An error's line counts from the start of `text`.
Expected<GameRecord, PdnError> parseGame(std::string_view text, const Position& start = Position::start());

} // namespace shashki
