#pragma once

// A game's tags as they are shown to a person.

#include "game/game_record.h"

#include <QString>

namespace shashki {

/// A tag's value on one line; empty if it only says that it is unknown, as `?` does.
QString knownValue(const Tags& tags, std::string_view name);

/// Those whose names are known, with a dash between them.
QString playersOf(const Tags& tags);

} // namespace shashki
