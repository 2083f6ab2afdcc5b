#include "notation/comment_field.h"
#include "notation/tree_layout.h"
#include "pdn/game_limits.h"
#include "pdn/pdn_writer.h"
#include "pdn/strict_reader.h"
#include "platform/random.h"
#include "printed/game_parser.h"
#include "rules/move_generator.h"
#include "share/game_pages.h"
#include "support/test_registry.h"

#include <QApplication>
#include <QClipboard>
#include <QSignalSpy>
#include <QTest>

#include <ctime>

#ifdef __GLIBC__
#include <malloc.h>
#endif

using namespace shashki;

namespace {

NodeId playAtRandom(GameTree& tree, NodeId node, Random& random) {
    const MoveList moves = legalMoves(tree.position(node));
    return moves.empty() ? NodeId::Root
                         : tree.append(node, moves[random.below(static_cast<int>(moves.size()))]);
}

[[maybe_unused]] GameRecord gameOfMoves(int count) {
    GameRecord game;
    Random random(1);
    auto node = NodeId::Root;
    for (int made = 0; made < count; made += node == NodeId::Root ? 0 : 1)
        node = playAtRandom(game.tree,
                            random.chance(0.1) ? static_cast<NodeId>(random.below(made + 1)) : node, random);
    return game;
}

void editAtRandom(GameRecord& game, NodeId& current, Random& random) {
    switch (random.below(8)) {
    case 0: game.tree.remove(current); break;
    case 1: game.tree.promote(current); break;
    case 2: game.tags.set("Round", std::to_string(random.next())); break;
    case 3: game.tree.setComment(current, std::string(random.below(60), 'n') + " and so on"); break;
    case 4: game.tree.setMark(current, allMarks[random.below(allMarks.size())]); break;
    case 5: current = playAtRandom(game.tree, game.tree.parent(current), random); break;
    default: current = playAtRandom(game.tree, current, random);
    }
}

QStringList pageOf(const GameTree& tree, TreeMeasures& measures) {
    QStringList words;
    for (const TreeWord& word : layOutTree(tree, Notation::Full, QFont(), 300, measures).words)
        words << word.text + ' ' + QDebug::toString(word.place);
    return words;
}

/// In the processor's time, which a busy machine does not stretch.
double costOf(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start);
}

} // namespace

/// Editing and showing games that are large, or at a limit.
class LargeGameTest : public QObject {
    Q_OBJECT

private slots:
    void undoAndRedoPassThroughEveryState() {
        GameDocument document;
        TreeMeasures kept;
        Random random(2);
        std::vector<GameRecord> states{{}};
        while (states.size() < 200) {
            document.edit([&](GameRecord& game, NodeId& current) { editAtRandom(game, current, random); });
            if (document.record() != states.back())
                states.push_back(document.record());
            TreeMeasures fresh;
            QCOMPARE(pageOf(document.tree(), kept), pageOf(document.tree(), fresh));
        }
        for (auto state = states.rbegin(); state != states.rend(); ++state, document.undo())
            QVERIFY(document.record() == *state);
        for (auto state = states.begin(); state != states.end(); ++state, document.redo())
            QVERIFY(document.record() == *state);
    }

#ifdef __GLIBC__
    void undoKeepsNoWholeCopies() {
        const auto heapBytes = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
        GameDocument document;
        document.open(gameOfMoves(20'000));
        const std::size_t before = heapBytes();
        if (before < 1'000'000)
            QSKIP("A sanitizer has taken over the heap.");
        for (int edit = 0; edit < 20; ++edit)
            document.editHere(
                [edit](GameTree& tree, NodeId node) { tree.setComment(node, std::to_string(edit)); });
        QCOMPARE_LT(heapBytes(), before + 100'000);
        document.undo();
        QCOMPARE(document.tree().notes(NodeId::Root).comment, "18");
    }
#endif

    void aVariationTooDeepIsRefused() {
        GameDocument document;
        document.open({.tree = parseGame("[FEN \"W:WKa3:BKh6\"] *")->tree});
        const QSignalSpy refusals(&document, &GameDocument::refused);
        for (int depth = 1; depth <= maxVariationDepth + 1; ++depth) {
            QCOMPARE(refusals.size(), 0);
            document.edit([](GameRecord& game, NodeId& current) {
                const Position before = game.tree.position(current);
                const MoveList moves = legalMoves(before);
                const Move quiet =
                    *std::ranges::find_if(moves, [&](Move move) { return !mustCapture(before.after(move)); });
                game.tree.append(current, quiet);
                current = game.tree.append(current, quiet);
            });
        }
        QVERIFY(refusals.value(0).value(0).toString().contains("limit of 200"));
        QCOMPARE(readPdn(writePdn(document.record()))->tree.readingOrder().size(), 4U * maxVariationDepth);
    }

    void theQuickCheckAllowsForEscapes() {
        for (const char byte : {'{', '}', '&', '\n', '"', '\\', '\1', '['}) {
            const std::string text(maxGameBytes / 5, byte);
            GameRecord game;
            game.tree.setComment(NodeId::Root, text);
            QVERIFY(!checkLimits(game) || writePdn(game).size() <= maxGameBytes);
        }
    }

    void aCommentTooLongIsRefused() {
        GameDocument document;
        CommentField field(document);
        const QSignalSpy refusals(&document, &GameDocument::refused);
        document.open({.tags = {{"Event", std::string(maxGameBytes - 1000, 'x')}}});
        field.open();
        QTest::keyClicks(&field, "ok");
        field.insertPlainText(QString(1000, 'x'));
        QVERIFY(refusals.value(0).value(0).toString().contains("limit of 4 MiB"));
        QCOMPARE(document.tree().notes(NodeId::Root).comment, "ok");
        QVERIFY(field.isHidden());
    }

    void oneLongWordCostsLikeManyShortOnes() {
        const auto showAndPrint = [](const QString& comment) {
            GameDocument document;
            CommentField field(document);
            field.open();
            QApplication::clipboard()->setText(comment);
            field.paste();
            QCoreApplication::processEvents();
            QTest::keyClick(&field, Qt::Key_Return);
            field.open();
            QCoreApplication::processEvents();
            TreeMeasures measures;
            QCOMPARE_GT(pageOf(document.tree(), measures).size(), 1000);
            gamePages(document.record(), {});
        };
        const double usual = costOf([&] { showAndPrint(QString("word ").repeated(40'000)); });
        QCOMPARE_LT(costOf([&] { showAndPrint(QString(200'000, 'w')); }), 8 * usual);
    }
};

SHASHKI_TEST(LargeGameTest);
#include "large_game_test.moc"
