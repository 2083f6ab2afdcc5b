#include "analysis/analysis_place.h"
#include "open_training.h"
#include "share/printout_dialog.h"
#include "support/test_registry.h"

using namespace shashki;
using test::OpenTraining;

class HomeworkTest : public QObject {
    Q_OBJECT

    static AnalysisPlace& showAnalysis(OpenTraining& app) {
        AnalysisPlace& analysis = app.places.analysis;
        analysis.review().setOptions({.moveTime = std::chrono::minutes(1), .depth = 6});
        app.window.showPlace(analysis);
        return analysis;
    }

    static void saveAs(OpenTraining& app, const QString& title) {
        app.choose("save-exercise");
        QVERIFY(QApplication::activeModalWidget());
        QTest::keyClicks(app.window.findChild<QLineEdit*>("exerciseTitle"), title);
        app.clickButton("Save");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        app.activate();
    }

private slots:
    void init() { OpenTraining::forgetUserFiles(); }

    void aCoachSavesExercisesAndAPupilSolvesThem() {
        OpenTraining app;
        app.trainer.drill(Course::Puzzles, OpenTraining::shot());
        saveAs(app, "From Train");
        showAnalysis(app).paste("[FEN \"W:We1:Bd8\"] 1. e1-d2 d8-c7 2. d2-c3 *");
        saveAs(app, "From Analyse");
        QTRY_COMPARE(app.trainer.library().list(Course::Exercises, Side::White).size(), 2U);
        const QString path = app.trainer.record().exercisesPath;

        app.context.profiles.add("Pupil");
        app.window.showPlace(app.place);
        app.clickRow("Exercises");
        QCOMPARE(app.list().count(), 0);
        app.clickButton("Open…");
        app.pickFile(path);
        app.clickRow("From Train");
        app.clickButton("Start");
        app.playSolution();
        app.clickButton("Next");
        QVERIFY(app.says("From Analyse") && app.says("White to move and win"));
        app.playSolution();
        app.clickButton("Done");
        QVERIFY(app.row("From Analyse")->text().contains("Solved"));
        app.clickButton("Print…");
        QVERIFY(qobject_cast<PrintoutDialog*>(QApplication::activeModalWidget()));
    }

    void aHugeWordIsShownInPart() {
        const OpenTraining app;
        const QByteArray game = R"([Event "@"][FEN "W:WKa1:BKb8"] {@} 1. a1-h8 1/2-1/2)";
        const QString path = test::writeFile(QDir::homePath() + "/huge.pdn",
                                             QByteArray(game).replace('@', QByteArray(1 << 20, 'w')));
        app.trainer.library().open(Course::Exercises, path);
        QTRY_VERIFY_WITH_TIMEOUT(app.says("www…"), OpenTraining::patience);
        app.clickButton("Start");
        QCoreApplication::processEvents();
        QVERIFY(app.says("www…"));
        QVERIFY(!app.says(QString(2000, 'w')));
    }

    void aBadFileIsReportedAndTheOpenSetStays() {
        const OpenTraining app;
        const QString good =
            test::writeFile(QDir::homePath() + "/good.pdn", "[FEN \"W:WKa1:BKb8\"] 1. a1-h8 1/2-1/2");
        app.trainer.library().open(Course::Exercises, good);
        QTRY_VERIFY(app.trainer.course() == Course::Exercises && app.row("White to move and draw"));
        app.trainer.library().open(Course::Exercises,
                                   test::writeFile(QDir::homePath() + "/bad.pdn", "1. a1-h8 *"));
        QTRY_VERIFY(app.says("bad.pdn has nothing to train") && app.says("a1-h8"));
        QCOMPARE(app.trainer.record().exercisesPath, good);
    }

    void theMistakesOfMyReviewedGameBecomePuzzles() {
        OpenTraining app;
        app.context.profiles.add("Pupil");
        showAnalysis(app).paste(R"([White "Pupil"] [Black "Coach"] 1. c3-d4 d6-c5 2. e3-f4 c5:e3:g5 *)");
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
        showAnalysis(app);
        app.window.showPlace(app.play);
        app.controller.start({.start = test::line({}, "c3-d4 d6-c5").position()});
        test::click(app.board, "e3 f4");
        app.controller.resign();
        app.clickButton("Review the game");
        QTRY_VERIFY_WITH_TIMEOUT(app.says("1 mistake from this game"), OpenTraining::patience);
    }

    void thoseOfAnotherGameOnlyIfIRetryThem() {
        OpenTraining app;
        AnalysisPlace& analysis = showAnalysis(app);
        analysis.paste("c3-d4 d6-c5 e3-f4 c5:e3:g5");
        OpenTraining::press(Qt::Key_R, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(analysis.review().isComplete(), OpenTraining::patience);
        QVERIFY(app.trainer.record().repeated.empty());
        app.choose("retry-white");
        QCOMPARE(app.trainer.record().repeated.size(), 1U);
    }
};

SHASHKI_TEST(HomeworkTest);
#include "homework_test.moc"
