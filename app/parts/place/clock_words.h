#pragma once

// Times and time controls as they are shown. Translated.

#include "game/clock.h"
#include "game/game_tree.h"

#include <QString>

#include <chrono>

namespace shashki {

/// "2:58", "1:30:00".
QString clockReading(std::chrono::seconds time);
/// For a move: "7 s", "2 min".
QString spentText(std::chrono::seconds time);
/// "3 min + 2 s", or White's and Black's where they differ.
QString timeControlText(const BySide<TimeControl>& controls);

/// For beside a move: the time taken, "7 s", or failing that the time left, "2:58". Both are empty if it came
/// with no times.
QString shortTimes(const GameTree& tree, NodeId node);
QString timesInWords(const GameTree& tree, NodeId node);

/// What the clock of `side` showed after its last move up to `node`.
std::optional<std::chrono::seconds> timeLeftAt(const GameTree& tree, NodeId node, Side side);

} // namespace shashki
