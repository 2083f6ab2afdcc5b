// Edits that carry whole lines from one place of a game to another.
#pragma once

#include "game/game_tree.h"

namespace shashki {

/// Hangs the moves and notes of `branch`, which starts from the position at `node`, into `tree`. Where both
/// have a comment, the two follow each other; other notes that are there already stay. Returns where the
/// branch's main line ends.
NodeId graft(GameTree& tree, NodeId node, const GameTree& branch);

/// A branch from another position can be grafted too, less these moves and all that follows them.
std::vector<NodeId> illegalMovesFrom(const Position& start, const GameTree& branch);

/// Adds a paragraph to the comment of `node`, unless it has those words already.
void addToComment(GameTree& tree, NodeId node, const std::string& words);

struct Replacement {
    NodeId node;
    /// The last move of the line that could be carried over.
    NodeId lastKept;
    /// The first move of the old line that is no longer legal.
    std::optional<NodeId> firstIllegal;
    /// Some move or note could not be carried over, so the old move stands whole as a variation.
    bool keepsOldMove = false;
};

/// Puts `move` in the place of that of `node`. What followed is carried over, with its variations and notes,
/// for as long as the same squares give a legal move. Nothing is lost.
Replacement replaceMove(GameTree& tree, NodeId node, Move move);

} // namespace shashki
