#include "open_training.h"
#include "support/test_registry.h"

using namespace shashki;
using test::OpenTraining;

class OwnMistakesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { OpenTraining::forgetUserFiles(); }

    void theMistakesOfMyReviewedGameBecomePuzzles() {
        OpenTraining app;
        app.context.profiles.add("Pupil");
        app.showAnalysis().paste(R"([White "Pupil"] [Black "Coach"] 1. c3-d4 d6-c5 2. e3-f4 c5:e3:g5 *)");
        OpenTraining::press(Qt::Key_R, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(app.says("in Train"), OpenTraining::patience);

        app.window.showPlace(app.place);
        QVERIFY(app.says("To repeat today: 1"));
        app.clickRow("My mistakes");
        QVERIFY(app.row("Pupil – Coach"));
        app.clickButton("Start");
        QVERIFY(app.says("you played e3-f4"));
        app.enter("d2-c3");
        QVERIFY(app.says("d2-c3 is a good move"));
    }

    void soDoThoseOfMyGameAgainstTheComputer() {
        OpenTraining app;
        app.showAnalysis();
        app.window.showPlace(app.play);
        app.controller.start({.start = test::line({}, "c3-d4 d6-c5").position()});
        test::click(app.board, "e3 f4");
        app.controller.resign();
        app.clickButton("Review the game");
        QTRY_VERIFY_WITH_TIMEOUT(app.says("1 mistake from this game"), OpenTraining::patience);
    }

    void theComputersBlundersNeverBecomeMine() {
        OpenTraining app;
        AnalysisPlace& analysis = app.showAnalysis();
        analysis.paste(
            R"([White "Computer"] [WhiteType "program"] [Black "Вы"] 1. c3-d4 d6-c5 2. e3-f4 c5:e3:g5 *)");
        OpenTraining::press(Qt::Key_R, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(analysis.review().isComplete(), OpenTraining::patience);
        QVERIFY(app.says("The game turned at") &&
                analysis.document().tree().ply(analysis.document().current()) == 3);
        app.clickButton("Show me");
        QVERIFY(app.window.findChild<BoardWidget*>("line-show"));
        app.choose("retry");
        QVERIFY(app.says("no mistakes by Black"));
        app.choose("retry-white");
        QVERIFY(app.says("This lets Black take two men for nothing") &&
                app.trainer.record().repeated.empty());
    }

    void thoseOfAnotherGameOnlyIfIRetryThem() {
        OpenTraining app;
        AnalysisPlace& analysis = app.showAnalysis();
        analysis.paste("c3-d4 d6-c5 e3-f4 c5:e3:g5");
        OpenTraining::press(Qt::Key_R, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(analysis.review().isComplete(), OpenTraining::patience);
        QVERIFY(app.trainer.record().repeated.empty());
        app.choose("retry-white");
        QCOMPARE(app.trainer.record().repeated.size(), 1U);
    }
};

SHASHKI_TEST(OwnMistakesTest);
#include "own_mistakes_test.moc"
