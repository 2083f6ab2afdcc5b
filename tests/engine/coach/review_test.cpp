#include "coach/review_notes.h"
#include "coach/tactic.h"
#include "printed/game_parser.h"
#include "printed/pdn_reader.h"
#include "rules/move_generator.h"
#include "storage/user_folders.h"
#include "support/positions.h"
#include "support/test_registry.h"
#include "support/written_moves.h"
#include "tables/table_builder.h"

#include <QRegularExpression>
#include <QTest>

using namespace shashki;

namespace {

ReviewOptions toDepth(int depth) {
    return {.moveTime = std::chrono::minutes(1), .depth = depth};
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void blamesTheMoveThatLosesAMan() {
        const Review review =
            reviewGame(engine_, test::line("W:Wa1,c1,c3,g1:Bc5,d6,f8,h8", "c3-b4 c5:a3"), toDepth(8));
        QCOMPARE(review.moves[0].judgement, Judgement::Blunder);
        QVERIFY(review.moves[0].best.moves.front() != review.moves[0].move);
        QVERIFY(review.moves[1].whiteChance() < 0.3);
        QCOMPARE(review.moves[1].judgement, Judgement::Forced);
        QVERIFY(review.accuracy(Side::White) < 50);
        QCOMPARE(review.accuracy(Side::Black), 100.0);
    }

    void aManMoreOrLessIsNothingInADecidedGame() {
        const Line line = test::line("W:Wa1,c1,e1,g1,b2,d2,f2,h2,c3,e3:Bc5,d6");
        const auto reviewed = reviewMove(engine_, line, test::move(line.position(), "c3-b4"), toDepth(4));
        QVERIFY(!isBlamed(reviewed->judgement));
    }

    void theTablesHaveTheLastWord() {
        const QTemporaryDir folder;
        const auto tables = std::make_shared<Tables>(toPath(folder.path()));
        QVERIFY(buildTables(*tables, {3}, {}));
        Engine engine({.hashMegabytes = 1, .tables = tables});
        Random random(4);
        int thrown = 0;
        for (int count = 0; count < 3000; ++count) {
            const Position position = test::randomPosition(random, 2);
            if (position.pieceCount() != 3)
                continue;
            for (const Move move : legalMoves(position)) {
                const bool throws =
                    reversed(*tables->result(position.after(move))) != *tables->result(position);
                const auto reviewed = reviewMove(engine, Line(position), move, toDepth(1));
                QCOMPARE(reviewed->mattered(), throws);
                // Only in a lost ending can a move be blamed that leaves the result as it is.
                QVERIFY(isBlamed(reviewed->judgement) == throws ||
                        tables->result(position) == TableResult::Loss);
                thrown += throws ? 1 : 0;
            }
        }
        QVERIFY(thrown > 100);
    }

    void bookMovesComeFromTheHook() {
        ReviewOptions options = toDepth(4);
        options.isBookMove = [](const Position& position, Move /*move*/) {
            return position == Position::start();
        };
        const Review review = reviewGame(engine_, test::line({}, "cd4 ba5"), options);
        QCOMPARE(review.count(Side::White, Judgement::Book), 1);
        QCOMPARE(review.count(Side::Black, Judgement::Book), 0);
    }

    void tellsItsProgressAndCanBeStopped() {
        const std::stop_source source;
        int looks = 0;
        const auto stopAtTheSecond = [&](const ReviewProgress& progress) {
            looks = progress.done;
            if (looks == 2)
                source.request_stop();
        };
        const Line game = test::line({}, "cd4 ba5 bc3 fg5");
        QVERIFY(reviewGame(engine_, game, toDepth(4), source.get_token(), stopAtTheSecond).moves.empty());
        QCOMPARE(looks, 2);
    }

    void aMoveIsWorthWhatTheNextPositionIsOnAnyNumberOfThreads() {
        Random random(3);
        for (const Variant variant : allVariants) {
            const Line game = test::randomGame(random, 60, variant);
            const Review review = reviewGame(engine_, game, {.moveTime = Milliseconds(1)});
            for (std::size_t ply = 1; ply < review.moves.size(); ++ply) {
                const Score score = review.moves[ply - 1].score;
                const Score next = review.moves[ply].best.score;
                QVERIFY(next.isWin()    ? score == Score::lossIn(next.plies() + 1)
                        : next.isLoss() ? score == Score::winIn(next.plies() + 1)
                                        : score == -next);
                QVERIFY(next >= review.moves[ply].score);
                QVERIFY(next >= -Score::maxEstimate() || !isBlamed(review.moves[ply].judgement));
            }
            GameTree alone(game);
            GameTree together(game);
            annotate(alone, review, Milliseconds(1));
            annotate(together, reviewGame(engine_, game, {.moveTime = Milliseconds(1), .threads = 3}),
                     Milliseconds(1));
            QVERIFY(alone == together);
        }
    }

    void nothingIsBlamedOnceARuleHasDrawnTheGame() {
        const Line game =
            test::line("W:WKa3,h2:BKh8,a7", "a3-c1 h8-g7 c1-a3 g7-h8 a3-c1 h8-g7 c1-a3 g7-h8 a3-b2 h8:a1");
        const Review review = reviewGame(engine_, game, toDepth(6));
        QVERIFY(!isBlamed(review.moves[8].judgement) && review.moves[8].score == Score::draw());
    }

    void aBetterLineRunsUntilItsSacrificeHasPaid() {
        const Line line = test::line("B:Wg1,h2,a3,f6:Be3,b6,h6,h8",
                                     "h6-g5 f6:h4 b6-a5 h4-g5 e3-d2 h2-g3 h8-g7 g3-h4 d2-c1 g5-h6 g7-f6");
        const std::vector<Move> moves(line.moves().begin(), line.moves().end());
        QCOMPARE(pointOf({Score(150), moves}, line.start()), 11);
        QVERIFY(!pointOf({Score(150), {moves.begin(), moves.begin() + 8}}, line.start()));
    }

    void theSameGameGivesTheSameReview() {
        const Line game = test::line({}, "c3-d4 d6-c5 e3-f4 c5:e3:g5");
        const auto reviewed = [&] {
            GameTree tree(game);
            annotate(tree, reviewGame(engine_, game, {.moveTime = Milliseconds(2)}), Milliseconds(2));
            return tree;
        };
        const GameTree first = reviewed();
        engine_.search(game, {.depth = 8});
        QVERIFY(reviewed() == first);
        QCOMPARE(storedReview(first).moves[2].judgement, Judgement::Blunder);
    }

    void aSecondReviewReplacesOnlyTheMachinesNotes() {
        GameTree tree(test::line("W:Wa1,c1,c3,g1:Bc5,d6,f8,h8", "c3-b4 c5:a3"));
        const NodeId slip = *tree.next(NodeId::Root);
        tree.setComment(slip, "mine");
        const GameTree own = tree;
        const Review review = reviewGame(engine_, tree.mainLine(), toDepth(8));
        annotate(tree, review, Milliseconds(1));
        QCOMPARE(tree.notes(slip).mark, Mark::Blunder);
        const QString comment = QString::fromStdString(tree.notes(slip).comment);
        QVERIFY2(comment.contains(QRegularExpression(R"(^Blunder \(.+ → .+\)\n\nmine$)")),
                 qPrintable(comment));
        QCOMPARE(tree.children(NodeId::Root).size(), 2U);
        QCOMPARE(storedReview(tree).accuracy(Side::White), review.accuracy(Side::White));

        const GameTree once = tree;
        annotate(tree, review, Milliseconds(1));
        QVERIFY(tree == once);
        removeReview(tree);
        QVERIFY(tree == own);
    }

    void whatTheUserHasChangedOfAReviewIsTheirs() {
        GameTree tree(test::line("W:Wa1,c1,c3,g1:Bc5,d6,f8,h8", "c3-b4 c5:a3"));
        const NodeId slip = *tree.next(NodeId::Root);
        annotate(tree, reviewGame(engine_, tree.mainLine(), toDepth(8)), Milliseconds(1));
        const NodeId better = tree.children(NodeId::Root).back();
        tree.setComment(slip, "Зевок");
        tree.setMark(slip, Mark::Mistake);
        tree.setComment(better, "the idea");
        removeReview(tree);
        QVERIFY(tree.notes(slip) == (Notes{.comment = "Зевок", .mark = Mark::Mistake}));
        QVERIFY(tree.contains(better));
    }

    void theNotesOfTheFirstReleaseAreReplacedToo() {
        GameTree tree =
            parseGame("1. cd4 dc5 2. ef4?? {Blunder: -1.10} (2. bc3 fg5 {+0.05}) (2. gh4 {mine}) *")->tree;
        removeReview(tree);
        QCOMPARE(test::writtenMoves(tree), "1. c3-d4 d6-c5 2. e3-f4 (2. g3-h4 {mine})");
    }

private:
    Engine engine_{{.hashMegabytes = 4}};
};

SHASHKI_TEST(ReviewTest);
#include "review_test.moc"
