#include "notation/tree_layout.h"

#include "common/theme.h"

#include <QFontMetrics>
#include <QTextLayout>

namespace shashki {
namespace {

bool isWhiteMove(const GameTree& tree, NodeId node) {
    return tree.position(node).toMove() == Side::Black;
}

QString bareMoveText(const GameTree& tree, NodeId node, Notation notation) {
    return QString::fromStdString(moveText(tree.position(tree.parent(node)), tree.move(node), notation));
}

class Typesetter {
public:
    Typesetter(const GameTree& tree, Notation notation, const QFont& font, int width)
        : tree_(tree), notation_(notation), font_(font), metrics_(font), width_(width) {}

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

    /// Deeper variations are indented no further, so that they keep room for their moves.
    static constexpr int deepestIndent = 8;

    int margin() const {
        return gridStep + std::min(static_cast<int>(variationTops_.size()), deepestIndent) * 3 * gridStep / 2;
    }
    int runningHeight() const { return metrics_.height() + 5; }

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
        const int numberWidth = metrics_.horizontalAdvance("000.") + gridStep;
        const int columnWidth = (width_ - numberWidth) / 2;
        const bool white = isWhiteMove(tree_, node);
        if (white || !inColumns_) {
            endRow();
            inColumns_ = true;
            rowHeight_ = metrics_.height() + 10;
            page_.words.push_back({WordKind::Number,
                                   QString::number(tree_.moveNumber(node)) + '.',
                                   {gridStep, top_, numberWidth - gridStep, rowHeight_},
                                   node});
            if (!white)
                page_.words.push_back({WordKind::Number,
                                       "…",
                                       {numberWidth + gridStep, top_, columnWidth - gridStep, rowHeight_},
                                       node});
        }
        page_.words.push_back({WordKind::MainMove,
                               bareMoveText(tree_, node, notation_),
                               {numberWidth + (white ? 0 : columnWidth), top_, columnWidth, rowHeight_},
                               node});
    }

    void addToVariation(NodeId node) {
        const QString text = interrupted_ || isWhiteMove(tree_, node)
                                 ? numberedMoveText(tree_, node, notation_)
                                 : bareMoveText(tree_, node, notation_);
        const QString mark = QString::fromStdString(std::string(markText(tree_.notes(node).mark)));
        addRunning(WordKind::SideMove, text, metrics_.horizontalAdvance(text + mark) + 2 * treeMovePadding,
                   node);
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
        if (left_ + metrics_.horizontalAdvance(text.section(' ', 0, 0)) + 2 * treeMovePadding > width_)
            endRow();
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        QTextLayout lines(text, font_);
        lines.setTextOption(wrapping);
        lines.beginLayout();
        for (QTextLine line = lines.createLine(); line.isValid(); line = lines.createLine()) {
            if (line.lineNumber() > 0)
                endRow();
            line.setLineWidth(width_ - (rowHeight_ > 0 ? left_ : margin()) - 2 * treeMovePadding);
            addRunning(WordKind::Comment, text.mid(line.textStart(), line.textLength()).trimmed(),
                       static_cast<int>(line.naturalTextWidth()) + 2 * treeMovePadding, node);
        }
        lines.endLayout();
    }

    void addRunning(WordKind kind, const QString& text, int width, NodeId node) {
        if (left_ + width > width_)
            endRow();
        if (rowHeight_ == 0) {
            rowHeight_ = runningHeight();
            left_ = margin() - treeMovePadding;
        }
        page_.words.push_back({kind, text, {left_, top_, width, rowHeight_}, node});
        left_ += width;
    }

    const GameTree& tree_;
    Notation notation_;
    QFont font_;
    QFontMetrics metrics_;
    int width_;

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

TreeLayout layOutTree(const GameTree& tree, Notation notation, const QFont& font, int width) {
    return Typesetter(tree, notation, font, width).run();
}

QString numberedMoveText(const GameTree& tree, NodeId node, Notation notation) {
    return QString::number(tree.moveNumber(node)) + (isWhiteMove(tree, node) ? ". " : "… ") +
           bareMoveText(tree, node, notation);
}

} // namespace shashki
