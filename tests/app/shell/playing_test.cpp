#include "open_window.h"
#include "play/new_game_dialog.h"
#include "rules/move_generator.h"
#include "support/test_registry.h"

#include <QAccessible>
#include <QComboBox>
#include <QLineEdit>

using namespace shashki;
using namespace std::chrono_literals;
using test::OpenWindow;

/// Games played in the real window, by mouse and key.
class PlayingTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;
    static constexpr Strength endless{.kind = Strength::Kind::Depth, .depth = Strength::greatestDepth};

private slots:
    void init() { OpenWindow::forgetUserFiles(); }

    void aWholeGameAgainstTheComputer() {
        OpenWindow app;
        app.controller.start(
            {.strength = {.kind = Strength::Kind::Depth, .depth = 4}, .drawRules = DrawRules::Counted});
        Random random(3);
        while (!app.controller.game().ending) {
            const Position position = app.board.position();
            const MoveList moves = legalMoves(position);
            const Move move = moves[random.below(moves.size())];
            const int ply = app.controller.game().line.plies();
            if (random.chance(0.5))
                test::clickMove(app.board, move);
            else
                OpenWindow::typeMove(test::text(position, move));
            QCOMPARE(app.controller.game().line.positionAt(ply + 1), position.after(move));
            QVERIFY(QTest::qWaitFor([&] { return !app.controller.isThinking(); }, patience));
        }
        QVERIFY(app.says("The computer wins"));
        QVERIFY(app.says(app.board.position().own().empty() ? "White has no pieces left."
                                                            : "White has no move left."));
        QVERIFY(!QApplication::activeModalWidget());
        QCOMPARE(std::ssize(app.play.stage().strip(Side::Black).state().captured),
                 12 - app.board.position().pieces(Side::White).count());
        app.clickButton("Play again");
        QCOMPARE(app.board.position(), Position::start());
    }

    void bothCapturesWithTheSameEndsCanBePlayedAndSurviveARestart() {
        for (const auto& [via, move] : {std::pair{"b4", "f8:b4:d2:h6"}, std::pair{"a3", "f8:a3:c1:h6"}}) {
            {
                OpenWindow app;
                app.startTwoPeople("W:WKf8:Bb2,c3,c5,g5");
                test::click(app.board, "f8 h6");
                QVERIFY(app.says("Which way?"));
                test::click(app.board, via);
            }
            QCOMPARE(OpenWindow().moves(), move);
        }
    }

    void anAmbiguousTypedMoveNamesBoth() {
        OpenWindow app;
        app.startTwoPeople("W:WKf8:Bb2,c3,c5,g5");
        OpenWindow::typeMove("f8:h6");
        QVERIFY(app.says("f8:b4:d2:h6") && app.says("f8:a3:c1:h6"));
        QVERIFY(!app.board.isFlipped());
        OpenWindow::press(Qt::Key_Escape);
        QVERIFY(app.board.hasFocus() && !app.says("f8:b4:d2:h6"));
    }

    void aCaptureEndsOnItsStartSquare() {
        OpenWindow app;
        app.startTwoPeople("W:We1:Bd2,f2,d4,f4");
        test::click(app.board, "e1 g3 e5 c3 e1");
        QCOMPARE(test::fen(app.board.position()), "B:We1:B");
        QVERIFY(app.says("White wins"));
    }

    void aQuietMoveShowsThatACaptureIsCompulsoryAndWhere() {
        OpenWindow app;
        app.startTwoPeople("W:Wa1,e5:Bd4,h8");
        test::click(app.board, "a1 b2");
        QVERIFY(app.says("compulsory"));
        QCOMPARE(app.board.scene().marks.arrows.at(0).path,
                 (std::vector{test::square("e5"), test::square("c3")}));
    }

    void theCrownIsDrawnAtOnceAndTakenBackWithTheMove() {
        OpenWindow app;
        app.startTwoPeople("W:Wa1,d6:Bh4,Ke7");
        test::drag(app.board, "d6 f8");
        QCOMPARE(test::names(app.board.scene().position.kings(Side::White)), "f8");
        OpenWindow::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.board.scene().position, test::position("W:Wa1,d6:Bh4,Ke7"));
        app.clickButton("Redo");
        QCOMPARE(app.moves(), "d6:f8");
    }

    void takeBackWorksAfterAWinByBlocking() {
        OpenWindow app;
        app.controller.start({.start = test::position("W:WKe3:Bh2")});
        test::click(app.board, "e3 g1");
        QVERIFY(app.says("You win"));
        app.clickButton("Take back");
        QVERIFY(app.says("Your move") && app.board.isInteractive());
    }

    void aGameMayBeOverBeforeItBegins() {
        OpenWindow app;
        app.startTwoPeople("B:Wh2:Bg3,f4");
        QVERIFY(app.says("Black to move"));
        app.startTwoPeople("W:Wh2:Bg3,f4");
        QVERIFY(app.says("Black wins"));
        app.controller.start({.start = test::position("B:We5:B")});
        QVERIFY(app.says("You win"));
    }

    void keysAndTheListStepThroughTheGame() {
        OpenWindow app;
        app.startTwoPeople(test::fen(Position::start().passed()));
        test::click(app.board, "f6 e5 c3 d4 e5 c3");
        const Line line = app.controller.game().line;
        for (const auto& [key, ply] :
             {std::pair{Qt::Key_Left, 2}, {Qt::Key_Home, 0}, {Qt::Key_Right, 1}, {Qt::Key_End, 3}}) {
            OpenWindow::press(key);
            QCOMPARE(app.board.position(), line.positionAt(ply));
            QCOMPARE(app.board.isInteractive(), ply == 3);
        }
        NotationView& list = app.play.panel().moves();
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          std::ranges::find(list.words(), QString("c3-d4"), &TreeWord::text)->place.center());
        QCOMPARE(app.board.position(), line.positionAt(2));
        test::click(app.board, "a1");
        QCOMPARE(app.board.position(), line.position());
        const QAccessibleInterface* spoken = QAccessible::queryAccessibleInterface(&list);
        QAccessibleInterface* first = spoken->child(2);
        QCOMPARE(first->text(QAccessible::Name), "f6-e5");
        first->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QVERIFY(app.board.position() == line.positionAt(1) && first->state().selected);
        app.choose("notation=short");
        QCOMPARE(app.moves(), "… fe5 cd4 e:c3");
    }

    void theCursorTakesTheArrowKeysUntilEscape() {
        OpenWindow app;
        app.startTwoPeople("W:Wa3:Bh8");
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Return, Qt::Key_Up, Qt::Key_Return, Qt::Key_Left})
            OpenWindow::press(key);
        QCOMPARE(test::fen(app.board.position()), "B:Wb4:Bh8");
        OpenWindow::press(Qt::Key_Escape);
        OpenWindow::press(Qt::Key_Left);
        QCOMPARE(test::fen(app.board.position()), "W:Wa3:Bh8");
    }

    void theDialogRefusesABadFenAndRemembersTheRest() {
        {
            OpenWindow app;
            OpenWindow::press(Qt::Key_N, Qt::ControlModifier);
            for (const char* button : {"Two people", "10+5"})
                app.clickButton(button);
            app.clickButton("More choices");
            app.window.findChild<QComboBox*>("origin")->setCurrentText("A position (FEN)");
            auto* fen = app.window.findChild<QLineEdit*>("fen");
            QTest::keyClicks(fen, "W:Wa1:Bb7");
            app.clickButton("Start");
            QVERIFY(app.says("b7 is a light square"));
            QTest::keyClick(fen, Qt::Key_Backspace);
            QTest::keyClicks(fen, "8\r");
            QCOMPARE(test::fen(app.board.position()), "W:Wa1:Bb8");
            QCOMPARE(app.play.stage().strip(Side::Black).clockText(), "10:00");
        }
        OpenWindow app;
        app.clickButton("New game");
        const TimeControl rapid{10min, 5s};
        QCOMPARE(app.window.findChild<NewGameDialog*>()->setup(),
                 (GameSetup{.mode = PlayMode::TwoPeople, .clocks = {{{rapid, rapid}}}}));
    }

    void interruptions_data() {
        QTest::addColumn<bool>("inTheAir");
        QTest::addColumn<QString>("command");
        for (const char* command : {"new game", "take back", "close"}) {
            QTest::addRow("%s while the engine thinks", command) << false << command;
            QTest::addRow("%s with a piece in the air", command) << true << command;
        }
    }

    void interruptions() {
        QFETCH(bool, inTheAir);
        QFETCH(QString, command);
        auto app = std::make_unique<OpenWindow>();
        app->choose(inTheAir ? "animation=slow" : "animation=off");
        app->choose("bookStyle=off");
        app->controller.start({.strength = endless});
        test::click(app->board, "c3 d4");
        QTest::qWait(inTheAir ? 0 : 50);
        QCOMPARE(app->board.scene().lifted.has_value(), inTheAir);
        QVERIFY(app->controller.isThinking());

        if (command == "close") {
            QVERIFY(app->window.close());
            app.reset();
            app = std::make_unique<OpenWindow>();
            QCOMPARE(app->moves(), "c3-d4");
            OpenWindow::press(Qt::Key_Space);
            QTRY_VERIFY_WITH_TIMEOUT(app->says("Your move"), patience);
            return;
        }
        OpenWindow::press(command == "new game" ? Qt::Key_N : Qt::Key_Z, Qt::ControlModifier);
        if (command == "new game")
            app->clickButton("Start");
        QCOMPARE(app->board.scene().position, Position::start());
        // Time for the answer of the stopped search to arrive.
        QTest::qWait(100);
        QCOMPARE(app->moves(), "");
        QVERIFY(app->says("Your move") && !app->controller.isThinking());
    }

    void aPieceInTheHandIsLetGoWhenTheGameChanges() {
        OpenWindow app;
        app.startTwoPeople({});
        test::click(app.board, "c3 d4");
        QTest::mousePress(&app.board, Qt::LeftButton, {}, test::pointOf(app.board, test::square("b6")));
        QTest::mouseMove(&app.board, test::pointOf(app.board, test::square("a5")));
        QVERIFY(app.board.scene().lifted);
        OpenWindow::press(Qt::Key_Z, Qt::ControlModifier);
        QTest::mouseRelease(&app.board, Qt::LeftButton, {}, test::pointOf(app.board, test::square("a5")));
        QCOMPARE(app.board.scene().position, Position::start());
    }
};

SHASHKI_TEST(PlayingTest);
#include "playing_test.moc"
