#include "common/actions.h"
#include "open_window.h"
#include "support/test_registry.h"
#include "wording/wording.h"

using namespace shashki;
using namespace std::chrono_literals;
using test::OpenWindow;

/// A place that only counts what the window does to it.
class CountingPlace : public Place {
public:
    explicit CountingPlace(AppContext& context) : stage_(context) {}

    QString title() const override { return "Counting"; }
    Stage& stage() override { return stage_; }
    QWidget& panel() override { return panel_; }
    QList<QAction*> actions(Menu menu) const override {
        return menu == Menu::Edit ? QList{count_} : QList<QAction*>();
    }
    void setShown(bool now) override { shown = now; }
    bool prepareToClose() override { return keyPresses == 0; }

    bool shown = false;
    int keyPresses = 0;

private:
    Stage stage_;
    QWidget panel_;
    QAction* count_ =
        makeAction(this, {"count", [] { return QString("Count"); }, {Qt::Key_K}}, [this] { ++keyPresses; });
};

class MainWindowTest : public QObject {
    Q_OBJECT

    static QString savedGamePath() { return dataFolder() + "/open/play-1.json"; }

private slots:
    void init() { OpenWindow::forgetUserFiles(); }

    void theFirstStartIsReadyToPlay() {
        const OpenWindow app;
        QVERIFY(app.board.isInteractive() && app.board.hasFocus());
        QVERIFY(!QApplication::activeModalWidget());
        QVERIFY(app.context.notices.waiting().empty());
    }

    void placesTakeTurnsWithTheirKeys() {
        AppContext context;
        Places places;
        places.push_back(std::make_unique<PlayPlace>(context));
        places.push_back(std::make_unique<CountingPlace>(context));
        MainWindow window(context, std::move(places));
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        auto& second = *window.place<CountingPlace>();

        OpenWindow::press(Qt::Key_K);
        OpenWindow::press(Qt::Key_2, Qt::ControlModifier);
        OpenWindow::press(Qt::Key_K);
        OpenWindow::press(Qt::Key_F);
        QVERIFY(second.shown && second.panel().isVisible() && second.stage().board().isFlipped());
        QCOMPARE(second.keyPresses, 1);
        QVERIFY(!window.place<PlayPlace>()->stage().board().isFlipped());
        OpenWindow::press(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(!second.shown);
        QVERIFY(!window.close());
    }

    void theSwitcherIsHiddenWhileThereIsOnePlace() {
        AppContext context;
        Places places;
        places.push_back(std::make_unique<CountingPlace>(context));
        const MainWindow window(context, std::move(places));
        QVERIFY(window.findChild<QWidget*>("places")->isHidden());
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
        QTest::sendKeyEvent(QTest::Click, &app.board, static_cast<Qt::Key>(u'А'), QString("а"), {});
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
        {
            OpenWindow app;
            app.controller.start(
                {.mode = PlayMode::TwoPeople, .clocks = {{{TimeControl{3min, 2s}, TimeControl{5min}}}}});
            test::click(app.board, "c3 d4");
            // A killed program leaves the file as it is now.
            QVERIFY(QFile::copy(savedGamePath(), savedGamePath() + ".then"));
        }
        QVERIFY(QFile::remove(savedGamePath()) && QFile::rename(savedGamePath() + ".then", savedGamePath()));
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
        QVERIFY(SavedFile(savedGamePath(), 1, {}).write({{"moves", "<b>none</b>"}}));
        const OpenWindow app;
        QTRY_VERIFY(app.says("play-1.damaged-1.json"));
        QVERIFY(app.board.isInteractive());
        app.clickButton("Dismiss");
        QVERIFY(!app.says("damaged"));
    }

    void aFailedWriteIsShownAndTheGameGoesOn() {
        OpenWindow app;
        app.startTwoPeople({});
        QVERIFY(QDir(dataFolder() + "/open").removeRecursively());
        QFile obstacle(dataFolder() + "/open");
        QVERIFY(obstacle.open(QIODevice::WriteOnly));
        test::click(app.board, "c3 d4 b6 a5");
        QVERIFY(obstacle.remove());
        QTRY_VERIFY(app.says("Cannot save"));
        QCOMPARE(app.context.notices.waiting().size(), 1);
        QCOMPARE(app.moves(), "c3-d4 b6-a5");
    }
};

SHASHKI_TEST(MainWindowTest);
#include "main_window_test.moc"
