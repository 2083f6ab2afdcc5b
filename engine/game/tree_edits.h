// Edits that carry whole lines from one place of a game to another.
#pragma once

#include "game/game_tree.h"

namespace shashki {

/// Hangs the moves and notes of `branch`, which starts from the position at `node`, into `tree`. Where both
/// have a comment, the two follow each other; other notes that are there already stay. Returns where the
/// branch's main line ends.
NodeId graft(GameTree& tree, NodeId node, const GameTree& branch);

/// Adds a paragraph to the comment of `node`, unless it has those words already.
void addToComment(GameTree& tree, NodeId node, const std::string& words);

struct Replacement {
    NodeId node;
    /// The last move of the line that could be kept.
    NodeId lastKept;
    /// The first move of the old line that is no longer legal, as an id of the tree before the change.
    std::optional<NodeId> firstLost;
};

/// Puts `move` in the place of that of `node`. What followed is kept, with its notes, for as long as the same
/// squares give a legal move.
Replacement replaceMove(GameTree& tree, NodeId node, Move move);

} // namespace shashki
