#include "open_analysis.h"
#include "rules/move_generator.h"
#include "support/built_tables.h"
#include "support/test_registry.h"

using namespace shashki;
using test::OpenAnalysis;

class LiveLinesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        test::copyBuiltTables(toPath(tablesFolder()));
        QCOMPARE(Tables(toPath(tablesFolder())).pieces(), basicTablePieces);
    }

    void init() { OpenAnalysis::forgetUserFiles(); }

    void aLineIsPreviewedAndPlayedIn() {
        const OpenAnalysis app;
        auto& lines = app.part<LinesView>();
        app.choose("analysisLines=5");
        QTRY_VERIFY_WITH_TIMEOUT(
            lines.count() == 5 && app.engine.evaluation().search.lines[1].moves.size() > 1, 60'000);
        QVERIFY(app.says("positions/s"));
        const std::vector<Move> moves = app.engine.evaluation().search.lines[1].moves;
        const Position reached = Position::start().after(moves[0]).after(moves[1]);

        QTest::mouseMove(app.window.windowHandle(),
                         lines.viewport()->mapTo(&app.window, lines.movePlaces(1).at(1).center()));
        const auto* preview = app.window.findChild<LinePreview*>();
        QVERIFY(preview && preview->isVisible() && preview->position() == reached);
        QCOMPARE(app.written(), "");
        QTest::mouseClick(lines.viewport(), Qt::LeftButton, {}, lines.movePlaces(1).at(1).center());
        QVERIFY(app.view.position() == reached && !preview->isVisible());
    }

    void theArrowFollowsTheRouteAndSpacePlaysIt() {
        const OpenAnalysis app;
        OpenAnalysis::paste("W:Wa1,c1,g1,h2:Bb2,d4,f4,h8");
        QTRY_VERIFY_WITH_TIMEOUT(app.engine.evaluation().search.depth > 2, 60'000);
        const std::vector path{test::square("a1"), test::square("c3"), test::square("e5"),
                               test::square("g3")};
        QVERIFY(app.view.marks().arrows.back().path == path);
        QVERIFY(app.place.stage().findChild<EvaluationBar*>()->whiteShare() > 0.9);
        OpenAnalysis::press(Qt::Key_Space);
        QCOMPARE(app.written(), "1. a1:c3:e5:g3");
    }

    void theThreatIsShownUntilTheNextMove() {
        const OpenAnalysis app;
        OpenAnalysis::paste("W:Wa1,d4,h2:Bb6,c5,h8");
        OpenAnalysis::press(Qt::Key_X, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY_WITH_TIMEOUT(!app.view.marks().arrows.empty(), 60'000);
        QVERIFY(app.view.marks().arrows.back() ==
                (Arrow{{test::square("c5"), test::square("e3")}, markColour::red}));
        OpenAnalysis::press(Qt::Key_Space);
        QCOMPARE(app.written(), "");
        test::click(app.view, "d4 e5");
        QVERIFY(!app.engine.isThreatWanted());
    }

    void itPausesOutOfSight() {
        OpenAnalysis app;
        QVERIFY(app.engine.isSearching());
        OpenAnalysis::press(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(!app.engine.isSearching());
        OpenAnalysis::press(Qt::Key_2, Qt::ControlModifier);
        QVERIFY(app.engine.isSearching());
        app.window.showMinimized();
        QTRY_VERIFY(!app.engine.isSearching());
    }

    void theTablesJudgeEveryMove() {
        const OpenAnalysis app;
        OpenAnalysis::paste("W:WKh2:Bf6,g5");
        QTRY_VERIFY_WITH_TIMEOUT(!app.engine.isSearching(), 60'000);
        const auto& lines = app.part<LinesView>();
        QCOMPARE(lines.count(), countMoves(app.view.position()));
        const std::vector<TableMove> verdicts = *app.context.tables->moves(app.view.position());
        for (int row = 0; row < lines.count(); ++row) {
            const TableValue value = verdicts[row].value;
            const QString length = QString::number((value.plies.value_or(0) + 1) / 2);
            const QStringList words{"Loss in " + length, "Draw", "Win in " + length};
            QVERIFY2(lines.item(row)->text().startsWith(words[static_cast<int>(value.result)]),
                     qPrintable(lines.item(row)->text()));
        }
        test::click(app.view, "h2");
        QCOMPARE(std::ssize(app.view.marks().squares), lines.count());
    }

    void aTheoreticalWinSaysSo() {
        const AppContext context;
        LinesView lines(context.settings);
        const Position position = test::position("W:WKa1:BKb8");
        const ScoredLine win{Score::draw(), {test::move(position, "a1-b2")}, Score::tableWin()};
        lines.showEvaluation({position, {.lines = {win}}, true, {OutcomeShares()}}, 1);
        QCOMPARE(lines.item(0)->text(), "Draw* 1.\u00A0a1-b2");
        QVERIFY(lines.item(0)->toolTip().endsWith("In theory: White wins."));
    }

    void aWinningMoveShowsHowFarItIsFromProgress() {
        const OpenAnalysis app;
        OpenAnalysis::paste("W:WKc3,Ke3,Kd6:BKh4");
        QTRY_VERIFY_WITH_TIMEOUT(!app.engine.isSearching(), 60'000);
        const QListWidgetItem* best = app.part<LinesView>().item(0);
        QVERIFY2(best->text().startsWith("Win in 4 →2 "), qPrintable(best->text()));
        QVERIFY(best->toolTip().startsWith("Within 2 moves"));
    }

    void aFinishedGameIsNotSearched() {
        const OpenAnalysis app;
        OpenAnalysis::paste("B:Wb2,c1:Ba3");
        QVERIFY(app.says("White wins") && app.says("Black has no move") && !app.engine.isSearching());
    }
};

SHASHKI_TEST(LiveLinesTest);
#include "live_lines_test.moc"
