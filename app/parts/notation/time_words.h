#pragma once

// The clock times that came with a move. The texts are empty if it has none.

#include "game/game_tree.h"

#include <QString>

#include <chrono>

namespace shashki {

/// For beside the move: the time taken, "7 s", or failing that the time left, "2:58".
QString shortTimes(const GameTree& tree, NodeId node);
QString timesInWords(const GameTree& tree, NodeId node);

/// What the clock of `side` showed after its last move up to `node`.
std::optional<std::chrono::seconds> timeLeftAt(const GameTree& tree, NodeId node, Side side);

} // namespace shashki
