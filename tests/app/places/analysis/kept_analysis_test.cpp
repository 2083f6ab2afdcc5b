#include "analysis/deep_dialogs.h"
#include "open_analysis.h"
#include "support/test_registry.h"

using namespace shashki;
using test::OpenAnalysis;

class KeptAnalysisTest : public QObject {
    Q_OBJECT

    static QStringList firstMoves(const OpenAnalysis& app) {
        QStringList moves;
        for (const ScoredLine& line : app.engine.evaluation().search.lines)
            moves << test::text(app.engine.line().position(), line.moves.front());
        return moves;
    }

    static void chooseIn(const OpenAnalysis& app, const char* menuName, const QString& text) {
        auto* menu = app.place.engine().findChild<QMenu*>(menuName);
        emit menu->aboutToShow();
        const QList<QAction*> actions = menu->actions();
        (*std::ranges::find(actions, text, &QAction::text))->trigger();
    }

private slots:
    void init() { OpenAnalysis::forgetUserFiles(); }

    void analysisComesBackByAnotherRouteAfterARestartUntilItIsCleared() {
        int depth = 0;
        {
            const OpenAnalysis app;
            OpenAnalysis::paste("1. ab4 ba5 2. gh4 hg5");
            QTRY_VERIFY_WITH_TIMEOUT(app.engine.evaluation().search.nodes > 200'000, 60'000);
            depth = app.engine.evaluation().search.depth;
        }
        OpenAnalysis app;
        OpenAnalysis::press(Qt::Key_N, Qt::ControlModifier);
        OpenAnalysis::paste("1. gh4 hg5 2. ab4 ba5");
        // After the paste, which sets the engine going.
        app.place.engine().setActivity(EnginePanel::Activity::Paused);
        QTRY_VERIFY_WITH_TIMEOUT(app.engine.evaluation().search.depth >= depth, 60'000);
        QCOMPARE(app.part<LinesView>().count(), 3);

        app.choose("kept-analysis");
        QTRY_VERIFY_WITH_TIMEOUT(OpenAnalysis::isAsking(), 60'000);
        QVERIFY(app.says("Positions with scores: ") && !app.says("Positions with scores: 0"));
        app.answer("Clear it");
        QTRY_VERIFY_WITH_TIMEOUT(app.says("has been cleared"), 60'000);
        QCOMPARE(app.part<LinesView>().count(), 0);
    }

    void candidatesAreAnalysedWithoutBeingPlayed() {
        const OpenAnalysis app;
        app.choose("all-lines");
        QTRY_COMPARE_WITH_TIMEOUT(firstMoves(app).size(), 7, 60'000);
        chooseIn(app, "exclude", "c3-d4");
        chooseIn(app, "exclude", "c3-b4");
        QTRY_COMPARE_WITH_TIMEOUT(firstMoves(app).size(), 5, 60'000);
        QVERIFY(app.says("Without c3-") && firstMoves(app).filter("c3-").empty());

        const std::optional<Score> score = app.engine.score();
        chooseIn(app, "ask-about", "g3-h4");
        QTRY_COMPARE_WITH_TIMEOUT(firstMoves(app), QStringList{"g3-h4"}, 60'000);
        QVERIFY(app.says("Only g3-h4") && app.engine.score() == score && app.written().isEmpty());
        test::click(app.view, "c3 d4");
        QVERIFY(app.engine.candidates().empty() && !app.says("Only g3-h4"));
    }

    void anEngineThatTheUserStartedGoesOnOutOfSight() {
        OpenAnalysis app;
        test::click(app.view, "c3 d4");
        app.window.showMinimized();
        QTRY_COMPARE(app.context.work.jobs().size(), 1);
        QVERIFY(app.engine.isSearching());
        app.window.showNormal();
        QTRY_VERIFY(app.context.work.jobs().empty());

        app.choose("engine");
        app.choose("engine");
        app.window.showPlace(app.window.places().play);
        QVERIFY(app.engine.isSearching() && app.context.work.jobs().size() == 1);
        app.context.work.jobs().constFirst().stop();
        QVERIFY(!app.engine.isSearching() && app.context.work.jobs().empty());
    }

    void aDeepAnalysisSurvivesARestartAndTellsWhatChanged() {
        // Far from the start, of which the engine may keep something before it is switched off.
        const QString fen = "W:Wa1,c1,e1,g1,b2,d2,g3:Bb8,d8,f8,h8,c7,e7,b6";
        const Line line = test::line(fen, "bc3 ba5");
        {
            OpenAnalysis app;
            app.choose("engine");
            // An earlier verdict, which the search will not share.
            app.context.analysis->keep(
                line, {}, {.depth = 2, .lines = {{Score(90), {test::move(line.position(), "gh4")}}}});
            OpenAnalysis::paste(fen + " 1. bc3 ba5");
            app.choose("analyse-deeply");
            app.clickButton("The game");
            QVERIFY(app.says("3 position"));
            app.answer("Start");
            QTRY_COMPARE_WITH_TIMEOUT(app.context.deep->requests()[0].findings.size(), 3U, 60'000);
        }
        OpenAnalysis app;
        QTRY_VERIFY_WITH_TIMEOUT(app.context.deep->running(), 60'000);
        QVERIFY(app.context.work.jobs().constFirst().text.startsWith("Deep analysis"));
        OpenAnalysis::press(Qt::Key_Home);
        app.choose("deep-analyses");
        app.clickButton("Stop");
        QTRY_VERIFY_WITH_TIMEOUT(!app.context.deep->running(), 60'000);
        QVERIFY(app.says("The verdict has changed in"));
        QVERIFY(app.context.work.jobs().empty());
        auto* changes = app.window.findChild<ChoiceList*>("changes");
        const auto last = std::ranges::find(changes->choices(), 2, &ChoiceList::Choice::id);
        QVERIFY(last->group == "Changed" && last->detail.startsWith("g3-h4 (+0.90, depth 2)"));
        emit changes->picked(2);
        QVERIFY(app.view.position() == line.position());
    }

    void aDeepAnalysisEndsWhenItsTimeIsUsed() {
        const OpenAnalysis app;
        app.choose("engine");
        app.context.deep->add({.title = "Start", .allowed = std::chrono::seconds(1)});
        QTRY_VERIFY_WITH_TIMEOUT(app.says("The deep analysis of “Start” has ended."), 60'000);
    }
};

SHASHKI_TEST(KeptAnalysisTest);
#include "kept_analysis_test.moc"
