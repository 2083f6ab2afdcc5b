#pragma once

#include "book/book_set.h"
#include "game/game_record.h"

namespace shashki {

inline constexpr std::string_view openingTag = "Opening";

/// `game` as it is written: with the books' name for its main line, unless it has a name of its own.
GameRecord withOpeningTag(GameRecord game, const BookSet& books);

} // namespace shashki
