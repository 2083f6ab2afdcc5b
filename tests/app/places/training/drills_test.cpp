#include "books/books_place.h"
#include "endgames/table_builds.h"
#include "endgames/tables_dialog.h"
#include "open_training.h"
#include "storage/user_folders.h"
#include "support/test_registry.h"
#include "tables/table_builder.h"

using namespace shashki;
using test::OpenTraining;

class DrillsTest : public QObject {
    Q_OBJECT

    using State = ExerciseSession::State;

    static Lesson lesson(const QString& fen, Goal goal) {
        return {.id = fen,
                .name = {.en = "A lesson"},
                .idea = {.en = "The idea."},
                .goal = goal,
                .line = test::line(fen)};
    }

    /// Those of three pieces take a moment, where the window's own four take seconds.
    static void buildSmallTables(const OpenTraining& app) {
        QVERIFY(buildTables(*app.context.tables, {3}, {}));
        emit app.window.tableBuilds().changed();
    }

    static void playPerfectly(const OpenTraining& app) {
        app.settle();
        while (app.session.takesMoves())
            app.enter(app.context.tables->moves(app.view.position())->front().move);
    }

private slots:
    void init() { OpenTraining::forgetUserFiles(); }

    void aNamedOpeningIsPlayedWithEitherColour() {
        const OpenTraining app;
        app.waitForBooks();
        app.clickRow("Openings");
        OpenTraining::press(Qt::Key_Down);
        const Line line = app.trainer.list().at(1).solution;
        QVERIFY(app.view.position() == line.position());
        OpenTraining::press(Qt::Key_Return);
        QVERIFY(app.says("Watch the line first") && app.says(app.session.exercise().note.en) &&
                line.plies() >= 12);
        QTRY_VERIFY(app.view.position() == line.position());
        app.clickButton("Now you");
        QVERIFY(app.says("Play the line as White") && app.view.position() == Position::start());
        app.clickButton("Black");
        app.clickButton("Now you");
        QVERIFY(app.view.isFlipped() && app.session.exercise().solution == line);
        app.playSolution();
        QVERIFY(pliesOnSolution(app.session.exercise(), app.session.line()) == line.plies());
        QCOMPARE(app.session.result(), TryResult::Solved);
    }

    void aSoundMoveIsAcknowledgedAndABadOneRefuted() {
        OpenTraining app;
        app.waitForBooks();
        app.window.showPlace(app.play);
        emit app.places.books.wanted(wish::DrillOpening{test::line({}, "c3-d4 d6-c5 b2-c3"), "<b>Mine"});
        QVERIFY(app.says("<b>Mine"));
        app.clickButton("Now you");
        app.enter("c3-b4");
        QVERIFY(app.says("c3-b4 is a sound move too") && app.view.position() == Position::start());
        QVERIFY(app.trainer.record().repeated.empty());
        app.enter("c3-d4");
        app.enter("e3-f4");
        QVERIFY(app.says("This lets Black take two men for nothing"));
        QCOMPARE(app.trainer.record().repeated.size(), 1U);
    }

    void aLineWithNoMovesIsDrilledOnWithSoundOnes() {
        const OpenTraining app;
        app.place.drillOpening(test::line("W:Wa1,c1,e1,g1,b2,d2,f2,h2:Ba7,c7,e7,g7,b8,d8,f8,h8"), "A ballot");
        QVERIFY(app.says("any sound move"));
        while (app.session.takesMoves()) {
            OpenTraining::press(Qt::Key_H, Qt::ControlModifier);
            QTRY_VERIFY_WITH_TIMEOUT(app.says("Hint: move the piece"), OpenTraining::patience);
            app.enter(app.session.hintedMove());
        }
        QCOMPARE(app.session.state(), State::Solved);
    }

    void aRepertoireIsDrilledLineByLineAndRemembered() {
        const QString path =
            test::writeFile(homeFolder() + "/мой.pdn", "1. c3-d4 d6-c5 (1... b6-a5 2. d4-c5) 2. b2-c3 *");
        {
            OpenTraining app;
            app.clickRow("Openings");
            app.clickButton("Repertoire…");
            app.pickFile(path);
            QTRY_VERIFY(app.row("My repertoire") && app.row("мой: Main line"));
            app.clickRow("Main line");
            app.clickButton("Start");
            app.playSolution();
            app.clickButton("Next");
            app.enter("c3-d4");
            QVERIFY(app.says("Black played b6-a5"));
        }
        const OpenTraining app;
        app.clickRow("Openings");
        QTRY_VERIFY(app.row("мой: Main line"));
        QVERIFY(app.row("Main line")->text().contains("Solved") &&
                !app.row("b6-a5")->text().contains("Solved"));
    }

    void aLessonOffersToBuildItsTables() {
        QDir(tablesFolder()).removeRecursively();
        OpenTraining app;
        app.place.drillLesson(lesson("W:We1:Bd8", Goal::Win));
        QVERIFY(app.says("needs the endgame tables of 4 pieces") && !app.view.isInteractive());
        app.clickButton("Build the tables…");
        QVERIFY(qobject_cast<TablesDialog*>(QApplication::activeModalWidget()));
        buildSmallTables(app);
        QVERIFY(app.view.isInteractive());
    }

    void aWinThatIsLetGoIsToldAtOnce() {
        OpenTraining app;
        buildSmallTables(app);
        app.place.drillLesson(lesson("W:WKd4:Bh2", Goal::Win));
        QVERIFY(app.says("The idea."));
        app.enter("d4-h8");
        QVERIFY(app.says("lets the win go"));
        app.clickButton("Try again");
        playPerfectly(app);
        QVERIFY(app.says("White wins"));
        QCOMPARE(app.trainer.record().repeated.size(), 1U);
    }

    void aDrawIsHeld() {
        OpenTraining app;
        buildSmallTables(app);
        emit app.places.books.wanted(wish::DrillLesson{lesson("B:WKa1:BKb8,Kh6", Goal::Draw)});
        playPerfectly(app);
        QCOMPARE(app.session.state(), State::Solved);
    }

    void eachSmallLessonOfTheBookCanBeCompleted() {
        OpenTraining app;
        buildSmallTables(app);
        app.waitForBooks();
        app.clickRow("Endgames");
        const std::vector<Exercise> lessons = app.trainer.list();
        QCOMPARE(lessons.size(), app.context.shelf.books().endings->lessons.size());
        for (int index = 0; index < std::ssize(lessons); ++index) {
            app.trainer.start(index);
            if (lessons[index].solution.start().pieceCount() > app.context.tables->pieces()) {
                QCOMPARE(app.session.state(), State::NeedsTables);
                continue;
            }
            playPerfectly(app);
            QVERIFY2(app.session.state() == State::Solved, qPrintable(lessons[index].id));
        }
    }
};

SHASHKI_TEST(DrillsTest);
#include "drills_test.moc"
