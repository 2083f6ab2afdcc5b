#include "exercises/tactics_course.h"
#include "open_training.h"
#include "support/test_registry.h"

#include <QComboBox>

using namespace shashki;
using test::OpenTraining;

class LearningPathTest : public QObject {
    Q_OBJECT

private slots:
    void init() { OpenTraining::forgetUserFiles(); }

    void aLessonShowsItsIdeaAndThenSetsItsPositions() {
        const OpenTraining app;
        app.clickRow("Tactics course");
        app.clickRow("The fork");
        app.clickButton("Start");
        QVERIFY(app.says("Step in between two enemy men") && app.says("An example") &&
                !app.view.isInteractive());
        app.clickButton("Now you");
        for (int number = 1; number <= tasksInLesson; ++number) {
            QVERIFY(app.says(QString("%1 of 8").arg(number)));
            QCOMPARE(app.view.isFlipped(), app.session.exercise().side == Side::Black);
            app.playSolution();
            app.clickButton(number < tasksInLesson ? "Next" : "Done");
        }
        QVERIFY(app.row("The fork")->text().contains("Solved 8 of 8"));
        QVERIFY(app.trainer.inHand()->lesson == PuzzleTheme::LooseMan);
    }

    void aLessonOfStrategyEndsWithAGame() {
        const OpenTraining app;
        auto* map = app.place.panel().findChild<PathMap*>();
        QCoreApplication::processEvents();
        QTest::mouseClick(map, Qt::LeftButton, {}, map->pointOf({LearningPath::Strategy, 2}).toPoint());
        app.clickButton("Start");
        QVERIFY(app.says("An outpost that cannot be held") && app.says("An example"));
        app.clickButton("Now you");
        for (int number = 1; number <= 6; ++number) {
            QVERIFY(app.says(QString("%1 of 7").arg(number)) && app.says("'s plan"));
            test::clickMove(app.view, app.session.exercise().solution.moves().front());
            QVERIFY(app.says("That is the plan"));
            app.clickButton("Next");
        }
        QVERIFY(app.says("Play it out"));
        test::clickMove(app.view, app.session.exercise().solution.moves().front());
        QTRY_VERIFY_WITH_TIMEOUT(app.session.line().plies() >= 2, OpenTraining::patience);
    }

    void whoKnowsTheRulesDoesNotFindThemAtTheTop() {
        const OpenTraining app;
        QVERIFY(app.list().item(0)->text().contains("First steps"));
        app.trainer.noteThatRulesAreKnown();
        QTRY_VERIFY(app.list().item(0)->text().contains("Next: Two for one"));
    }

    void todayHasAnEndAndBeginsAStreak() {
        const OpenTraining app;
        QVERIFY(app.says("Today: 10 positions"));
        app.clickButton("Start");
        app.clickButton("Now you");
        for (int number = 1; number <= DailyCount::tasks; ++number) {
            QVERIFY(app.says(QString("%1 of 10").arg(number)));
            if (number <= 3)
                app.clickButton("Solution");
            else
                app.playSolution();
            app.clickButton(number < DailyCount::tasks ? "Next" : "Done");
        }
        QVERIFY(app.says("Done for today") && app.says("You solved 7 of 10") &&
                app.says("Your streak: 1 day."));
        QVERIFY(app.row("Themes")->text().contains("To work on"));
    }

    void aThemeLeadsToItsPuzzlesAndEscOnlyClosesItsList() {
        const OpenTraining app;
        app.clickRow("Themes");
        auto* themes = app.place.panel().findChild<ChoiceList*>("themes");
        emit themes->picked(static_cast<int>(PuzzleTheme::TurkishStrike));
        for (const Exercise& each : app.trainer.pickPuzzles(12))
            QCOMPARE(std::ranges::count(each.themes, PuzzleTheme::TurkishStrike), 1);
        auto* levels = app.place.panel().findChild<QComboBox*>("puzzleLevel");
        levels->showPopup();
        QTest::keyClick(levels->view(), Qt::Key_Escape);
        QVERIFY(!levels->view()->isVisible() && app.trainer.page() == TrainingController::Page::Task);
    }
};

SHASHKI_TEST(LearningPathTest);
#include "learning_path_test.moc"
