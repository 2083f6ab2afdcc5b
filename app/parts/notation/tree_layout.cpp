#include "notation/tree_layout.h"

#include "notation/move_signs.h"
#include "widgets/long_text.h"
#include "widgets/theme.h"
#include "wording/line_text.h"

#include <QTextLayout>

namespace shashki {
namespace {

bool isWhiteMove(const GameTree& tree, NodeId node) {
    return tree.position(node).toMove() == Side::Black;
}

QString bareMoveText(const GameTree& tree, NodeId node, Notation notation) {
    return moveLabel(tree.position(tree.parent(node)), tree.move(node), notation);
}

class Typesetter {
public:
    Typesetter(const GameTree& tree, int width, TreeMeasures& measures)
        : tree_(tree), measures_(measures), oldParagraphs_(std::exchange(measures.paragraphs, {})),
          metrics_(measures.font), width_(width) {}

    TreeLayout run() && {
        addComment(NodeId::Root, tree_.notes(NodeId::Root).comment);
        for (const GameTree::Step& step : tree_.readingOrder()) {
            switch (step.kind) {
            case GameTree::Step::Kind::Move: addMove(step.node); break;
            case GameTree::Step::Kind::BeginVariation: beginVariation(); break;
            case GameTree::Step::Kind::EndVariation: endVariation(); break;
            }
        }
        endRow();
        page_.height = top_;
        return std::move(page_);
    }

private:
    using WordKind = TreeWord::Kind;
    using Text = TreeMeasures::Text;

    /// Deeper variations are indented no further, so that they keep room for their moves.
    static constexpr int deepestIndent = 8;

    int margin() const {
        return gridStep + std::min(static_cast<int>(variationTops_.size()), deepestIndent) * 3 * gridStep / 2;
    }

    void endRow() {
        top_ += std::exchange(rowHeight_, 0);
        inColumns_ = false;
    }

    void beginVariation() {
        endRow();
        variationTops_.push_back(top_);
        interrupted_ = true;
    }

    void endVariation() {
        endRow();
        const int left = margin() - gridStep;
        page_.rails.emplace_back(left, variationTops_.back() + 3, left, top_ - 3);
        variationTops_.pop_back();
        interrupted_ = true;
    }

    void addMove(NodeId node) {
        const Notes& notes = tree_.notes(node);
        addComment(node, notes.lead);
        if (variationTops_.empty())
            addToColumns(node);
        else
            addToVariation(node);
        interrupted_ = false;
        addComment(node, notes.comment);
    }

    void addToColumns(NodeId node) {
        const int columnWidth = (width_ - numberWidth_) / 2;
        const bool white = isWhiteMove(tree_, node);
        if (white || !inColumns_) {
            endRow();
            inColumns_ = true;
            rowHeight_ = mainLineRowHeight(metrics_);
            page_.words.push_back({WordKind::Number,
                                   QString::number(tree_.moveNumber(node)) + '.',
                                   {gridStep, top_, numberWidth_ - gridStep, rowHeight_},
                                   node});
            if (!white)
                page_.words.push_back({WordKind::Number,
                                       "…",
                                       {numberWidth_ + gridStep, top_, columnWidth - gridStep, rowHeight_},
                                       node});
        }
        page_.words.push_back({WordKind::MainMove,
                               measured(node, false).text,
                               {numberWidth_ + (white ? 0 : columnWidth), top_, columnWidth, rowHeight_},
                               node});
    }

    void addToVariation(NodeId node) {
        addRunning(WordKind::SideMove, measured(node, interrupted_ || isWhiteMove(tree_, node)), node);
    }

    const Text& measured(NodeId node, bool numbered) {
        const TreeMeasures::MoveInPlace wanted{tree_.position(tree_.parent(node)), tree_.move(node),
                                               signsText(tree_.notes(node)),
                                               numbered ? tree_.moveNumber(node) : 0};
        const auto index = static_cast<std::size_t>(node);
        measures_.moves.resize(std::max(measures_.moves.size(), index + 1));
        auto& [known, word] = measures_.moves[index];
        if (std::exchange(known, wanted) != wanted) {
            word.text = (numbered ? numberedMoveText : bareMoveText)(tree_, node, measures_.notation);
            word.width = metrics_.horizontalAdvance(word.text + wanted.signs);
        }
        return word;
    }

    void addComment(NodeId node, const std::string& comment) {
        if (comment.empty())
            return;
        if (inColumns_)
            endRow();
        const QStringList paragraphs = QString::fromStdString(comment).split("\n\n", Qt::SkipEmptyParts);
        for (qsizetype index = 0; index < paragraphs.size(); ++index) {
            if (index > 0)
                endRow();
            addParagraph(node, paragraphs[index].simplified());
        }
        interrupted_ = true;
    }

    void addParagraph(NodeId node, const QString& text) {
        const int laterRoom = width_ - margin() - 2 * treeMovePadding;
        const std::pair key(
            text, std::pair(rowHeight_ > 0 ? width_ - left_ - 2 * treeMovePadding : laterRoom, laterRoom));
        QList<Text> lines = oldParagraphs_.value(key);
        if (lines.isEmpty())
            lines = linesOf(withBreakableWords(withUnbrokenMoves(text)), key.second.first, laterRoom);
        measures_.paragraphs.insert(key, lines);
        for (qsizetype index = 0; index < lines.size(); ++index) {
            if (index > 0)
                endRow();
            addRunning(WordKind::Comment, lines.at(index), node);
        }
    }

    QList<Text> linesOf(const QString& text, int firstRoom, int laterRoom) const {
        constexpr int enoughToTell = 200;
        const bool beginsHere =
            metrics_.horizontalAdvance(text.left(enoughToTell).section(' ', 0, 0)) <= firstRoom;
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        QTextLayout layout(text, measures_.font);
        layout.setTextOption(wrapping);
        layout.beginLayout();
        QList<Text> lines;
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(lines.isEmpty() && beginsHere ? firstRoom : laterRoom);
            lines.append({text.mid(line.textStart(), line.textLength()).trimmed(),
                          static_cast<int>(line.naturalTextWidth())});
        }
        layout.endLayout();
        return lines;
    }

    void addRunning(WordKind kind, const Text& word, NodeId node) {
        const int width = word.width + 2 * treeMovePadding;
        if (left_ + width > width_)
            endRow();
        if (rowHeight_ == 0) {
            rowHeight_ = lineHeight_ + 5;
            left_ = margin() - treeMovePadding;
        }
        page_.words.push_back({kind, word.text, {left_, top_, width, rowHeight_}, node});
        left_ += width;
    }

    const GameTree& tree_;
    TreeMeasures& measures_;
    decltype(TreeMeasures::paragraphs) oldParagraphs_;
    QFontMetrics metrics_;
    int width_;
    int lineHeight_ = metrics_.height();
    int numberWidth_ = metrics_.horizontalAdvance("000.") + gridStep;

    TreeLayout page_;
    /// Where each variation that is still open began.
    std::vector<int> variationTops_;
    int top_ = 0;
    int left_ = 0;
    /// Zero between rows.
    int rowHeight_ = 0;
    bool inColumns_ = false;
    /// Something stands between the last move and the next, which therefore needs its number.
    bool interrupted_ = false;
};

} // namespace

TreeLayout layOutTree(const GameTree& tree, Notation notation, const QFont& font, int width,
                      TreeMeasures& measures) {
    if (notation != measures.notation || font != measures.font)
        measures = {notation, font};
    return Typesetter(tree, width, measures).run();
}

QString numberedMoveText(const GameTree& tree, NodeId node, Notation notation) {
    const Position& before = tree.position(tree.parent(node));
    return numberedMoves(before, std::array{tree.move(node)}, notation, tree.moveNumber(node))
        .first()
        .replace(QChar::Nbsp, ' ');
}

} // namespace shashki
