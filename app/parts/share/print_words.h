#pragma once

// Moves and captions as they are printed.

#include "game/game_tree.h"
#include "rules/move_text.h"

#include <QString>

namespace shashki {

/// The move with its marks, as one unbreakable word: "12. c3-d4!? ±". Black's move has its number only
/// if `numbered`.
QString printedMove(const GameTree& tree, NodeId node, Notation notation, bool numbered);

/// Translated: "White to move".
QString turnCaption(Side toMove);

} // namespace shashki
