#include "share/game_pages.h"

#include "notation/drawing_tool.h"
#include "notation/move_signs.h"
#include "pdn/game_date.h"
#include "pdn/tag_values.h"
#include "share/columns.h"
#include "share/diagram.h"
#include "share/paragraph.h"
#include "share/print_words.h"
#include "widgets/language.h"
#include "widgets/long_text.h"
#include "wording/wording.h"

#include <QDate>
#include <QLocale>

namespace shashki {
namespace {

QString titleOf(const Tags& tags) {
    const QString white = knownValue(tags, playerTag(Side::White));
    const QString black = knownValue(tags, playerTag(Side::Black));
    if (white.isEmpty() && black.isEmpty())
        return Tr::tr("Analysis");
    return white.isEmpty() || black.isEmpty() ? white + black : white + " — " + black;
}

QString printedDate(const QString& tag) {
    const GameDate date = GameDate::parse(tag);
    if (const QDate day(date.year, date.month, date.day); day.isValid())
        return QLocale().toString(day, "d MMMM yyyy");
    return date.isKnown() ? QString::number(date.year) : tag;
}

QStringList detailsOf(const Tags& tags, Variant variant) {
    const auto inWords = [&tags](const char* tag, const QString& pattern) {
        const QString value = knownValue(tags, tag);
        return value.isEmpty() || value == "-" ? QString() : pattern.arg(value);
    };
    const QStringList occasion{variant == Variant::Russian ? QString() : variantName(variant),
                               knownValue(tags, "Event"), inWords("Round", Tr::tr("round %1")),
                               knownValue(tags, "Site"), printedDate(knownValue(tags, "Date"))};
    return {joinNonEmpty(occasion, ", "), knownValue(tags, "Opening"),
            inWords("Annotator", Tr::tr("Notes by %1"))};
}

QString printedResult(GameResult result) {
    const QString unbrokenDash = "–\u2060";
    return resultSign(result).replace(u'–', unbrokenDash);
}

/// Goes through a game in reading order, and turns it into the blocks of a column.
class GameSetter {
public:
    GameSetter(const GameRecord& game, const GameLook& look)
        : game_(game), tree_(game.tree), look_(look), diagrams_(diagramNodes(game.tree, look.diagrams)) {}

    PrintBlocks run() && {
        addComment(game_.heading);
        addNotesAfter(NodeId::Root);
        for (const GameTree::Step& step : tree_.readingOrder()) {
            switch (step.kind) {
            case GameTree::Step::Kind::Move: addMove(step.node); break;
            case GameTree::Step::Kind::BeginVariation: beginVariation(); break;
            case GameTree::Step::Kind::EndVariation: endVariation(); break;
            }
        }
        addWaitingDiagram();
        addResult();
        endParagraph();
        return std::move(blocks_);
    }

private:
    bool isLeftOut() const { return depth_ > 0 && !look_.variations; }

    void endParagraph() {
        const Paragraph::Style mainLine{.spaceAbove = 14};
        const Paragraph::Style variation{.size = 33, .indent = 45, .spaceAbove = 10};
        const PrintBlocks lines =
            std::exchange(paragraph_, {}).lines(columnWidth, depth_ > 0 ? variation : mainLine);
        blocks_.insert(blocks_.end(), lines.begin(), lines.end());
        interrupted_ = true;
    }

    /// A variation of the main line is a paragraph, and those inside it stand in brackets.
    void beginVariation() {
        if (look_.variations) {
            depth_ == 0 ? endParagraph() : paragraph_.openBracket();
            interrupted_ = true;
        }
        ++depth_;
    }

    void endVariation() {
        addWaitingDiagram();
        if (look_.variations) {
            depth_ == 1 ? endParagraph() : paragraph_.closeBracket();
            interrupted_ = true;
        }
        --depth_;
    }

    void addMove(NodeId node) {
        if (isLeftOut())
            return;
        addWaitingDiagram();
        addComment(tree_.notes(node).lead);
        paragraph_.add(printedMove(tree_, node, look_.notation, std::exchange(interrupted_, false)),
                       depth_ == 0 ? Face::Bold : Face::Regular);
        if (depth_ == 0 && !tree_.next(node))
            addResult();
        addNotesAfter(node);
    }

    void addResult() {
        if (!std::exchange(hasResult_, true))
            paragraph_.add(printedResult(game_.result), Face::Bold);
    }

    void addNotesAfter(NodeId node) {
        addComment(tree_.notes(node).comment);
        const bool drawnOn = look_.diagrams != DiagramChoice::None && !tree_.notes(node).drawings.empty();
        if (drawnOn || diagrams_.contains(node))
            waiting_[depth_] = node;
    }

    /// A diagram waits for the variations of its move, to which the comment often leads.
    void addWaitingDiagram() {
        if (const auto diagram = waiting_.extract(depth_))
            addDiagram(diagram.mapped());
    }

    void addComment(const std::string& comment) {
        if (!look_.comments || comment.empty())
            return;
        interrupted_ = true;
        if (depth_ > 0) {
            paragraph_.add(QString::fromStdString(comment), Face::Italic);
            return;
        }
        for (const QString& part : QString::fromStdString(comment).split("\n\n")) {
            endParagraph();
            paragraph_.add(part);
        }
        endParagraph();
    }

    void addDiagram(NodeId node) {
        endParagraph();
        const Position& position = tree_.position(node);
        const Diagram diagram{position, marksOf(tree_.notes(node).drawings, position), look_.flipped};
        const qreal side = depth_ == 0 ? 560 : 460;
        const QRectF area((columnWidth - side) / 2, 0, side, side);
        blocks_.push_back(
            {.height = side,
             .paint = [area, diagram](QPainter& painter) { paintDiagram(painter, area, diagram); },
             .keepWithNext = true});
        const QString caption = node == NodeId::Root
                                    ? turnCaption(position.toMove())
                                    : Tr::tr("After %1").arg(printedMove(tree_, node, look_.notation, true));
        for (PrintBlock line :
             Paragraph()
                 .add(caption, Face::Italic)
                 .lines(columnWidth,
                        {.size = 30, .alignment = Qt::AlignHCenter, .spaceAbove = 6, .mostLines = 1})) {
            line.height += 12;
            blocks_.push_back(line);
        }
    }

    const GameRecord& game_;
    const GameTree& tree_;
    GameLook look_;
    std::set<NodeId> diagrams_;

    /// By depth.
    std::map<int, NodeId> waiting_;
    PrintBlocks blocks_;
    Paragraph paragraph_;
    int depth_ = 0;
    /// Something stands between the last move and the next, which therefore needs its number.
    bool interrupted_ = true;
    bool hasResult_ = false;
};

bool isTurningPoint(Mark mark) {
    return mark != Mark::None && mark != Mark::Interesting && mark != Mark::Dubious;
}

} // namespace

std::set<NodeId> diagramNodes(const GameTree& tree, DiagramChoice choice) {
    constexpr int fewestPliesApart = 6;
    constexpr int fiveMoves = 10;
    std::set<NodeId> nodes;
    if (choice == DiagramChoice::None)
        return nodes;
    // The reader knows the usual start, so it counts as shown.
    int lastShown = 0;
    for (std::optional<NodeId> node = NodeId::Root; node; node = tree.next(*node)) {
        const std::optional<NodeId> next = tree.next(*node);
        const int pliesSince = tree.ply(*node) - lastShown;
        const bool needed = !next || !tree.notes(*node).drawings.empty() ||
                            (*node == NodeId::Root && !tree.start().isStart());
        if (needed || (pliesSince >= fewestPliesApart && isTurningPoint(tree.notes(*next).mark)) ||
            (pliesSince >= fiveMoves && choice == DiagramChoice::EveryFiveMoves)) {
            nodes.insert(*node);
            lastShown = tree.ply(*node);
        }
    }
    return nodes;
}

Printout gamePages(const GameRecord& game, const GameLook& look) {
    const QString title = titleOf(game.tags);
    return {title, setInColumns(headingBlocks(title, detailsOf(game.tags, game.tree.start().variant())),
                                GameSetter(game, look).run())};
}

} // namespace shashki
