#include "open_analysis.h"
#include "support/base_games.h"
#include "support/test_registry.h"

using namespace shashki;
using test::OpenAnalysis;

/// A tournament player prepares for an opponent.
class PreparingTest : public QObject {
    Q_OBJECT

    static constexpr const char* repertoire =
        "[Event \"Repertoire\"] 1. c3-d4 {в центр} d6-c5 (1... f6-g5 2. g3-h4) 2. b2-c3 *";

    static void clickMove(const OpenAnalysis& app, int row) {
        auto& moves = app.part<MoveTable>();
        QTest::mouseClick(moves.viewport(), Qt::LeftButton, {},
                          moves.visualItemRect(moves.item(row)).center());
    }

    void openBase(OpenAnalysis& app) const {
        app.window.resize(1920, 1040);
        app.window.openFile(base_);
        QTRY_COMPARE(app.part<GameListView>().games().size(), 3);
    }

    QTemporaryDir folder_;
    QString base_ = folder_.filePath("rivals.pdn");

private slots:
    void init() {
        OpenAnalysis::forgetUserFiles();
        test::writeFile(base_, "[White \"Rival\"][Black \"A & B\"] 1. gh4 ba5 1-0\n[White \"Rival\"] 1. gh4 "
                               "fe5 0-1\n[White \"Other\"] 1. ab4 1-1\n");
    }

    void aWideWindowShowsTheSectionBesideTheNotationAndRemembersItsDividers() {
        int dragged = 0;
        {
            OpenAnalysis app;
            openBase(app);
            using enum AnalysisPanel::Section;
            const std::map<AnalysisPanel::Section, QList<const QWidget*>> sections{
                {Review, {&app.part<ReviewPanel>(), &app.part<MoveTable>()}},
                {Explorer, {&app.part<MoveTable>(), &app.part<GameListView>()}},
                {Games, {&app.part<GameListView>()}}};
            for (const auto& [section, parts] : sections) {
                app.part<AnalysisPanel>().showSection(section);
                for (const QWidget* part :
                     parts + QList<const QWidget*>{&app.place.engine(), &app.part<NotationView>()})
                    QVERIFY2(part->isVisible(), part->metaObject()->className());
            }
            QVERIFY(app.place.stage().width() + app.place.panel().width() > 1860);
            QSplitterHandle* divider = app.window.findChild<QSplitter*>("place-view")->handle(1);
            const int before = app.place.panel().width();
            QTest::mousePress(divider, Qt::LeftButton, {}, {4, 100});
            QTest::mouseMove(divider, {-96, 100});
            QTest::mouseRelease(divider, Qt::LeftButton, {}, {4, 100});
            dragged = app.place.panel().width();
            QCOMPARE(dragged, before + 100);
        }
        OpenAnalysis app;
        app.window.resize(1920, 1040);
        QTRY_COMPARE(app.place.panel().width(), dragged);
        QCOMPARE(app.part<AnalysisPanel>().section(), AnalysisPanel::Section::Games);
    }

    void aLaptopHasRoomForTheNotationAndSixTabs() {
        OpenAnalysis app;
        app.window.resize(1366, 700);
        QTRY_VERIFY_WITH_TIMEOUT(app.context.shelf.isReady(), 60'000);
        for (const char* text : {"[White \"Блиндер Б.\"][Black \"Романов В.Н.\"] 1. ab4 *",
                                 "W:Wa3,c3,f4:Bc5,d6", "[Date \"1950\"] 1. cd4 ba5 2. dc5 db4 3. ac5 *",
                                 repertoire, "B:Wa3:Bc5,d6", "[Event \"Чемпионат\"] 1. gh4 *"})
            OpenAnalysis::paste(text);
        app.part<AnalysisPanel>().showSection(AnalysisPanel::Section::Review);
        const QTabBar& tabs = app.part<TabRow>().bar();
        QCOMPARE(tabs.tabText(0), "Блиндер – Романов");
        QCOMPARE(tabs.tabText(1), "Position, 3 against 2");
        QCOMPARE(tabs.tabText(2), "Stake");
        QTRY_VERIFY(tabs.rect().contains(tabs.tabRect(0) | tabs.tabRect(5)));
        QVERIFY(app.place.engine().isVisible() && app.part<ReviewPanel>().isVisible());
        QTRY_VERIFY(app.part<NotationView>().height() >= 14 * app.part<NotationView>().rowHeight());
    }

    void aMoveIsTypedWhileAListHasTheKeyboard() {
        OpenAnalysis app;
        openBase(app);
        app.place.panel().findChild<QAbstractButton*>("more-filters")->click();
        auto* results = app.place.panel().findChild<QComboBox*>("result");
        const auto type = [](QWidget& list, const QString& move) {
            list.setFocus();
            for (const QChar letter : move)
                QTest::keyClicks(QApplication::focusWidget(), letter);
        };
        type(*results, "ab4");
        type(app.part<GameListView>(), "ba5");
        QVERIFY(app.view.position() == test::line({}, "ab4 ba5").position());
        QCOMPARE(results->currentIndex(), 0);
    }

    void eachTabHasItsUndoAndAllComeBack() {
        {
            OpenAnalysis app;
            OpenAnalysis::paste(repertoire);
            test::click(app.view, "f6 g5");
            openBase(app);
            emit app.part<GameListView>().activated(app.part<GameListView>().model()->index(0, 0));
            QCOMPARE(app.window.windowTitle(), "Rival – A & B — rivals.pdn — Shashki");
            app.choose("flip");
            QVERIFY(!app.document.canUndo());
            app.choose("previous-tab");
            QCOMPARE(app.window.windowTitle(), "Repertoire* — Shashki");
            QVERIFY(app.document.canUndo());
            QVERIFY(!app.view.isFlipped());
        }
        OpenAnalysis app;
        QVERIFY(app.written().endsWith("2. b2-c3 f6-g5"));
        QCOMPARE(app.part<TabRow>().bar().tabText(1), "Rival – A && B");
        app.choose("next-tab");
        QVERIFY(app.view.isFlipped());
        test::click(app.view, "a3 b4");
        app.choose("save");
        QTRY_VERIFY(!app.document.isModified());
        QCOMPARE(test::gamesIn(base_)->size(), 3);
        app.window.resize(1920, 1040);
        QTRY_COMPARE(app.part<GameListView>().games().size(), 3);
    }

    void walkingThroughTheMovesIsNotAnEdit() {
        OpenAnalysis app;
        OpenAnalysis::paste(repertoire);
        OpenAnalysis::press(Qt::Key_Home);
        QTRY_VERIFY_WITH_TIMEOUT(app.context.shelf.isReady(), 60'000);
        openBase(app);
        app.part<AnalysisPanel>().showSection(AnalysisPanel::Section::Explorer);
        const GameRecord before = app.document.record();
        auto& moves = app.part<MoveTable>();
        app.place.panel().findChild<QLineEdit*>("player")->setText("rival");
        QTRY_VERIFY(moves.rows().size() > 1 && moves.rows()[0].tally.games > 0 &&
                    moves.rows()[1].tally.games == 0);
        QCOMPARE(moves.rows().front().text, "g3-h4");
        QVERIFY(moves.rows().front().tally == (GameTally{2, 1, 0, 1}));
        QVERIFY(!moves.rows().front().score.isEmpty());

        clickMove(app, 0);
        QTRY_COMPARE(moves.rows().front().text, "b6-a5");
        clickMove(app, 0);
        QVERIFY(app.view.position() == test::line({}, "gh4 ba5").position());
        QVERIFY(app.document.record() == before);
        QVERIFY(!app.document.isModified());
        app.choose("first");
        QVERIFY(app.document.tree() == before.tree);

        QTRY_COMPARE(moves.rows().front().text, "g3-h4");
        clickMove(app, 0);
        app.choose("keep-walk");
        QVERIFY(app.written().contains("(1. g3-h4)"));
        app.document.undo();
        QVERIFY(app.document.record() == before);
    }

    void aDrillWantsThePreparedMove() {
        OpenAnalysis app;
        QTRY_VERIFY_WITH_TIMEOUT(app.context.shelf.isReady(), 60'000);
        TrainingController& trainer = app.places.training.controller();
        ExerciseSession& session = trainer.session();
        session.setPause({});
        OpenAnalysis::paste(repertoire);
        OpenAnalysis::press(Qt::Key_Home);
        app.clickButton("Drill this");
        QCOMPARE(&app.window.currentPlace(), &app.places.training);
        QCOMPARE(trainer.list().at(0).title.text(), "Repertoire: Main line");
        QCOMPARE(QString(trainer.list().at(1).title.text()).replace(QChar::Nbsp, ' '),
                 "Repertoire: 1… f6-g5");

        BoardWidget& board = app.places.training.stage().board();
        test::click(board, "c3 b4");
        QTRY_VERIFY_WITH_TIMEOUT(session.takesMoves(), 60'000);
        QVERIFY(app.says("c3-b4 is a sound move, but not the one that you prepared."));
        test::click(board, "c3 d4");
        QTRY_VERIFY(session.takesMoves());
        QVERIFY(taskStatus(session, Notation::Full).note.endsWith("c3-d4: в центр"));
        test::click(board, "b2 c3");
        QTRY_VERIFY(session.isOver());
        QVERIFY(!trainer.record().hasSolved(session.exercise().id));
    }
};

SHASHKI_TEST(PreparingTest);
#include "preparing_test.moc"
