#pragma once

#include "game/game_record.h"

namespace shashki {

/// Holds the words of a Termination that is not one of the standard's values.
inline constexpr std::string_view terminationDetailsTag = "TerminationDetails";

/// The game's tags as PDN 3.0 allows them, with GameType, Result and any FEN taken from the game itself.
Tags writtenTags(const GameRecord& game);

} // namespace shashki
