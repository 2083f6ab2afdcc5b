#include "game/game_record.h"
#include "rules/move_generator.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

namespace {

NodeId playText(GameTree& tree, NodeId node, const QString& moves) {
    for (const QString& text : moves.split(' '))
        node = tree.play(node, test::move(tree.position(node), text));
    return node;
}

QString outline(const GameTree& tree) {
    QStringList items;
    for (const GameTree::Step& step : tree.readingOrder()) {
        if (step.kind == GameTree::Step::Kind::Move)
            items << test::text(tree.position(tree.parent(step.node)), tree.move(step.node));
        else
            items << (step.kind == GameTree::Step::Kind::BeginVariation ? "(" : ")");
    }
    return items.join(' ');
}

} // namespace

class GameTreeTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        tree_ = GameTree(test::line({}, "cd4 ba5 dc5"));
        first_ = *tree_.next(NodeId::Root);
        side_ = playText(tree_, first_, "dc5 bc3");
        deep_ = playText(tree_, tree_.parent(side_), "dc3 fg5");
    }

    void printsAlternativesAfterTheirMove() {
        playText(tree_, first_, "fg5");
        QCOMPARE(outline(tree_), "c3-d4 b6-a5 ( d6-c5 b2-c3 ( d2-c3 f6-g5 ) ) ( f6-g5 ) d4-c5");
        QCOMPARE(tree_.nesting(deep_), 2);
        QVERIFY(tree_.lineTo(deep_) == test::line({}, "cd4 dc5 dc3 fg5"));
    }

    void playingAKnownMoveAddsNothing() {
        QCOMPARE(playText(tree_, NodeId::Root, "cd4 dc5 bc3"), side_);
        QCOMPARE(tree_.children(first_).size(), 2U);
    }

    void promotesOneLevelOrAll() {
        GameTree other = tree_;
        tree_.promote(deep_);
        QCOMPARE(outline(tree_), "c3-d4 b6-a5 ( d6-c5 d2-c3 ( b2-c3 ) f6-g5 ) d4-c5");
        tree_.promote(deep_);
        other.makeMainLine(deep_);
        QCOMPARE(tree_.endOfLine(), deep_);
        QVERIFY(tree_ == other);
    }

    void removingTheMainMoveLetsAVariationTakeOver() {
        const NodeId oldEnd = tree_.endOfLine();
        tree_.remove(*tree_.next(first_));
        QCOMPARE(tree_.endOfLine(), side_);
        QVERIFY(!tree_.contains(oldEnd));
        playText(tree_, first_, "ba5");
        QCOMPARE(outline(tree_), "c3-d4 d6-c5 ( b6-a5 ) b2-c3 ( d2-c3 f6-g5 )");
        tree_.remove(NodeId::Root);
        QVERIFY(tree_ == GameTree());
    }

    void aCopyIsUntouchedByEdits() {
        tree_.setComment(side_, "before");
        const GameTree copy = tree_;
        tree_.setComment(side_, "after");
        QVERIFY(copy != tree_);
        tree_.remove(side_);
        QCOMPARE(copy.notes(side_).comment, "before");
    }

    void drawingAgainRecoloursOrErases() {
        const Drawing green{*squareAt(2, 2), *squareAt(3, 3)};
        const Drawing red{green.from, green.to, Ink::Red};
        tree_.toggleDrawing(first_, green);
        tree_.toggleDrawing(first_, red);
        QVERIFY(tree_.notes(first_).drawings == std::vector{red});
        tree_.toggleDrawing(first_, red);
        QVERIFY(tree_.notes(first_).drawings.empty());
    }

    void numbersMovesWhenBlackBegins() {
        GameTree tree(test::position("B:Wa1:Bh8"));
        tree.setFirstMoveNumber(30);
        const NodeId reply = playText(tree, NodeId::Root, "hg7 ab2");
        QCOMPARE(tree.moveNumber(tree.parent(reply)), 30);
        QCOMPARE(tree.moveNumber(reply), 31);
    }

    void aVeryLongGameNeedsNoStack() {
        GameTree tree(test::position("W:WKc1:BKf8"));
        const Line shuffle = test::line("W:WKc1:BKf8", "c1-d2 f8-e7 d2-c1 e7-f8");
        NodeId end = NodeId::Root;
        for (int round = 0; round < 50'000; ++round)
            end = tree.play(end, shuffle.moves());
        QCOMPARE(tree.readingOrder().size(), 200'000U);
        tree.remove(*tree.next(NodeId::Root));
        QVERIFY(!tree.contains(end));
    }

    void tagsKeepTheirOrder() {
        Tags tags{{"Event", "Cup"}, {"white", "A"}, {"Odd", "1"}, {"White", "B"}};
        tags.set("White", "C");
        tags.set("Round", "2");
        tags.remove("EVENT");
        QVERIFY((tags == Tags{{"White", "C"}, {"Odd", "1"}, {"Round", "2"}}));
    }

private:
    GameTree tree_;
    NodeId first_{};
    NodeId side_{};
    NodeId deep_{};
};

SHASHKI_TEST(GameTreeTest);
#include "game_tree_test.moc"
