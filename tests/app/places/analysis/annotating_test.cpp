#include "open_analysis.h"
#include "review/solution_dialog.h"
#include "share/print_words.h"
#include "support/base_games.h"
#include "support/test_registry.h"

#include <QPushButton>

using namespace shashki;
using test::OpenAnalysis;

/// A game is entered from a score sheet, mended, annotated and saved.
class AnnotatingTest : public QObject {
    Q_OBJECT

    static void type(const QString& text) {
        for (const QChar letter : text)
            QTest::keyClick(QApplication::focusWidget(), letter.toLatin1());
    }

private slots:
    void init() {
        OpenAnalysis::forgetUserFiles();
        QFile::remove(myGamesPath());
    }

    void movesAreJustTyped_data() {
        QTest::addColumn<QString>("typed");
        for (const char* typed :
             {"cd4 ba5 dc5 db4 ac5", "cd4ba5dc5d:b4a:c5", "1. c3-d4  b6-a5 2.d4-c5 d6xb4 3. a3:c5 ",
              "22-18 9-13 18-14 10x17 21x14\r"})
            QTest::newRow(typed) << typed;
    }
    void movesAreJustTyped() {
        QFETCH(QString, typed);
        const OpenAnalysis app;
        type(typed);
        QCOMPARE(app.written(), "1. c3-d4 b6-a5 2. d4-c5 d6:b4 3. a3:c5");
    }

    void aWrongMoveStaysInTheFieldAndMarksStillWork() {
        const OpenAnalysis app;
        type("cd4! bb5 dc5 ");
        QCOMPARE(app.written(), "1. c3-d4!");
        QCOMPARE(QApplication::focusWidget()->property("text"), "bb5 dc5 ");
    }

    void noShortcutIsALetterOrADigit() {
        const OpenAnalysis app;
        for (const QAction* action : app.window.findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                const bool isPlain = (keys[0].keyboardModifiers() & ~Qt::ShiftModifier) == Qt::NoModifier;
                QVERIFY2(!isPlain || !QChar::isLetterOrNumber(static_cast<char32_t>(keys[0].key())),
                         qPrintable(action->objectName()));
            }
        }
    }

    void aReplacedMoveKeepsTheRestWhileItIsLegal() {
        const OpenAnalysis app;
        OpenAnalysis::paste("1. cd4 ba5 2. gh4 {note f6-g5} fg5 3. h:f6 g:e5:c3");
        app.document.goTo(app.place.review().mainLine()[1]);
        app.choose("replace-move");
        type("bc5 ");
        QCOMPARE(app.written(),
                 "1. c3-d4 b6-c5 (1... b6-a5 2. g3-h4 {note f6-g5} 2... f6-g5 3. h4:f6 g7:e5:c3)");
        QVERIFY(app.says("2. g3-h4 is no longer legal"));
        QVERIFY2(app.printed().contains("note f6-\u2060g5"), "a line may end inside a move");

        app.document.undo();
        app.document.goTo(app.place.review().mainLine()[1]);
        app.choose("replace-move");
        type("dc5");
        QCOMPARE(app.written(), "1. c3-d4 d6-c5 2. g3-h4 {note f6-g5} 2... f6-g5 3. h4:f6 g7:e5:c3");
    }

    void signsAreShownSavedAndPrinted() {
        const OpenAnalysis app;
        type("cd4");
        for (const char* sign : {"sign±", "sign□", "sign⩲"})
            app.choose(sign);
        QCOMPARE(app.written(), "1. c3-d4 $7 $14");
        QCOMPARE(printedMove(app.document.tree(), app.document.current(), Notation::Full, true)
                     .replace(QChar::Nbsp, ' '),
                 "1. c3-d4 □ ⩲");
    }

    void anEngineLineIsCopiedAndKeptWithItsScoreAndDepth() {
        const OpenAnalysis app;
        QTRY_VERIFY_WITH_TIMEOUT(app.engine.evaluation().search.depth >= 10, 60'000);
        const QList<QRect> places = app.part<LinesView>().movePlaces(0);
        QVERIFY(places.back().top() > places.front().top());
        app.choose("copy-lines");
        const QRegularExpression line(R"(^1\. [a-h][1-8]-.* \{[-+]?\d\.\d\d, depth \d+\}$)");
        const QString copied = QGuiApplication::clipboard()->text().section('\n', 0, 0);
        QVERIFY2(copied.contains(line), qPrintable(copied));
        app.choose("keep-line");
        QCOMPARE(app.written(), copied);
        QCOMPARE(app.document.current(), NodeId::Root);
    }

    void aPlayedGameIsUpdatedAndNotDoubled() {
        OpenAnalysis app;
        app.window.showPlace(app.play);
        app.controller.start(
            {.mode = PlayMode::TwoPeople,
             .clocks = {{{TimeControl{std::chrono::minutes(3)}, TimeControl{std::chrono::minutes(3)}}}}});
        test::click(app.board, "c3 d4 d6 c5 e3 f4");
        app.clickButton("Resign");
        QTRY_VERIFY(test::bytesOf(myGamesPath()).contains("e3-f4"));
        for (int round = 0; round < 2; ++round) {
            app.window.showPlace(app.play);
            app.clickButton("Review the game");
            QTRY_VERIFY_WITH_TIMEOUT(app.place.review().isComplete(), 60'000);
            app.choose("save");
            QTRY_VERIFY(!app.document.isModified());
        }
        QCOMPARE(app.place.tabs().count(), 1);
        QCOMPARE(test::gamesIn(myGamesPath())->size(), 1);

        const double accuracy = app.place.review().review().accuracy(Side::White);
        app.choose("close-game");
        QVERIFY(app.place.files().openGame(test::recordIn(myGamesPath(), 0), 0));
        QCOMPARE(app.place.review().review().moves.size(), 3U);
        QCOMPARE(app.place.review().review().accuracy(Side::White), accuracy);
        QVERIFY(!app.document.isModified());
    }

    void aStudyIsChecked() {
        OpenAnalysis app;
        OpenAnalysis::paste("[FEN \"W:Wc3,e3:Bd4\"] 1. c3:e5 1-0");
        app.choose("check-solution");
        QTRY_VERIFY_WITH_TIMEOUT(app.says("The solution is sound: it wins."), 60'000);
        auto* list = app.window.findChild<SolutionDialog*>()->findChild<ChoiceList*>();
        QCOMPARE(list->choices().back().title, "1.\u00a0e3:c5");
        list->setCurrentRow(list->count() - 1);
        QCOMPARE(test::fen(app.document.position()), "B:Wc3,c5:B");
        QVERIFY(!app.document.isModified());
        app.answer("Add to the notation");
        QCOMPARE(app.written(), "1. c3:e5 (1. e3:c5 {A second solution})");
    }

    void aStudyIsSolvedForTheTaskThatIsChosen() {
        OpenAnalysis app;
        OpenAnalysis::paste("W:WKc1:BKh8");
        app.choose("check-solution");
        QTRY_VERIFY_WITH_TIMEOUT(app.says("The study is not sound: there is no win."), 60'000);
        app.window.findChild<SegmentedChoice*>("studyTask")->setCurrent(1);
        QTRY_VERIFY_WITH_TIMEOUT(app.says("There is a draw."), 60'000);
        app.answer("Add to the notation");
        QVERIFY(app.written().startsWith("1. c1-"));
    }
};

SHASHKI_TEST(AnnotatingTest);
#include "annotating_test.moc"
