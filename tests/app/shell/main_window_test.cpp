#include "open_window.h"
#include "pdn/pdn_writer.h"
#include "pdn/strict_reader.h"
#include "support/test_registry.h"
#include "widgets/notice_bar.h"
#include "wording/wording.h"

#include <QMimeData>

using namespace shashki;
using namespace std::chrono_literals;
using test::OpenWindow;

class MainWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { OpenWindow::forgetUserFiles(); }

    void aNoticeCoversNothingAndStaysBehindOnceSeen() {
        OpenWindow app;
        app.window.resize(1366, 700);
        Notices& notices = app.context.notices;
        const auto* bar = app.window.findChild<NoticeBar*>();
        const auto covers = [&](const QWidget& part) {
            return bar->geometry().intersects({part.mapTo(&app.window, QPoint()), part.size()});
        };
        notices.postProblem("The disk is full.", "disk");
        notices.markLatestSeen();
        for (const QString& text : {QString("Short."), QString("A long story. ").repeated(20)}) {
            notices.postProblem(text);
            QTRY_VERIFY(bar->isVisible() && !covers(app.play.stage()) && !covers(app.play.panel()));
        }
        notices.markLatestSeen();
        app.choose("place-2");
        QCOMPARE(notices.waiting().size(), 2);
        QVERIFY(app.says("Short."));

        app.window.resize(1080, 700);
        QCoreApplication::processEvents();
        notices.post({.text = QString("A question. ").repeated(8),
                      .offer = "A rather long answer",
                      .refusal = "And another one"});
        const auto* text = bar->findChild<QLabel*>();
        QTRY_VERIFY(text->width() > bar->width() / 2 &&
                    text->heightForWidth(text->width()) <= text->height());
    }

    void theFirstStartIsReadyToPlay() {
        const OpenWindow app;
        QVERIFY(app.board.isInteractive() && app.board.hasFocus());
        QVERIFY(!QApplication::activeModalWidget());
        QVERIFY(app.context.notices.waiting().empty());
    }

    void placesTakeTurnsWithTheirKeys() {
        OpenWindow app;
        AnalysisPlace& analysis = app.places.analysis;
        OpenWindow::press(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(analysis.engine().toggle()->isChecked());
        OpenWindow::press(Qt::Key_2, Qt::ControlModifier);
        OpenWindow::press(Qt::Key_L, Qt::ControlModifier);
        OpenWindow::press(Qt::Key_B, Qt::ControlModifier);
        QVERIFY(analysis.panel().isVisible());
        QVERIFY(!analysis.engine().toggle()->isChecked());
        QVERIFY(analysis.stage().board().isFlipped());
        QVERIFY(!app.board.isFlipped());
        OpenWindow::press(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(!analysis.panel().isVisible());
    }

    void aDroppedFileOpensInAnalysis() {
        const QTemporaryDir folder;
        OpenWindow app;
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(
            test::writeFile(folder.filePath("партия.pdn"), "[White \"Dropped\"] 1. cd4 *"))});
        QDragEnterEvent enter({}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent drop({}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&app.window, &enter);
        QCoreApplication::sendEvent(&app.window, &drop);
        AnalysisPlace& analysis = app.places.analysis;
        QCOMPARE(&app.window.currentPlace(), &analysis);
        QTRY_COMPARE(analysis.document().record().tags.value("White"), "Dropped");
    }

    void everyMoveFollowsTheNotation() {
        OpenWindow app;
        app.startTwoPeople("W:WKe3:Bh2");
        app.controller.askForHint();
        QTRY_VERIFY_WITH_TIMEOUT(app.says("Hint: e3-g1"), 60'000);
        app.choose("notation=short");
        QVERIFY(app.says("Hint: eg1"));
        app.controller.start({.mode = PlayMode::TwoPeople,
                              .help = Help::Coach,
                              .start = test::position("W:Wa1,c3,e3:Bc5,e5,d6,f6")});
        test::click(app.board, "a1 b2");
        QTRY_VERIFY_WITH_TIMEOUT(!app.controller.isThinking(), 60'000);
        QVERIFY(app.says("ab2"));
    }

    void aGameIsAnalysedUnderItsOwnDrawRules() {
        OpenWindow app;
        AnalysisPlace& analysis = app.places.analysis;
        GameSetup setup{.mode = PlayMode::TwoPeople, .drawRules = DrawRules::RepetitionOnly};
        setup.setOpening(test::line(
            "W:WKa1,Kc1:BKb8", "c1-d2 b8-a7 d2-e1 a7-b8 e1-h4 b8-h2 h4-d8 h2-g1 d8-a5 g1-a7 a5-b4 a7-b8"));
        QVERIFY(arbitrate(setup.opening(), DrawRules::Counted, nullptr).isOver());
        for (const DrawRules rules : {DrawRules::RepetitionOnly, DrawRules::Counted}) {
            setup.drawRules = rules;
            app.controller.start(setup);
            app.play.findChild<QAction*>("analyse-game")->trigger();
            QCOMPARE(analysis.engine().analysis().ruling().isOver(), rules == DrawRules::Counted);
            QCOMPARE(analysis.review().options().drawRules, rules);
            QCOMPARE(drawRulesOf(readPdn(writePdn(analysis.namedRecord()))->tags), rules);
        }
    }

    void theLanguageChangesInPlace() {
        const OpenWindow app;
        QCOMPARE(scoreText(Score::winIn(1), Side::White), "White wins in 1");
        app.choose("language=ru");
        QVERIFY(app.says("Ваш ход"));
        QCOMPARE(app.window.windowTitle(), "Шашки");
        QCOMPARE(app.play.stage().strip(Side::White).state().name, "Вы");
        QCOMPARE(scoreText(Score::winIn(5), Side::White), "Белые выигрывают в 3 хода");
        app.clickButton("Сдаться");
        app.choose("language=en");
        QVERIFY(app.says("White resigned."));
    }

    void letterKeysWorkUnderTheRussianLayout() {
        const OpenWindow app;
        QTest::sendKeyEvent(QTest::Click, &app.board, static_cast<Qt::Key>(u'И'), QString("и"),
                            Qt::ControlModifier);
        QVERIFY(app.board.isFlipped());
        OpenWindow::press(Qt::Key_Period);
        QCOMPARE(QApplication::focusWidget()->objectName(), "typedMove");
    }

    void theLookIsRemembered() {
        {
            const OpenWindow app;
            app.choose("appearance=dark");
            app.choose("boardTheme=slate");
        }
        const OpenWindow app;
        QCOMPARE(app.board.theme(), BoardTheme::Slate);
        QVERIFY(app.window.palette().window().color().lightness() < 64);
    }

    void itFitsASmallScreenInRussian() {
        const OpenWindow app;
        app.choose("language=ru");
        QCOMPARE(app.window.minimumSizeHint().boundedTo({1024, 560}), app.window.minimumSizeHint());
    }

    void aGameOnTheClockComesBackPausedAfterACrash() {
        QByteArray atTheKill;
        {
            OpenWindow app;
            app.controller.start(
                {.mode = PlayMode::TwoPeople, .clocks = {{{TimeControl{3min, 2s}, TimeControl{5min}}}}});
            test::click(app.board, "c3 d4");
            QTRY_VERIFY(test::stateText("play/").contains("c3-d4"));
            atTheKill = test::stateAsItIs();
        }
        test::writeFile(statePath(), atTheKill);
        const OpenWindow app;
        QCOMPARE(app.moves(), "c3-d4");
        QCOMPARE(app.play.stage().strip(Side::White).clockText(), "03:02");
        QVERIFY(app.says("Paused"));
        app.clickButton("Continue");
        QCOMPARE(app.controller.clock().running(), Side::Black);
    }

    void twoWindowsEachGetTheirGameBack() {
        {
            OpenWindow first;
            OpenWindow second;
            first.startTwoPeople("W:Wa1:Bb8");
            second.startTwoPeople("W:Wc1:Bd8");
        }
        const OpenWindow first;
        const OpenWindow second;
        QCOMPARE((QSet{test::fen(first.board.position()), test::fen(second.board.position())}),
                 (QSet<QString>{"W:Wa1:Bb8", "W:Wc1:Bd8"}));
    }

    void aSenselessSavedGameIsSetAsideAndReported() {
        test::putState("play/1", R"({"moves": "<b>none</b>"})");
        const OpenWindow app;
        QTRY_VERIFY(app.says("“play/1”"));
        QVERIFY(app.board.isInteractive());
        app.clickButton("Dismiss");
        QVERIFY(!app.says("damaged"));
    }

    void aFailedWriteIsShownAndTheGameGoesOn() {
        OpenWindow app;
        app.startTwoPeople({});
        app.context.storage.flush();
        const test::BrokenState broken;
        test::click(app.board, "c3 d4 b6 a5");
        QTRY_VERIFY_WITH_TIMEOUT(app.says("Cannot save"), 20'000);
        test::BrokenState::mend();
        QVERIFY(app.window.close());
        QVERIFY(app.context.notices.waiting().empty());
        QVERIFY(test::stateText("play/").contains("b6-a5"));
        QCOMPARE(app.moves(), "c3-d4 b6-a5");
    }
};

SHASHKI_TEST(MainWindowTest);
#include "main_window_test.moc"
