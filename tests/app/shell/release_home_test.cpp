#include "app/places/analysis/open_analysis.h"
#include "app/places/training/open_training.h"
#include "collection/game_list_view.h"
#include "shell/profile_menu.h"
#include "support/test_registry.h"

#include <QDirIterator>
#include <QTableWidget>

using namespace shashki;
using test::OpenWindow;

/// Whatever the first release stored is found again. tests/release1 describes the homes.
class ReleaseHomeTest : public QObject {
    Q_OBJECT

    const QString usualHome_ = qEnvironmentVariable("HOME");
    const QByteArray usualFiles_ = qgetenv("SHASHKI_HOME");
    std::unique_ptr<QTemporaryDir> folder_;

    static void liveIn(const QString& home) {
        test::setHome(home);
        qputenv("SHASHKI_HOME", (home + "/.local/share/shashki").toUtf8());
    }

    static void unpack(const QString& from, const QString& to) {
        const QDir source(SHASHKI_RELEASE1 "/" + from);
        for (QDirIterator files(source.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            test::writeFile(to + '/' + source.relativeFilePath(path),
                            test::bytesOf(path).replace("@HOME@", qgetenv("HOME")));
        }
    }

    static void unpackHome(const QString& name) {
        unpack(name + "/config", configFolder());
        unpack(name + "/data", dataFolder());
        unpack(name + "/Documents", qEnvironmentVariable("HOME") + "/Documents");
    }

    static void playAs(const OpenWindow& app, const QString& name) {
        const QList<QAction*> players = app.window.findChild<ProfileMenu*>()->actions();
        const auto player = std::ranges::find(players, name, &QAction::text);
        QVERIFY(player != players.end());
        (*player)->trigger();
    }

    static void findTheLostGame() {
        OpenWindow app;
        app.window.showPlace(app.play);
        app.choose("results");
        QVERIFY(QApplication::activeModalWidget());
        QCOMPARE(QApplication::activeModalWidget()->findChild<QTableWidget*>()->item(2, 3)->text(), "1");
        QApplication::activeModalWidget()->close();
        app.choose("my-games");
        const QAbstractItemModel& games = *app.window.findChild<GameListView*>()->model();
        QTRY_COMPARE(games.rowCount(), 1);
        QCOMPARE(test::bytesOf(myGamesPath()), test::bytesOf(SHASHKI_RELEASE1 "/learner/data/My games.pdn"));
    }

    static void findTheAnalysis() {
        const test::OpenAnalysis app;
        QVERIFY(app.written().startsWith(
            "1. g3-h4 {Слишком смело: the edge is weak} (1. c3-d4! {The centre first}) "
            "1... f6-e5 2. h4-g5?? {Blunder: -1.10} (2. c3-b4 e5-f4"));
        QVERIFY(app.written().endsWith("8. e1-f2 g7-h6 {White resigned.}"));
        QVERIFY(app.printed().contains("The centre first"));
        QCOMPARE(app.shownFen(), test::fen(test::line({}, "c3-d4").position()));
        QVERIFY(app.place.review().isComplete());
        QVERIFY(app.document.isModified());
    }

    static void findTheMistake() {
        const test::OpenTraining app;
        app.clickRow("My mistakes");
        app.clickRow("You – Computer (Level 3 · Pupil)");
        app.clickButton("Start");
        QVERIFY(app.says("you played h4-g5"));
    }

    static void findTheUnfinishedGame() {
        OpenWindow app;
        QCOMPARE(app.play.stage().strip(Side::White).state().name, "Маша Орлова");
        QCOMPARE(app.moves(), "g3-h4 f6-e5 h4-g5 h6:f4");
        app.window.showPlace(app.places.books);
        QTRY_VERIFY_WITH_TIMEOUT(app.says("Your book: Repertoire"), 60'000);
    }

    static void findTheHomework() {
        const test::OpenTraining app;
        app.clickRow("Exercises");
        QTRY_COMPARE(app.list().count(), 3);
        QVERIFY(app.row("Two for one")->text().contains("Solved"));
        QVERIFY(!app.row("Not tried yet")->text().contains("Solved"));
        QCOMPARE(app.trainer.record().repeated.size(), 1U);
        QVERIFY(app.row("Последняя шашка"));
        app.choose("back");
        app.clickRow("Openings");
        QTRY_VERIFY_WITH_TIMEOUT(app.row("My repertoire: Repertoire"), 60'000);
    }

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        liveIn(folder_->filePath("дом"));
    }

    void cleanup() {
        test::setHome(usualHome_);
        qputenv("SHASHKI_HOME", usualFiles_);
        QVERIFY(!QDirIterator(folder_->path(), {"*damaged*"}, QDir::AllEntries | QDir::Hidden,
                              QDirIterator::Subdirectories)
                     .hasNext());
    }

    // Each step starts the program anew, so the later ones also read what the earlier ones wrote.

    void aLearnerFindsEverything() {
        unpackHome("learner");
        {
            OpenWindow app;
            QCOMPARE(&app.window.currentPlace(), &app.places.training);
            app.window.showPlace(app.play);
            QVERIFY(app.moves().endsWith("e1-f2 g7-h6"));
            QVERIFY(app.says("White resigned"));
        }
        findTheAnalysis();
        findTheMistake();
        findTheLostGame();
    }

    void eachPlayerOfAClubFindsEverything() {
        unpackHome("club");
        findTheUnfinishedGame();
        findTheHomework();
        findTheAnalysis();
        playAs(OpenWindow(), "You");
        findTheMistake();
        findTheLostGame();
        playAs(OpenWindow(), "Маша Орлова");
        findTheUnfinishedGame();
    }

#ifdef Q_OS_LINUX
    void homeworkFollowsTheHomeWhenItMoves() {
        unpackHome("club");
        findTheHomework();
        QVERIFY(QDir(folder_->path()).rename("дом", "moved"));
        liveIn(folder_->filePath("moved"));
        findTheHomework();
    }

    void theFoldersAreWhereTheyWere() {
        qunsetenv("SHASHKI_HOME");
        QCOMPARE(configFolder(), folder_->filePath("дом/.config/shashki"));
        QCOMPARE(dataFolder(), folder_->filePath("дом/.local/share/shashki"));
    }
#endif
};

SHASHKI_TEST(ReleaseHomeTest);
#include "release_home_test.moc"
