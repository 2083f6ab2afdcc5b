#pragma once

// A game set as in a book: the main line in bold, with notes, variations and diagrams between its moves.

#include "game/game_record.h"
#include "rules/move_text.h"
#include "share/page.h"

#include <set>

namespace shashki {

enum class DiagramChoice : std::uint8_t {
    None,
    /// A start that is not the usual one, the end, every position with drawings, and the position
    /// before a move marked !, !!, ? or ?? unless a diagram stands just above it.
    KeyPositions,
    /// The key positions, and more so that five moves never pass without one.
    EveryFiveMoves,
};

struct GameLook {
    bool comments = true;
    bool variations = true;
    DiagramChoice diagrams = DiagramChoice::KeyPositions;
    Notation notation = Notation::Full;
    /// Black is at the bottom of the diagrams.
    bool flipped = false;
};

/// The positions of the main line that get a diagram.
std::set<NodeId> diagramNodes(const GameTree& tree, DiagramChoice choice);

Printout gamePages(const GameRecord& game, const GameLook& look);

} // namespace shashki
