#pragma once

// Times and time controls as they are shown. Translated.

#include "game/clock.h"

#include <QString>

namespace shashki {

/// "2:58", "1:30:00".
QString clockReading(std::chrono::seconds time);
/// For a move: "7 s", "2 min".
QString spentText(std::chrono::seconds time);
/// "3 min + 2 s", or White's and Black's where they differ.
QString timeControlText(const BySide<TimeControl>& controls);

} // namespace shashki
