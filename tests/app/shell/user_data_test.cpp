#include "open_window.h"
#include "support/base_games.h"
#include "support/test_registry.h"

using namespace shashki;
using test::OpenWindow;

/// Played games are never lost, and the user's folders can be moved.
class UserDataTest : public QObject {
    Q_OBJECT

    static QList<GameResult> filedResults() {
        QList<GameResult> results;
        const SharedGames filed = test::gamesIn(myGamesPath());
        for (int row = 0; row < filed->size(); ++row)
            results << (*filed)[row].summary().result;
        return results;
    }

    static void winAGame(OpenWindow& app) {
        app.startTwoPeople("W:Wc3:Bd4");
        test::click(app.board, "c3 e5");
    }

private slots:
    void init() {
        OpenWindow::forgetUserFiles();
        QFile::remove(myGamesPath());
    }

    void aFinishedGameGoesIntoMyGamesOnce() {
        {
            OpenWindow app;
            winAGame(app);
            app.controller.takeBack();
            app.controller.redo();
            QVERIFY(app.controller.game().ending);
        }
        { const OpenWindow restarted; }
        QCOMPARE(filedResults(), QList{GameResult::WhiteWins});
    }

    void aNewGameFilesTheUnfinishedOne() {
        OpenWindow app;
        app.startTwoPeople({});
        test::click(app.board, "c3 d4");
        OpenWindow::press(Qt::Key_N, Qt::ControlModifier);
        app.clickButton("Start");
        QVERIFY(app.says("goes into “My games”"));
        QTRY_COMPARE(filedResults(), QList{GameResult::Unfinished});
        QVERIFY(test::bytesOf(myGamesPath()).contains("1. c3-d4 *"));
    }

    void aGameThatCouldNotBeFiledIsFiledAtTheNextStart() {
        QVERIFY(QDir().mkpath(myGamesPath()));
        {
            OpenWindow app;
            winAGame(app);
            QTRY_VERIFY(app.says("is not in “My games” yet"));
            app.startTwoPeople({});
            QVERIFY(app.window.close());
        }
        QVERIFY(QDir().rmdir(myGamesPath()));
        const OpenWindow app;
        QTRY_COMPARE(filedResults(), QList{GameResult::WhiteWins});
    }

    void aGameThatEndsInTheSameWayAgainIsFiledOnce() {
        {
            OpenWindow app;
            winAGame(app);
        }
        {
            OpenWindow app;
            app.context.profiles.rename("first", "Another name");
            app.controller.takeBack();
            app.controller.redo();
        }
        QCOMPARE(filedResults(), QList{GameResult::WhiteWins});
        {
            OpenWindow app;
            winAGame(app);
        }
        QCOMPARE(filedResults().size(), 2);
    }

    void theGameOfAPlayerJustMadeInAnotherWindowStaysTheirs() {
        OpenWindow app;
        {
            OpenWindow other;
            other.context.profiles.add("Newcomer");
            other.startTwoPeople({});
            test::click(other.board, "c3 d4");
        }
        app.context.profiles.add("Third");
        app.context.storage.flush();
        QCOMPARE(filedResults(), QList<GameResult>());
        app.context.profiles.choose(app.context.profiles.all()[1].id);
        QCOMPARE(app.moves(), "c3-d4");
    }

    void aSecondWindowDoesNotHideTheGameInProgress() {
        {
            OpenWindow app;
            app.startTwoPeople({});
            test::click(app.board, "c3 d4");
            app.context.storage.flush();
            const OpenWindow second;
        }
        QCOMPARE(OpenWindow().moves(), "c3-d4");
    }

    void aWindowThatIsComeBackToKnowsTheOthersPlayers() {
        OpenWindow app;
        {
            OpenWindow other;
            // Until its own last write is done, the first window would learn of the player by that.
            QTest::qWait(500);
            other.context.profiles.add("Newcomer");
        }
        app.activate();
        QTRY_COMPARE(app.context.profiles.all().size(), 2);
    }

    void aLockLeftByACrashHidesNoGame() {
        {
            OpenWindow app;
            app.startTwoPeople({});
            test::click(app.board, "c3 d4");
        }
        test::writeFile(
            dataFolder() + "/windows/" + test::stateKeys("play/").front().replace('/', '-') + ".lock", "");
        QCOMPARE(OpenWindow().moves(), "c3-d4");
    }

    void theHomeFolderCanBeMoved_data() {
        QTest::addColumn<QString>("homework");
        QTest::newRow("in the documents") << "Documents/homework.pdn";
        QTest::newRow("beside the data") << "shashki/homework.pdn";
    }

    /// The paths begin as the first release stored them: in full.
    void theHomeFolderCanBeMoved() {
        QFETCH(QString, homework);
        const QTemporaryDir disk;
        const auto moveTo = [](const QByteArray& home, const QByteArray& data) {
            test::setHome(home);
            qputenv("SHASHKI_HOME", data);
        };
        const auto moveBack = qScopeGuard(
            [moveTo, home = qgetenv("HOME"), data = qgetenv("SHASHKI_HOME")] { moveTo(home, data); });
        moveTo(disk.filePath("old").toUtf8(), disk.filePath("old/shashki").toUtf8());
        const QString path =
            test::writeFile(QDir::home().filePath(homework), "[FEN \"W:Wc3:Bd4\"] 1. c3:e5 1-0");
        const auto store = [](const char* file, QJsonObject json) {
            json["version"] = 1;
            test::writeFile(dataFolder() + file, QJsonDocument(json).toJson());
        };
        store("/profiles.json",
              {{"profiles", QJsonArray{QJsonObject{{"id", "first"}}, QJsonObject{{"id", "pupil"}}}}});
        store("/profiles/pupil/training.json",
              {{"skill", 1}, {"tried", QJsonObject()}, {"repeated", QJsonArray()}, {"exercisesFile", path}});
        store("/settings.json", {{"recentFiles", QJsonArray{path}}, {"exerciseFile", path}});
        store("/open/analysis-1.json",
              {{"game", "[Result \"*\"]\n*"}, {"files", QJsonObject{{"collection", path}}}});
        QVERIFY(OpenWindow().migration.problems.empty());
        QVERIFY(!(test::bytesOf(settingsPath()) + test::stateText({})).contains(disk.path().toUtf8()));

        QVERIFY(QDir(disk.path()).rename("old", "new"));
        moveTo(disk.filePath("new").toUtf8(), disk.filePath("new/shashki").toUtf8());
        OpenWindow app;
        app.context.profiles.choose("pupil");
        app.window.showPlace(app.places.training);
        QTRY_COMPARE(app.places.training.controller().library().list(Course::Exercises, Side::White).size(),
                     1U);
    }
};

SHASHKI_TEST(UserDataTest);
#include "user_data_test.moc"
