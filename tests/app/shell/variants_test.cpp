#include "library/my_games.h"
#include "open_window.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

/// Brazilian draughts and giveaway in the real window.
class VariantsTest : public QObject {
    Q_OBJECT

    using OpenWindow = test::OpenWindow;

    static void choose(const OpenWindow& app, Variant variant) {
        app.window.currentPlace().stage().badge().menu()->actions().at(static_cast<int>(variant))->trigger();
    }

private slots:
    void init() { OpenWindow::forgetUserFiles(); }

    void aGameOfGiveawayIsChosenKeptAndCountedApart() {
        {
            OpenWindow app;
            choose(app, Variant::Giveaway);
            app.clickButton("Start");
            QCOMPARE(app.play.stage().badge().text(), "Giveaway");
            app.controller.play(test::move(app.board.position(), "cd4"));
        }
        OpenWindow app;
        QCOMPARE(app.controller.game().line.variant(), Variant::Giveaway);
        QCOMPARE(app.play.stage().badge().text(), "Giveaway");
        app.controller.resign();
        QVERIFY(app.context.storage.flush().empty());
        QVERIFY(test::stateText("player/first/results/giveaway").contains("lost"));
        QTRY_VERIFY(test::bytesOf(myGamesPath()).contains(R"([Variant "Giveaway"])"));
    }

    void whoeverHasNoPiecesWinsAtGiveaway() {
        OpenWindow app;
        app.controller.start(
            {.mode = PlayMode::TwoPeople, .start = test::position("B:Wd4:Be5", Variant::Giveaway)});
        app.controller.play(test::move(app.board.position(), "e5:c3"));
        QVERIFY(app.says("White wins") && app.says("White has no pieces left."));
    }

    void aShorterCaptureIsRefusedAndTheLongestShown() {
        OpenWindow app;
        const Position start = test::position("W:Wa3,h6:Bb4,b6,g7", Variant::Brazilian);
        app.controller.start({.mode = PlayMode::TwoPeople, .start = start});
        MoveEntry entry(start);
        QVERIFY(!entry.pick(squareAt(7, 5).value()));
        QCOMPARE(entry.prompt(), MoveEntry::Prompt::MustCaptureMost);
        QCOMPARE(entry.scene().marks.arrows.size(), 1U);
        QCOMPARE(entry.scene().capturers.count(), 1);
        OpenWindow::typeMove("h6:f8");
        QVERIFY(app.says("takes most pieces is compulsory (a3:c5:a7)"));
    }

    void eachTabOfAnalyseHasItsRules() {
        {
            OpenWindow app;
            app.window.openFen("W:Wb6:Bc7,e7");
            choose(app, Variant::Brazilian);
            OpenWindow::typeMove("b6:f6");
            QCOMPARE(test::fen(app.places.analysis.document().position()), "B:Wf6:B");
        }
        OpenWindow app;
        QCOMPARE(app.places.analysis.stage().badge().text(), "Brazilian draughts");
        app.places.analysis.tabs().show(0);
        QCOMPARE(app.places.analysis.stage().badge().text(), "Russian draughts");
    }

    void booksFollowTheVariant() {
        OpenWindow app;
        app.window.showPlace(app.places.books);
        choose(app, Variant::Brazilian);
        app.choose("show-ballots");
        QTRY_VERIFY_WITH_TIMEOUT(app.says("725 official ballots that Brazilian events use"), 60'000);
        app.choose("draw-lot");
        QCOMPARE(app.places.books.stage().board().position().variant(), Variant::Brazilian);
    }

    void firstStepsHasALessonForEach() {
        OpenWindow app;
        app.window.showFirstSteps(Variant::Brazilian);
        const auto command = [&](const char* name) { return app.places.training.findChild<QAction*>(name); };
        for (const char* move : {"a3:e7", "b6:f6", "cd4", "cd4"}) {
            QVERIFY(!command("play-a-game")->isEnabled());
            OpenWindow::typeMove(move);
            QTRY_VERIFY(app.places.training.controller().session().isOver());
            command(command("next-variant")->isEnabled() ? "next-variant" : "next-exercise")->trigger();
        }
        command("play-a-game")->trigger();
        QCOMPARE(app.controller.game().line.variant(), Variant::Giveaway);
    }
};

SHASHKI_TEST(VariantsTest);
#include "variants_test.moc"
