#pragma once

// Sets a game on a page: the main line in two columns, with comments and indented variations
// running between its rows.

#include "game/game_tree.h"
#include "rules/move_text.h"

#include <QFontMetrics>
#include <QHash>
#include <QRect>

namespace shashki {

/// A piece of text that is never broken.
struct TreeWord {
    enum class Kind : std::uint8_t { Number, MainMove, SideMove, Comment };

    Kind kind;
    /// A move's text is without its signs.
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

inline int mainLineRowHeight(const QFontMetrics& metrics) {
    return metrics.height() + 8;
}

/// Between a move's text and the edge of its place.
inline constexpr int treeMovePadding = 3;

/// The texts that the last layout made and measured. That is most of the work, and an edit changes few.
struct TreeMeasures {
    struct Text {
        QString text;
        int width = 0;
    };
    /// All that a move's text depends on.
    struct MoveInPlace {
        Position before;
        Move move{};
        QString signs;
        /// 0 if it is not shown.
        int number = 0;
        bool operator==(const MoveInPlace&) const = default;
    };

    Notation notation = Notation::Full;
    QFont font;
    /// By NodeId.
    std::vector<std::pair<MoveInPlace, Text>> moves;
    /// A paragraph's lines, by its text and the room in its first and later lines.
    QHash<std::pair<QString, std::pair<int, int>>, QList<Text>> paragraphs;
};

TreeLayout layOutTree(const GameTree& tree, Notation notation, const QFont& font, int width,
                      TreeMeasures& measures);

/// "12. c3-d4" or "12… b6-a5", with no mark.
QString numberedMoveText(const GameTree& tree, NodeId node, Notation notation);

} // namespace shashki
