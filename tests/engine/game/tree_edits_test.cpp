#include "game/tree_edits.h"
#include "rules/move_generator.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

class TreeEditsTest : public QObject {
    Q_OBJECT

    static Move anyMove(Random& random, const Position& position) {
        const MoveList moves = legalMoves(position);
        return moves[random.below(static_cast<int>(moves.size()))];
    }

    static std::vector<NodeId> movesOf(const GameTree& tree) {
        std::vector<NodeId> nodes;
        for (const GameTree::Step& step : tree.readingOrder())
            if (step.kind == GameTree::Step::Kind::Move)
                nodes.push_back(step.node);
        return nodes;
    }

    /// Each move has words and a command that no other has.
    static GameTree annotatedTree(Random& random) {
        GameTree tree(test::randomGame(random, 5));
        for (int added = 0; added < 8; ++added) {
            const std::vector<NodeId> nodes = movesOf(tree);
            const NodeId node = nodes[random.below(static_cast<int>(nodes.size()))];
            tree.play(node, anyMove(random, tree.position(node)));
        }
        for (const NodeId node : movesOf(tree)) {
            const std::string name = '<' + std::to_string(static_cast<int>(node)) + '>';
            tree.setNotes(node, {.lead = "lead" + name, .comment = "comment" + name, .commands = {name}});
        }
        return tree;
    }

    static bool holds(const Notes& notes, const Notes& old) {
        const std::string words = notes.lead + notes.comment;
        return notes.commands == old.commands && words.find(old.lead) != std::string::npos &&
               words.find(old.comment) != std::string::npos;
    }

private slots:
    void replacingAMoveLosesNoVariationAndNoNote() {
        Random random(25);
        int carriedWhole = 0;
        for (int round = 0; round < 400; ++round) {
            const GameTree old = annotatedTree(random);
            const std::vector<NodeId> nodes = movesOf(old);
            const NodeId wrong = nodes[random.below(static_cast<int>(nodes.size()))];
            const Move right = anyMove(random, old.position(old.parent(wrong)));
            GameTree tree = old;
            const Replacement made = replaceMove(tree, wrong, right);
            QVERIFY(tree.move(made.node) == right);
            QVERIFY(old.nesting(wrong) > 0 || tree.nesting(made.node) == 0);
            for (const NodeId node : nodes)
                QVERIFY(std::ranges::any_of(
                    movesOf(tree), [&](NodeId each) { return holds(tree.notes(each), old.notes(node)); }));
            if (right != old.move(wrong)) {
                QCOMPARE(tree.contains(wrong), made.keepsOldMove);
                carriedWhole += int{!made.keepsOldMove};
            }
        }
        QVERIFY(carriedWhole > 20);
    }
};

SHASHKI_TEST(TreeEditsTest);
#include "tree_edits_test.moc"
