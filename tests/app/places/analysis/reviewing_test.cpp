#include "open_analysis.h"
#include "place/line_show.h"
#include "support/test_registry.h"

using namespace shashki;
using test::OpenAnalysis;

class ReviewingTest : public QObject {
    Q_OBJECT

    /// White's second move gives two men for one.
    static constexpr const char* moves = "c3-d4 d6-c5 e3-f4 c5:e3:g5 g3-f4 g5:e3 d2:f4";

    static void review(const OpenAnalysis& app) {
        OpenAnalysis::paste(moves);
        app.clickButton("Review");
        app.clickButton("Review the game");
        QVERIFY(app.place.review().isRunning() && !app.engine.isSearching());
        QTRY_VERIFY_WITH_TIMEOUT(app.place.review().isComplete(), 60'000);
    }

private slots:
    void init() { OpenAnalysis::forgetUserFiles(); }

    void oneClickJudgesTheGameAndOneUndoClearsIt() {
        const OpenAnalysis app;
        review(app);
        QVERIFY2(app.written().contains("2. e3-f4?? {Blunder"), qPrintable(app.written()));
        QCOMPARE(app.document.tree().children(app.place.review().mainLine()[1]).size(), 2U);
        QVERIFY(app.says(QString::number(qRound(app.place.review().review().accuracy(Side::White))) + '%'));

        auto& graph = app.part<ChanceGraph>();
        QCoreApplication::processEvents();
        QVERIFY(app.says("The game turned at 2."));
        OpenAnalysis::press(Qt::Key_Left);
        QTest::mouseClick(&graph, Qt::LeftButton, {}, graph.pointOf(3).toPoint());
        QVERIFY(app.says("This lets Black take two men for nothing."));
        QVERIFY(app.says("2. e3-f4 — blunder") && app.says("Better was"));
        OpenAnalysis::press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.document.tree() == GameTree(test::line({}, moves)));
    }

    void showMeFollowsTheMarkedMenAndThenPlaysEachTry() {
        BoardWidget board;
        const Line line = test::line({}, "c3-d4");
        const Line tried(line.position(), std::array{test::move(line.position(), "b6-c5")});
        const QPointer show = new LineShow(board, {{line, tried}, SquareSet(test::square("c3"))});
        std::vector<std::pair<Position, SquareSet>> seen;
        const auto look = [&] {
            SquareSet marked;
            for (const MarkedSquare& each : show->marks().squares)
                marked |= SquareSet(each.square);
            if (const std::pair now(show->position(), marked); seen.empty() || seen.back() != now)
                seen.push_back(now);
            return show->position() == tried.position();
        };
        QTRY_VERIFY_WITH_TIMEOUT(show && look(), 60'000);
        QVERIFY(seen == decltype(seen)({{line.start(), SquareSet(test::square("c3"))},
                                        {line.position(), SquareSet(test::square("d4"))},
                                        {line.position(), {}},
                                        {tried.position(), {}}}));
    }

    void theReviewFollowsTheMainLine() {
        const OpenAnalysis app;
        review(app);
        app.document.goTo(app.place.review().mainLine()[2]);
        OpenAnalysis::press(Qt::Key_Delete);
        QCOMPARE(app.place.review().review().moves.size(), 2U);
        OpenAnalysis::press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.place.review().isComplete());
    }

    void movesMayGoWhileTheyAreJudged() {
        const OpenAnalysis app;
        OpenAnalysis::paste(moves);
        OpenAnalysis::press(Qt::Key_R, Qt::ControlModifier);
        OpenAnalysis::press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!app.place.review().isRunning() && app.says("nothing to review"));
    }

    void aCommentStandsApartFromTheReviewsNote() {
        const OpenAnalysis app;
        review(app);
        app.document.goTo(app.place.review().mainLine()[2]);
        const std::string note = app.document.tree().notes(app.document.current()).comment;
        QVERIFY(note.starts_with("Blunder"));
        for (const char* words : {"Too", " fast"}) {
            app.choose("comment");
            QTest::keyClicks(QApplication::focusWidget(), words);
            OpenAnalysis::press(Qt::Key_Return);
        }
        QCOMPARE(app.document.tree().notes(app.document.current()).comment, note + "\n\nToo fast");
    }

    void aMistakeIsRetriedUntilAGoodMoveIsFound() {
        const OpenAnalysis app;
        review(app);
        const GameRecord annotated = app.document.record();
        const Move best = app.place.review().review().moves[2].best.moves.front();
        app.choose("retry-white");
        QVERIFY(app.says("White played e3-f4?? here") && !app.engine.isSearching());
        QVERIFY(!app.part<NotationView>().isVisible());
        test::click(app.view, "e3 f4");
        QTRY_VERIFY_WITH_TIMEOUT(app.says("e3-f4 is the mistake of the game"), 60'000);
        OpenAnalysis::press(Qt::Key_Space);
        test::click(app.view, "a3 b4");
        QTRY_VERIFY_WITH_TIMEOUT(app.says("a3-b4 is not good enough"), 60'000);
        app.clickButton("Try again");
        OpenAnalysis::press(Qt::Key_H, Qt::ControlModifier);
        QVERIFY(app.says("Hint: move the piece on"));
        test::clickMove(app.view, best);
        QVERIFY(app.says("is the best move"));
        OpenAnalysis::press(Qt::Key_Space);
        while (app.says("Find a better move"))
            app.clickButton("Skip");
        QVERIFY(app.says("You found 1 of"));
        app.clickButton("Back to the review");
        QVERIFY(app.document.record() == annotated && app.view.isInteractive());
    }

    void aPlayedGameIsReviewedWithOneClick() {
        OpenAnalysis app;
        app.window.showPlace(app.play);
        app.startTwoPeople({});
        test::click(app.board, "c3 d4 d6 c5 e3 f4");
        app.clickButton("Resign");
        app.clickButton("Review the game");
        QCOMPARE(&app.window.currentPlace(), &app.place);
        QTRY_VERIFY_WITH_TIMEOUT(app.written().contains("e3-f4??"), 60'000);
    }

    void theReviewComesBack() {
        double accuracy = 0;
        {
            const OpenAnalysis app;
            review(app);
            accuracy = app.place.review().review().accuracy(Side::White);
        }
        const OpenAnalysis app;
        QVERIFY(app.place.review().isComplete());
        QCOMPARE(app.place.review().review().accuracy(Side::White), accuracy);
    }
};

SHASHKI_TEST(ReviewingTest);
#include "reviewing_test.moc"
