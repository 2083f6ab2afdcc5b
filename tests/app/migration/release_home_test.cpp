#include "app/places/analysis/open_analysis.h"
#include "app/places/training/open_training.h"
#include "collection/game_list_view.h"
#include "old_homes.h"
#include "shell/profile_menu.h"
#include "support/test_registry.h"

#include <QDirIterator>
#include <QTableWidget>

using namespace shashki;
using test::OpenWindow;

/// Whatever an earlier release stored is found again. tests/release1 and tests/release2 describe the homes.
class ReleaseHomeTest : public QObject {
    Q_OBJECT

    const QString usualHome_ = qEnvironmentVariable("HOME");
    const QByteArray usualFiles_ = qgetenv("SHASHKI_HOME");
    std::unique_ptr<QTemporaryDir> folder_;

    static void liveIn(const QString& home) {
        test::setHome(home);
        qputenv("SHASHKI_HOME", (home + "/.local/share/shashki").toUtf8());
    }

    static void unpackHome(const QString& folder) {
        const QString from = SHASHKI_TESTS "/" + folder;
        test::unpack(from + "/config", configFolder());
        test::unpack(from + "/data", dataFolder());
        test::unpack(from + "/Documents", homeFolder() + "/Documents");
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
        QCOMPARE(test::bytesOf(myGamesPath()),
                 test::bytesOf(SHASHKI_TESTS "/release1/learner/data/My games.pdn"));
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
        QTRY_COMPARE(app.place.panel().findChild<ChoiceList*>("exercises")->choices().size(), 3U);
        QVERIFY(app.row("Two for one")->text().contains("Solved"));
        QVERIFY(!app.row("Not tried yet")->text().contains("Solved"));
        QCOMPARE(app.trainer.record().repeated.size(), 1U);
        QVERIFY(app.row("Последняя шашка"));
        app.choose("back");
        app.clickRow("Openings");
        QTRY_VERIFY_WITH_TIMEOUT(app.row("My repertoire") && app.row("Кол"), 60'000);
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
        unpackHome("release1/learner");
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

    void theGameOnTheBoardIsSavedInItsPlace() {
        unpackHome("release1/learner");
        test::OpenAnalysis app;
        app.window.showPlace(app.play);
        app.choose("analyse-game");
        app.document.editHere([](GameTree& tree, NodeId node) { tree.setComment(node, "mine"); });
        app.choose("save");
        QTRY_VERIFY(test::bytesOf(myGamesPath()).contains("{mine}"));
        QCOMPARE(test::bytesOf(myGamesPath()).count("[Date "), 1);
    }

    void eachPlayerOfAClubFindsEverything() {
        unpackHome("release1/club");
        findTheUnfinishedGame();
        findTheHomework();
        findTheAnalysis();
        playAs(OpenWindow(), "You");
        findTheMistake();
        findTheLostGame();
        playAs(OpenWindow(), "Маша Орлова");
        findTheUnfinishedGame();
    }

    void aClubOfTheSecondReleaseFindsEverything() {
        unpackHome("release2/club");
        {
            test::OpenAnalysis app;
            QCOMPARE(app.controller.game().line.variant(), Variant::Giveaway);
            QCOMPARE(app.moves(), "c3-d4 h6-g5");
            QCOMPARE(app.place.tabs().count(), 2);
            QCOMPARE(app.written(), "1. c3-d4 b6-a5");
            QVERIFY(app.document.isModified() && app.document.tree().ply(app.document.current()) == 1);
            QCOMPARE(app.context.library.bases().back().path, myGamesPath());
            app.place.tabs().show(0);
            app.controller.takeBack();
            app.controller.resign();
        }
        QCOMPARE(test::bytesOf(myGamesPath()).count("[Variant \"Giveaway\"]"), 1);
        QCOMPARE(test::stateText("player/0003642540a1/results/giveaway").count("lost"), 1);
        QCOMPARE(test::stateKeys("class/").size(), 1);
        QVERIFY(test::stateText("class/").contains("Последняя шашка"));
        QCOMPARE(test::filesIn(migratedFolder()).filter(QRegularExpression("json$")).size(), 9);
        findTheHomework();
        findTheAnalysis();
        playAs(OpenWindow(), "You");
        findTheMistake();
    }

    void whatWasDoneWhileAFileWaitedIsAddedToIt() {
        test::putState("players", R"({"profiles": [{"id": "late", "name": "Late"}]})");
        test::putState("player/first/results/russian",
                       R"({"games": [{"level": 5, "outcome": "won", "helped": true}]})");
        test::putState("player/first/training", R"({"skill": 1, "tried": {"late": true}, "repeated": []})");
        unpackHome("release1/club");
        QCOMPARE(OpenWindow().context.profiles.all().size(), 3);
        QCOMPARE(test::stateText("player/first/results/").count("outcome"), 2);
        QVERIFY(test::stateText("player/first/training").contains("\"late\":true"));
        playAs(OpenWindow(), "You");
        findTheMistake();
    }

    void runningAnOldVersionAgainResetsNothing() {
        test::putState("players", R"({"profiles": [{"id": "first", "name": "Named"}]})");
        test::putState(
            "player/first/training",
            R"({"skill": 3.5, "tried": {"a": true, "b": true}, "repeated": [], "pupilId": "mine"})");
        test::writeFile(dataFolder() + "/profiles.json",
                        R"({"version": 1, "profiles": [{"id": "first"}, {"id": "late", "name": "Late"}]})");
        test::writeFile(dataFolder() + "/profiles/first/training.json",
                        R"({"version": 1, "skill": 1, "tried": {"c": true}, "repeated": []})");
        QCOMPARE(OpenWindow().context.profiles.all().front().name, "Named");
        for (const char* part : {R"("skill":3.5)", R"("pupilId":"mine")", R"("a":true)", R"("c":true)"})
            QVERIFY2(test::stateText("player/first/training").contains(part), part);
    }

    void aSenselessFileIsSetAsideAndTheRestIsRead() {
        unpackHome("release1/club");
        test::writeFile(dataFolder() + "/open/play-2.json", R"({"version": 1, "moves": "none"})");
        QVERIFY(OpenWindow().says("play-2.damaged-1.json"));
        findTheUnfinishedGame();
        QVERIFY(QFile::remove(migratedFolder() + "/open/play-2.damaged-1.json"));
    }

    void theFolderOfARemovedPlayerIsNamedAndNotRead() {
        unpackHome("release1/club");
        test::unpack(dataFolder() + "/profiles/first", dataFolder() + "/profiles/gone");
        QVERIFY(OpenWindow().says("players who were removed"));
        QCOMPARE(test::stateKeys("player/gone"), QStringList());
        QVERIFY(QFile::exists(migratedFolder() + "/profiles/gone/training.json"));
    }

#ifdef Q_OS_LINUX
    void homeworkFollowsTheHomeWhenItMoves() {
        unpackHome("release1/club");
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
