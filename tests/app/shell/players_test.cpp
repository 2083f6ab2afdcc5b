#include "open_window.h"
#include "play/level_results.h"
#include "rules/move_generator.h"
#include "shell/profile_menu.h"
#include "support/test_registry.h"

#include <QLineEdit>
#include <QTableWidget>

using namespace shashki;
using test::OpenWindow;

/// Profiles and their results by level, in the real window.
class PlayersTest : public QObject {
    Q_OBJECT

    static void giveName(const OpenWindow& app, const char* command, const QString& name) {
        app.choose(command);
        QWidget* dialog = QApplication::activeModalWidget();
        QTest::keyClicks(dialog->findChild<QLineEdit*>(), name + '\r');
    }

    static void switchTo(const OpenWindow& app, int index) {
        app.window.findChild<ProfileMenu*>()->actions().at(index)->trigger();
    }

    static void makeAMove(const OpenWindow& app) {
        test::clickMove(app.board, legalMoves(app.board.position()).front());
        QVERIFY(QTest::qWaitFor([&] { return !app.controller.isThinking(); }, 60'000));
    }

    /// A game at level 3 that counts, as a ballot does, and that one move wins.
    static void win(const OpenWindow& app) {
        app.controller.start({.start = test::position("W:Wc3:Bd4"), .ballot = true});
        test::click(app.board, "c3 e5");
    }

    /// The row of `level` in the results dialog, without its name.
    static QString resultsAt(const OpenWindow& app, int level) {
        app.choose("results");
        QWidget* dialog = QApplication::activeModalWidget();
        const auto* table = dialog->findChild<QTableWidget*>();
        QStringList cells;
        for (int column = 1; column < table->columnCount(); ++column)
            cells << table->item(level - 1, column)->text();
        dialog->close();
        return cells.join(' ');
    }

    static QString nameOnStrip(const OpenWindow& app) {
        return app.play.stage().strip(Side::White).state().name;
    }

private slots:
    void init() { cleanup(); }

    void cleanup() { OpenWindow::forgetUserFiles(); }

    void aWinIsKeptAndLeadsToTheNextLevel() {
        {
            const OpenWindow app;
            win(app);
            QVERIFY(app.says("You are ready for level 4."));
        }
        const OpenWindow app;
        QCOMPARE(resultsAt(app, 3), "1 0 0 –");
        app.clickButton("Play level 4");
        QTRY_COMPARE_WITH_TIMEOUT(numberOf(app.controller.game().setup.strength.level), 4, 60'000);
    }

    void twoLossesSuggestTheLevelBelowInTheDialog() {
        const OpenWindow app;
        for (int game = 0; game < 2; ++game) {
            app.controller.start({});
            makeAMove(app);
            app.clickButton("Resign");
        }
        QVERIFY(app.says("Level 2 may suit you better"));
        for (const char* button : {"New game", "Suggested: 2", "Start"})
            app.clickButton(button);
        QCOMPARE(numberOf(app.controller.game().setup.strength.level), 2);
    }

    void aGameCountsOnceAndHelpIsKeptApart() {
        const OpenWindow app;
        makeAMove(app);
        for (const char* button : {"Resign", "Take back", "Resign", "Play again", "Hint"})
            app.clickButton(button);
        QCOMPARE(resultsAt(app, 3), "0 0 1 –");
        makeAMove(app);
        app.clickButton("Resign");
        QCOMPARE(resultsAt(app, 3), "0 0 1 0 won, 0 drawn, 1 lost");
    }

    void playersAreAddedRenamedAndRemoved() {
        const OpenWindow app;
        giveName(app, "add-profile", "A & <i>B</i>");
        QCOMPARE(nameOnStrip(app), "A & <i>B</i>");
        QCOMPARE(app.play.record().tags.value("White"), "A & <i>B</i>");
        QCOMPARE(app.window.findChild<ProfileMenu*>()->title(), "&Player: A && <i>B</i>");
        win(app);
        giveName(app, "rename-profile", "Second");
        QCOMPARE(nameOnStrip(app), "Second");

        giveName(app, "add-profile", " second");
        QVERIFY(app.says("Another player has this name."));
        app.clickButton("Cancel");
        switchTo(app, 0);
        QCOMPARE(resultsAt(app, 3), "– – – –");
        switchTo(app, 1);
        QCOMPARE(resultsAt(app, 3), "1 0 0 –");
        app.choose("remove-profile");
        app.clickButton("Remove");
        QCOMPARE(app.context.profiles.all().size(), 1);
    }

    void eachPlayerKeepsTheirGameInProgress() {
        QString firstGame;
        {
            const OpenWindow app;
            giveName(app, "rename-profile", "First");
            makeAMove(app);
            firstGame = app.moves();
            giveName(app, "add-profile", "Second");
            QCOMPARE(nameOnStrip(app), "Second");
            QCOMPARE(app.moves(), "");
            win(app);
        }
        const OpenWindow app;
        QCOMPARE(app.moves(), "c3:e5");
        switchTo(app, 0);
        QCOMPARE(nameOnStrip(app), "First");
        QCOMPARE(app.moves(), firstGame);
        app.clickButton("Resign");
        QCOMPARE(resultsAt(app, 3), "0 0 1 –");
        switchTo(app, 1);
        QCOMPARE(resultsAt(app, 3), "1 0 0 –");
    }

    void theGameOfARemovedPlayerGoesIntoMyGames() {
        {
            OpenWindow app;
            giveName(app, "add-profile", "Guest");
            makeAMove(app);
            app.context.profiles.remove(app.context.profiles.current().id);
        }
        const OpenWindow app;
        QCOMPARE(app.moves(), "");
        QTRY_VERIFY(test::bytesOf(myGamesPath()).contains("[White \"Guest\"]"));
    }

    void senselessResultsAreSetAsideAndReported() {
        const OpenWindow app;
        test::putState("player/first/results/russian", R"({"games": "many"})");
        win(app);
        QTRY_VERIFY(app.says("“player/first/results/russian”"));
        QCOMPARE(resultsAt(app, 3), "1 0 0 –");
    }
};

SHASHKI_TEST(PlayersTest);
#include "players_test.moc"
