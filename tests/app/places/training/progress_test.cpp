#include "open_training.h"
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

    static QString progressFile(const OpenTraining& app) {
        return Profiles::pathOf(app.context.profiles.current(), "training.json");
    }

private slots:
    void init() { OpenTraining::forgetUserFiles(); }

    void aFailureComesBackAfterARestart() {
        failPuzzle(OpenTraining());
        const OpenTraining app;
        QVERIFY(app.says("To repeat today: 1"));
        app.clickButton("Repeat");
        QVERIFY(app.session.exercise() == OpenTraining::shot());
        app.playSolution();
        OpenTraining::press(Qt::Key_Space);
        QVERIFY(app.says("Nothing to repeat today") && app.says("Tomorrow: 1. Learnt: 0 of 1."));
    }

    void eachProfileHasItsOwn() {
        OpenTraining app;
        const QString first = app.context.profiles.current().id;
        failPuzzle(app);
        app.context.profiles.add("Second");
        QVERIFY(app.says("Nothing to repeat today"));
        app.context.profiles.choose(first);
        QVERIFY(app.says("To repeat today: 1"));
    }

    void twoRunningCopiesKeepEachOthers() {
        const OpenTraining one;
        const OpenTraining other;
        failPuzzle(one, "a");
        failPuzzle(other, "b");
        QVERIFY(other.says("To repeat today: 2"));
    }

    void aDamagedFileIsSetAsideAndReported() {
        const OpenTraining app;
        const QString path = OpenTraining::writeFile(progressFile(app), R"({"version": 1, "repeated": 7})");
        failPuzzle(app);
        QTRY_VERIFY(app.says("is damaged") && app.says("To repeat today: 1"));
        QVERIFY(QFile::exists(QFileInfo(path).dir().filePath("training.damaged-1.json")));
    }

    void whatCouldNotBeWrittenIsWrittenLater() {
        const OpenTraining app;
        QVERIFY(QDir().mkpath(progressFile(app)));
        failPuzzle(app, "a");
        QTRY_VERIFY(app.says("training.json") && app.says("To repeat today: 1"));
        QVERIFY(QDir().rmdir(progressFile(app)));
        failPuzzle(app, "b");
        QVERIFY(OpenTraining().says("To repeat today: 2"));
    }
};

SHASHKI_TEST(ProgressTest);
#include "progress_test.moc"
