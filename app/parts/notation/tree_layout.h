#pragma once

// Sets a game on a page: the main line in two columns, with comments and indented variations
// running between its rows.

#include "game/game_tree.h"
#include "rules/move_text.h"

#include <QFont>
#include <QRect>

namespace shashki {

/// A piece of text that is never broken.
struct TreeWord {
    enum class Kind : std::uint8_t { Number, MainMove, SideMove, Comment };

    Kind kind;
    /// A move's text is without its mark.
    QString text;
    QRect place;
    /// The move that it is or belongs to.
    NodeId node;

    bool isMove() const { return kind == Kind::MainMove || kind == Kind::SideMove; }
};

struct TreeLayout {
    /// From the top down.
    std::vector<TreeWord> words;
    /// The upright lines that show how far each variation reaches.
    std::vector<QLine> rails;
    int height = 0;
};

/// Between a move's text and the edge of its place.
inline constexpr int treeMovePadding = 3;

TreeLayout layOutTree(const GameTree& tree, Notation notation, const QFont& font, int width);

/// "12. c3-d4" or "12… b6-a5", with no mark.
QString numberedMoveText(const GameTree& tree, NodeId node, Notation notation);

} // namespace shashki
