#include "open_window.h"
#include "support/test_registry.h"

#include <QComboBox>
#include <QSignalSpy>

using namespace shashki;
using namespace std::chrono_literals;
using test::OpenWindow;

/// Books, matches, odds, the coach and serious games, in the real window.
class PlayingTermsTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;
    /// After these moves, e3-f4 gives three men for one.
    static constexpr const char* beforeTheShot = "c3-d4 d6-c5 b2-c3 f6-g5";

    static void pick(const OpenWindow& app, const char* list, const QString& text) {
        app.choose("more-choices");
        auto* box = app.window.findChild<QComboBox*>(list);
        QVERIFY2(box->isVisible() && box->findText(text) >= 0, qPrintable(text));
        box->setCurrentText(text);
    }

    static bool waitForTurn(const OpenWindow& app) {
        return QTest::qWaitFor([&] { return !app.controller.isThinking(); }, patience);
    }

    static bool waitForBooks(const OpenWindow& app) {
        return QTest::qWaitFor([&] { return app.context.shelf.isReady() && !app.context.shelf.isBusy(); },
                               patience);
    }

    /// The computer's first move as White.
    static Move firstMove(const OpenWindow& app) {
        app.controller.start({.colour = ColourChoice::Black, .strength = {.level = Level::Strongest}});
        return waitForTurn(app) ? app.controller.game().line.moves().front() : Move();
    }

private slots:
    void init() { OpenWindow::forgetUserFiles(); }

    void theComputerPlaysFromTheBookThatIsChosen() {
        OpenWindow app;
        QVERIFY(waitForBooks(app));
        app.choose("bookStyle=main-line");
        const Move mainLine = app.context.shelf.books().moves(Position::start()).front().move;
        QCOMPARE(firstMove(app), mainLine);

        app.choose("bookStyle=rarest");
        const Move rarest = firstMove(app);
        QVERIFY(rarest != mainLine && app.context.shelf.books().isSound(Position::start(), rarest));

        const QTemporaryDir folder;
        QFile games(folder.filePath("mine.pdn"));
        const QByteArray game = "1. " + test::text(Position::start(), rarest).toLatin1() + " 1-0\n\n";
        QVERIFY(games.open(QIODevice::WriteOnly) && games.write(game.repeated(5)) > 0 && games.flush());
        app.context.shelf.importOwnBook(games.fileName());
        QVERIFY(waitForBooks(app));
        app.choose("bookStyle=main-line");
        QCOMPARE(firstMove(app), mainLine);
        app.choose("own-book-first");
        QCOMPARE(firstMove(app), rarest);
        app.context.shelf.putOwnBookAway();
    }

    void onlyUsualChoicesAreFoldedAway() {
        OpenWindow app;
        QVERIFY(waitForBooks(app));
        app.clickButton("New game");
        QVERIFY(app.says("Strength") && !app.says("Draw rules"));
        app.clickButton("More choices");
        app.clickButton("Giveaway");
        const auto* origins = app.window.findChild<QComboBox*>("origin");
        QVERIFY(
            !origins->model()->index(origins->findText("An opening"), 0).flags().testFlag(Qt::ItemIsEnabled));
        app.clickButton("Start");
        app.clickButton("New game");
        QVERIFY(app.says("Draw rules"));
    }

    void aNamedOpeningIsPlayedOnShownAndRecorded() {
        OpenWindow app;
        QVERIFY(waitForBooks(app));
        app.clickButton("New game");
        app.clickButton("Two people");
        pick(app, "origin", "An opening");
        pick(app, "opening", "Stake");
        app.clickButton("Start");
        QCOMPARE(app.moves(), "c3-d4 b6-a5 d4-c5 d6:b4 a3:c5");
        QVERIFY(app.says("Stake") && !app.controller.canTakeBack());
        QCOMPARE(app.play.record().tags.value("Opening"), "Stake");
        app.choose("language=ru");
        QVERIFY(app.says("Кол") && !app.says("Stake"));
    }

    void aRandomBallotIsAMatchThatSurvivesARestart() {
        Position ballot;
        {
            OpenWindow app;
            app.clickButton("New game");
            pick(app, "origin", "A tournament opening, drawn by lot");
            app.clickButton("Start");
            QTRY_VERIFY_WITH_TIMEOUT(app.says("Match, game 1 of 2"), patience);
            ballot = app.board.position();
            QVERIFY(ballot != Position::start() && ballot.pieceCount() == 24 && app.says("Ballot "));
            app.clickButton("Resign");
            app.clickButton("Second game");
        }
        const OpenWindow app;
        QVERIFY(app.says("game 2 of 2") && app.says("You 0 : 1 Computer") && app.board.isFlipped());
        QCOMPARE(app.controller.game().line.start(), ballot);
        app.clickButton("Resign");
        QVERIFY(app.says("The match is over") && app.says("You 0 : 2 Computer"));
        app.clickButton("Play again");
        QTRY_VERIFY_WITH_TIMEOUT(app.says("You 0 : 0 Computer"), patience);
    }

    void anotherPlaceOffersABallotOfItsOwn() {
        OpenWindow app;
        OpenWindow::press(Qt::Key_2, Qt::ControlModifier);
        app.play.askForGame({test::line("W:Wa1,c3:Bb6,h8", "c3-d4"), "<b>No. 7</b>", true});
        app.clickButton("Two people");
        app.clickButton("Start");
        QCOMPARE(&app.window.currentPlace(), &app.play);
        QVERIFY(app.says("<b>No. 7</b>"));
        app.clickButton("Draw");
        app.clickButton("Second game");
        QCOMPARE(app.moves(), "c3-d4");
        QCOMPARE(app.play.stage().strip(Side::Black).state().name, "First player");
        app.clickButton("Resign");
        QVERIFY(app.says("First player ½ : 1½ Second player"));
    }

    void eitherSideGivesOdds() {
        for (const auto& [giver, white, black] :
             {std::tuple{"The computer gives", 12, 10}, {"You give", 10, 12}}) {
            const OpenWindow app;
            app.clickButton("New game");
            pick(app, "origin", "Odds: fewer men");
            pick(app, "giver", giver);
            pick(app, "men", "2 men");
            app.clickButton("Start");
            QCOMPARE(app.board.position().pieces(Side::White).count(), white);
            QCOMPARE(app.board.position().pieces(Side::Black).count(), black);
            QVERIFY(app.says("gives odds of 2 men"));
        }
    }

    void theCoachShowsTheRefutationWhileTheClocksStand() {
        const OpenWindow app;
        const Position start = test::line({}, beforeTheShot).position();
        app.controller.start({.clocks = {{{TimeControl{5min}, TimeControl{5min}}}}, .start = start});
        app.choose("coach");
        test::click(app.board, "e3 f4");
        QVERIFY(!app.controller.clock().running() && waitForTurn(app));
        QVERIFY(app.says("Coach: e3-f4 is a blunder") && !app.controller.clock().running());
        QCOMPARE(app.board.marks().arrows.size(), 1U);

        const Line refutation = app.controller.warning()->refutation;
        app.clickButton("Show me");
        QCOMPARE(app.board.position(), refutation.positionAt(2));
        QTRY_COMPARE(app.board.position(), refutation.positionAt(3));
        OpenWindow::press(Qt::Key_End);
        QVERIFY(app.board.position().pieces(Side::White).count() <
                app.board.position().pieces(Side::Black).count());
        QCOMPARE(app.moves(), "e3-f4");

        app.clickButton("Take back");
        QCOMPARE(app.board.position(), start);
        QCOMPARE(app.play.stage().strip(Side::White).clockText(), "05:00");
        test::click(app.board, "e3 f4");
        QVERIFY(waitForTurn(app));
        app.clickButton("Play on");
        QVERIFY(waitForTurn(app) && app.says("Your move"));
        QCOMPARE(app.controller.clock().running(), Side::White);
    }

    void aSeriousGameHasNoHelpAndNoWayOutButItsEnd() {
        {
            const OpenWindow app;
            for (const char* button : {"New game", "Serious game", "Start"})
                app.clickButton(button);
            test::click(app.board, "c3 d4");
            QVERIFY(waitForTurn(app));
        }
        const OpenWindow app;
        for (const char* name : {"hint", "take-back", "coach", "analyse-game", "copy-position", "move-now"})
            QVERIFY2(!app.command(name)->isEnabled(), name);
        app.clickButton("Analyse");
        OpenWindow::press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(&app.window.currentPlace(), &app.play);
        QVERIFY(app.says("A serious game is on."));

        app.clickButton("New game");
        QVERIFY(app.says("This resigns the serious game"));
        const QSignalSpy decided(&app.controller, &PlayController::decided);
        app.clickButton("Start");
        QCOMPARE(decided.size(), 1);
        app.clickButton("Resign");
        QVERIFY(!app.controller.canTakeBack());
        app.clickButton("Analyse");
        QVERIFY(&app.window.currentPlace() != &app.play);
    }
};

SHASHKI_TEST(PlayingTermsTest);
#include "playing_terms_test.moc"
