#include "open_training.h"
#include "progress/training_json.h"
#include "support/test_registry.h"

using namespace shashki;
using test::OpenTraining;

class ProgressTest : public QObject {
    Q_OBJECT

    static void failPuzzle(const OpenTraining& app, const QString& id = "shot") {
        Exercise puzzle = OpenTraining::shot();
        puzzle.id = id;
        app.trainer.drill(Course::Puzzles, puzzle);
        app.session.showSolution();
        app.trainer.back();
    }

    static constexpr auto progressKey = "player/first/training";

private slots:
    void init() { OpenTraining::forgetUserFiles(); }

    void aFailureComesBackAfterARestart() {
        failPuzzle(OpenTraining());
        const OpenTraining app;
        QVERIFY(app.says("To repeat today: 1"));
        app.choose("repeat");
        QVERIFY(app.session.exercise() == OpenTraining::shot());
        app.playSolution();
        OpenTraining::press(Qt::Key_Space);
        QVERIFY(!app.says("To repeat today") && app.says("To repeat tomorrow: 1."));
    }

    void eachProfileHasItsOwn() {
        OpenTraining app;
        const QString first = app.context.profiles.current().id;
        failPuzzle(app);
        app.context.profiles.add("Second");
        QVERIFY(!app.says("To repeat today"));
        app.context.profiles.choose(first);
        QVERIFY(app.says("To repeat today: 1"));
    }

    void twoRunningCopiesKeepEachOthers() {
        const OpenTraining one;
        const OpenTraining other;
        failPuzzle(one, "a");
        QTRY_VERIFY(!test::stateKeys(progressKey).empty());
        failPuzzle(other, "b");
        QTRY_VERIFY(other.says("To repeat today: 2"));
    }

    void aDamagedRecordIsSetAsideAndReported() {
        const OpenTraining app;
        test::putState(progressKey, R"({"repeated": 7})");
        failPuzzle(app);
        QTRY_VERIFY(app.says("is damaged") && app.says("To repeat today: 1"));
        QCOMPARE(test::stateText("damaged/"), R"({"repeated":7})");
    }

    void whatCouldNotBeWrittenIsWrittenLater() {
        const OpenTraining app;
        const test::BrokenState broken;
        failPuzzle(app, "a");
        QTRY_VERIFY(app.says("state.sqlite") && app.says("To repeat today: 1"));
        test::BrokenState::mend();
        failPuzzle(app, "b");
        QTRY_VERIFY(!app.says("state.sqlite"));
        QVERIFY(OpenTraining().says("To repeat today: 2"));
    }

    void whatCouldNotBeWrittenIsTriedAgainAtQuit() {
        {
            OpenTraining app;
            const test::BrokenState broken;
            failPuzzle(app);
            QVERIFY(!app.window.close());
            QVERIFY(app.says("state.sqlite"));
            app.clickButton("Cancel");
            test::BrokenState::mend();
            QVERIFY(app.window.close());
        }
        QVERIFY(OpenTraining().says("To repeat today: 1"));
    }

    void aRepertoireThatIsOutOfReachIsRemembered() {
        const QTemporaryDir stick;
        const QString path = test::writeFile(stick.filePath("in/lines.pdn"), "1. c3-d4 b6-a5 2. d4-c5 *");
        test::useState(true, [&](StateRows& rows) {
            rows.put("player/first/training", TrainingRecord{.repertoirePath = path});
        });
        QVERIFY(QDir(stick.path()).rename("in", "out"));
        {
            const OpenTraining app;
            QTRY_VERIFY(app.says("It is remembered"));
        }
        QVERIFY(QDir(stick.path()).rename("out", "in"));
        const OpenTraining app;
        app.clickRow("Openings");
        QTRY_VERIFY(app.row("My repertoire") && app.row("lines"));
        QTRY_VERIFY(app.trainer.record().repertoirePath.isEmpty());
        QVERIFY(app.trainer.record().earlierPaths.contains(path) &&
                app.context.repertoires.lines(Side::Black).size() == 1);
    }
};

SHASHKI_TEST(ProgressTest);
#include "progress_test.moc"
