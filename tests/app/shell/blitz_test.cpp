#include "open_window.h"
#include "pdn/pdn_writer.h"
#include "support/test_registry.h"

using namespace shashki;
using test::OpenWindow;

class BlitzTest : public QObject {
    Q_OBJECT

    static constexpr TimeControl threePlusTwo{std::chrono::minutes(3), std::chrono::seconds(2)};

    /// After h2-g3 Black has to take, and White then has to take back.
    static void startForcedLine(OpenWindow& app) {
        app.controller.start({.start = test::line("W:Wa1,c3,d4,e3,h2:Bh4,h6,h8,b8").start()});
        test::click(app.board, "h2 g3");
        QVERIFY(app.controller.isThinking());
    }

private slots:
    void init() { OpenWindow::forgetUserFiles(); }

    void aPremoveIsPlayedAtOnce() {
        for (const bool dragged : {false, true}) {
            OpenWindow app;
            startForcedLine(app);
            if (dragged)
                test::drag(app.board, "e3 g1");
            else
                test::click(app.board, "e3 g1");
            QCOMPARE(app.board.marks().arrows.size(), 1U);
            QTRY_VERIFY_WITH_TIMEOUT(app.controller.game().line.plies() >= 2, 60'000);
            QVERIFY2(app.moves().startsWith("h2-g3 h4:f2 e3:g1"), qPrintable(app.moves()));
        }
    }

    void anIllegalOrCancelledPremoveIsDropped() {
        for (const bool cancelled : {false, true}) {
            OpenWindow app;
            startForcedLine(app);
            test::click(app.board, cancelled ? "e3 g1" : "c3 b4");
            if (cancelled)
                QTest::mouseClick(&app.board, Qt::RightButton);
            QTRY_VERIFY_WITH_TIMEOUT(app.controller.isPersonToMove(), 60'000);
            QCOMPARE(app.moves(), "h2-g3 h4:f2");
            QVERIFY(app.board.marks().arrows.empty());
        }
    }

    void theTimesAreSavedAndShown() {
        OpenWindow app;
        app.controller.start({.mode = PlayMode::TwoPeople, .clocks = {{{threePlusTwo, threePlusTwo}}}});
        test::click(app.board, "c3 d4");
        QVERIFY(app.says("Time control: 3 min + 2 s"));
        const QString text = QString::fromStdString(writePdn(app.play.record()));
        QVERIFY2(text.contains("[TimeControl \"180+2\"]"), qPrintable(text));
        QVERIFY2(text.contains("1. c3-d4 {[%clk 0:03:02] [%emt 0:00:00]}"), qPrintable(text));
        app.choose("analyse-game");
        QCOMPARE(app.places.analysis.stage().strip(Side::White).clockText(), "03:02");
    }

    void aSeriousGameOnTheClockHasNoPause() {
        {
            OpenWindow app;
            app.controller.start({.mode = PlayMode::TwoPeople,
                                  .clocks = {{{threePlusTwo, threePlusTwo}}},
                                  .help = Help::None});
            test::click(app.board, "c3 d4");
            QVERIFY(!app.command("pause")->isEnabled());
            app.controller.setPaused(true);
            QVERIFY(app.controller.clock().running());
        }
        const OpenWindow restarted;
        restarted.clickButton("Continue");
        QVERIFY(restarted.controller.clock().running());
        QVERIFY(restarted.controller.game().helped);
        QVERIFY(restarted.says("A serious game that was interrupted"));
    }

    void aHintIsNotForgottenAfterEscOrARestart() {
        {
            OpenWindow app;
            app.controller.start({});
            app.choose("hint");
            QTRY_VERIFY_WITH_TIMEOUT(app.controller.hint(), 60'000);
            app.board.setFocus();
            OpenWindow::press(Qt::Key_Escape);
            QVERIFY(app.controller.hint() && app.controller.game().helped);
        }
        const OpenWindow restarted;
        test::click(restarted.board, "c3 d4");
        restarted.controller.resign();
        QTRY_VERIFY(restarted.says("Counted as a game with help."));
    }
};

SHASHKI_TEST(BlitzTest);
#include "blitz_test.moc"
