#pragma once

// The clock times that came with a move, as from lidraughts. Both are empty if it has none.

#include "game/game_tree.h"

#include <QString>

namespace shashki {

/// For beside the move: the time left, "2:58", or failing that the time taken, "(0:07)".
QString shortTimes(const GameTree& tree, NodeId node);
QString timesInWords(const GameTree& tree, NodeId node);

} // namespace shashki
