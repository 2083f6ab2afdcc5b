#include "club/class_dialog.h"
#include "club/set_editor.h"
#include "open_training.h"
#include "share/printout_dialog.h"
#include "state/file_settings.h"
#include "storage/user_folders.h"
#include "support/test_registry.h"

#include <QDesktopServices>
#include <QSignalSpy>

using namespace shashki;
using test::OpenTraining;

class HomeworkTest : public QObject {
    Q_OBJECT

    static void closeEditor(OpenTraining& app) {
        app.choose("close-set");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        app.activate();
    }

    static void saveAs(OpenTraining& app, const QString& title) {
        app.choose("save-exercise");
        QSignalSpy written(app.window.findChild<SetEditor*>(), &SetEditor::written);
        QTest::keyClicks(app.window.findChild<QLineEdit*>("exerciseTitle"), title);
        QTRY_VERIFY(app.command("store-exercise")->isEnabled());
        app.clickButton("Save");
        QVERIFY(written.wait(OpenTraining::patience));
        closeEditor(app);
    }

    static QString homework() {
        return test::writeFile(
            homeFolder() + "/Урок.pdn",
            R"([Event "One"][Solver "White"][FEN "W:Wg1,d2:BKc5"] 1. d2-e3 c5:f2 2. g1:e3 1-0
                                  [Event "Two"][Solver "White"][FEN "W:Wa1,c1:Ba3"] 1. a1-b2 1-0)");
    }

    static QStringList titlesOf(const OpenTraining& app) {
        QStringList titles;
        for (const Exercise& each : app.trainer.library().list(Course::Exercises, Side::White))
            titles << each.title.text();
        return titles;
    }

signals:
    void urlOpened(const QUrl& /*url*/);

private slots:
    void init() {
        OpenTraining::forgetUserFiles();
        QFile::remove(documentsFolder() + "/Homework.pdn");
    }

    void homeworkOpensInTrainWithoutItsAnswers() {
        OpenTraining app;
        app.window.openFile(homework());
        QTRY_VERIFY_WITH_TIMEOUT(&app.window.currentPlace() == &app.place &&
                                     app.trainer.course() == Course::Exercises && app.row("Two"),
                                 OpenTraining::patience);
        QVERIFY(app.places.analysis.tabs().isBlank());
        app.clickButton("Open in Analyse");
        app.clickButton("See the answers");
        QCOMPARE(app.trainer.library().handIn().answers.back().firstTry, TryResult::Looked);
        QTRY_VERIFY(!app.places.analysis.tabs().isBlank());
    }

    void aSetIsAddedToReorderedAndThinnedOut() {
        OpenTraining app;
        app.coach(homework());
        app.clickButton("Edit…");
        QTRY_VERIFY(app.command("exercise-down")->isEnabled());
        app.choose("exercise-down");
        QTRY_COMPARE(titlesOf(app), QStringList({"Two", "One"}));

        QTRY_VERIFY(app.command("store-and-next")->isEnabled());
        app.window.findChild<QLineEdit*>("exerciseTitle")->setText("Renamed");
        app.clickButton("Save and next");
        QTRY_COMPARE_WITH_TIMEOUT(titlesOf(app), QStringList({"Two", "Renamed"}), OpenTraining::patience);

        auto* editor = app.window.findChild<SetEditor*>();
        editor->findChild<PositionEditor*>()->paste("W:Wc3:Bc5,e5");
        app.clickButton("To the solution");
        test::click(editor->board(), "c3 d4");
        app.clickButton("Save");
        QTRY_VERIFY_WITH_TIMEOUT(editor->findChild<QAbstractButton*>("store-anyway"), OpenTraining::patience);
        QVERIFY(app.says("The study is not sound: there is no win."));
        QApplication::activeModalWidget()->close();
        QCOMPARE(titlesOf(app).size(), 2);

        emit editor->findChild<ChoiceList*>("set")->chosen(0);
        app.clickButton("Discard");
        app.choose("remove-exercise");
        app.clickButton("Delete");
        QTRY_COMPARE(titlesOf(app), QStringList("Renamed"));
    }

    void theEditorKeepsNotesAndWhatAnotherProgramWrote() {
        const QByteArray games =
            "[Event \"A\"][FEN \"W:Wg1,d2:BKc5\"] 1. d2-e3 {Bait} (1. g1-h2 {No}) c5:f2 *\n\n"
            "[Event \"B\"][FEN \"W:Wa1,c1:Ba3\"] 1. a1-b2 *\n\n"
            "[Event \"C\"][FEN \"W:Wc1,d2:Bb4,f4\"] 1. d2-c3 *\n\n";
        const QString path = test::writeFile(homeFolder() + "/shared.pdn", games);
        AppContext context;
        ExerciseSet set(context.library);
        set.open(path);
        QTRY_COMPARE(set.exercises().size(), 3U);
        test::writeFile(path, games + "[Event \"D\"][FEN \"W:Wa1:Bh8\"] 1. a1-b2 *\n");
        set.exchange(0, 1);
        QTRY_VERIFY(!set.isBusy());
        QString titles;
        for (const std::optional<Exercise>& each : set.exercises())
            titles += each.value_or(Exercise()).title.text();
        QCOMPARE(titles, "BACD");

        Exercise longer = set.exercises()[1].value_or(Exercise());
        longer.solution.push(test::move(longer.solution.position(), "g1:e3"));
        set.save(1, longer, [](int /*index*/) {});
        QTRY_VERIFY(!set.isBusy());
        const QByteArray written = test::bytesOf(path);
        QVERIFY2(written.contains("{Bait}") && written.contains("{No}") && written.contains("g1:e3"),
                 written);
    }

    void aClassIsSetItsWorkAndTheTableTellsLookingFromFailing() {
        OpenTraining app;
        app.context.profiles.add("Аня");
        app.context.profiles.add("Боря");
        app.coach(homework());
        app.clickButton("Set for all");
        QTRY_COMPARE(titlesOf(app).size(), 2);
        app.trainer.open(Course::Exercises);
        app.trainer.start(1);
        app.clickButton("Solution");
        app.trainer.start(0);
        app.enter("g1-h2");
        app.choose("save-results");
        const QString results = homeFolder() + "/results.json";
        app.pickFile(results);
        QTRY_VERIFY(app.says("Send that file"));

        app.context.profiles.remove(app.context.profiles.current().id);
        app.context.profiles.choose(app.context.profiles.all().back().id);
        QTRY_COMPARE(titlesOf(app).size(), 2);
        app.trainer.open(Course::Exercises);
        app.trainer.start(0);
        app.playSolution();
        app.place.showClass();
        app.window.findChild<ClassDialog*>()->readIn({results, homework()});
        const QAbstractItemModel& table =
            *app.window.findChild<ClassDialog*>()->findChild<QTableView*>()->model();
        QTRY_COMPARE(table.rowCount(), 3);
        QVERIFY(app.says("Урок.pdn: This is not a file of a pupil's results."));
        QStringList cells;
        for (int column = 0; column < 3; ++column)
            for (const int row : {1, 2})
                cells << table.index(row, column).data(ClassTable::spelledRole).toString();
        QCOMPARE(cells.join('|'), "1|0|solved|failed (1. g1-h2)|not tried|looked at the answer");
        QVERIFY(
            table.headerData(3, Qt::Horizontal, ClassTable::spelledRole).toString().startsWith("Theme: "));
    }

    void anExerciseSavedTwiceStandsOnceUnderItsNewName() {
        OpenTraining app;
        app.showAnalysis().paste("[FEN \"W:Wa1,c1:Ba3\"]");
        app.places.analysis.paste("a1-b2");
        saveAs(app, "Old");
        QVERIFY(!app.places.analysis.document().isModified());
        saveAs(app, "New");
        QTRY_COMPARE(titlesOf(app), QStringList("New"));
    }

    void aCoachSavesExercisesAndAPupilSolvesThem() {
        OpenTraining app;
        app.trainer.drill(Course::Puzzles, exerciseOf(shippedPuzzles().front()));
        saveAs(app, "From Train");
        app.showAnalysis().paste("[FEN \"W:We1:Bd8\"] 1. e1-d2 d8-c7 2. d2-c3 *");
        saveAs(app, "From Analyse");
        QTRY_COMPARE(app.trainer.library().list(Course::Exercises, Side::White).size(), 2U);
        const QString path = app.trainer.record().exercisesPath;

        app.context.profiles.add("Pupil");
        app.window.showPlace(app.place);
        app.clickRow("Exercises");
        QCOMPARE(app.list().count(), 0);
        app.clickButton("Open…");
        app.pickFile(path);
        app.clickRow("From Train");
        app.clickButton("Start");
        app.playSolution();
        app.clickButton("Next");
        QVERIFY(app.says("From Analyse") && app.says("White to move and win"));
        app.playSolution();
        app.clickButton("Done");
        QVERIFY(app.row("From Analyse")->text().contains("Solved"));
        app.coach(path);
        app.clickButton("Print…");
        QVERIFY(qobject_cast<PrintoutDialog*>(QApplication::activeModalWidget()));
    }

    void aPupilHasNoWayToTheAnswersThatIsNotRecorded() {
        OpenTraining app;
        const QString path = homework();
        app.coach(path);
        app.context.profiles.add("Аня");
        app.trainer.library().openSet(path);
        QTRY_VERIFY(app.trainer.course() == Course::Exercises);
        for (const char* name :
             {"edit-set", "print-worksheet", "save-exercise", "class-results", "set-for-all"})
            QVERIFY2(!app.command(name)->isEnabled(), name);
        app.trainer.start(0);
        app.playSolution();

        app.trainer.open(Course::Coach);
        QCOMPARE(app.list().count(), 0);
        app.choose("add-set");
        app.pickFile(path);
        app.clickButton("See the answers");
        QTRY_VERIFY(app.row("Урок"));
        const HomeworkResults results = app.trainer.library().handIn();
        QCOMPARE(results.answers[0].firstTry, TryResult::Solved);
        QCOMPARE(results.answers[1].firstTry, TryResult::Looked);
    }

    void handingInAsksForANameAndTellsTheWrongMoves() {
        OpenTraining app;
        app.trainer.library().openSet(homework());
        QTRY_VERIFY(app.trainer.course() == Course::Exercises);
        app.trainer.start(0);
        for (const char* wrong : {"g1-h2", "d2-c3", "g1-h2"}) {
            app.enter(wrong);
            app.session.tryAgain();
        }
        app.playSolution();
        app.session.restart();
        app.enter("g1-f2");
        app.choose("save-results");
        OpenTraining::giveName("Аня");
        const QString path = homeFolder() + "/named.json";
        app.pickFile(path);
        QTRY_VERIFY(app.says("Send that file"));
        QCOMPARE(readResultsFile(path)->pupil, "Аня");
        QCOMPARE(readResultsFile(path)->answers[0].wrongMoves, QStringList({"1. g1-h2", "1. d2-c3"}));
    }

    void theSetOfAnEarlierVersionIsListedAndItsFolderIsShown() {
        OpenTraining app;
        app.context.settings.set(exerciseFileSetting, homework());
        app.choose("coach-page");
        QTRY_VERIFY(app.row("Урок"));
        const QSignalSpy opened(this, &HomeworkTest::urlOpened);
        QDesktopServices::setUrlHandler("file", this, "urlOpened");
        app.clickButton("Show in folder");
        QDesktopServices::unsetUrlHandler("file");
        QCOMPARE(opened.value(0).value(0).toUrl(), QUrl::fromLocalFile(homeFolder()));
    }

    void theCoachsSetsStandByDateAndADeletedOneGoes() {
        OpenTraining app;
        for (const int day : {5, 20, 12}) {
            QFile file(test::writeFile(homeFolder() + "/Day " + QString::number(day) + ".pdn",
                                       test::bytesOf(homework())));
            QVERIFY(file.open(QIODevice::Append) &&
                    file.setFileTime(QDate(2025, 3, day).startOfDay(), QFile::FileModificationTime));
            app.coach(file.fileName());
        }
        const auto names = [&] {
            QStringList all;
            for (const CoachSets::Set& set : app.trainer.library().coach().all())
                all << set.blank.set;
            return all.join('|');
        };
        QCOMPARE(names(), "Day 20|Day 12|Day 5");
        QVERIFY(app.row("March 2025") &&
                app.trainer.library().filesOfAll().contains(homeFolder() + "/Day 5.pdn"));
        QVERIFY(QFile::remove(homeFolder() + "/Day 5.pdn"));
        app.trainer.open(Course::Coach);
        QTRY_COMPARE(names(), "Day 20|Day 12");
        QVERIFY(!app.trainer.library().filesOfAll().contains(homeFolder() + "/Day 5.pdn"));
    }

    void aProjectorHasCaptionsAndArrowsAndRecordsNothing() {
        OpenTraining app;
        app.coach(test::writeFile(homeFolder() + "/lesson.pdn",
                                  test::bytesOf(homework()) +
                                      "\n[Event \"Three\"][FEN \"B:WKf4:Bb8,e7\"] 1... e7-d6 0-1"));
        app.clickButton("To the board");
        app.window.setBoardOnly(true);
        const auto captions = [&] {
            QString all;
            for (const QWidget* each : app.place.stage().findChildren<QWidget*>())
                if (dynamic_cast<const Caption*>(each) && each->isVisible() &&
                    !each->geometry().intersects(app.view.geometry()))
                    all += each->accessibleName().remove(u'\u2060');
            return all;
        };
        QTRY_VERIFY(captions().contains("White to move and win\n1 of 3\nOne"));
        QTest::mouseClick(&app.view, Qt::RightButton, {},
                          app.view.boardGeometry().centreOf(test::square("e3")).toPoint());
        QCOMPARE(app.view.marks().squares.size(), 1U);
        app.enter("g1-h2");
        QVERIFY(captions().contains("g1-h2 ") && app.view.marks().squares.empty());
        app.choose("exercise-after");
        app.choose("exercise-after");
        QVERIFY(captions().contains("Black to move") && !app.view.isFlipped());
        QVERIFY(app.trainer.record().tried.empty() && app.trainer.record().wrongMoves.empty());
        app.window.setBoardOnly(false);
        QCOMPARE(captions(), "");
    }

    void aHugeWordIsShownInPart() {
        const OpenTraining app;
        const QByteArray game = R"([Event "@"][FEN "W:WKa1:BKb8"] {@} 1. a1-h8 1/2-1/2)";
        const QString path = test::writeFile(homeFolder() + "/huge.pdn",
                                             QByteArray(game).replace('@', QByteArray(1 << 20, 'w')));
        app.trainer.library().openSet(path);
        QTRY_VERIFY_WITH_TIMEOUT(app.says("www…"), OpenTraining::patience);
        app.clickButton("Start");
        QCoreApplication::processEvents();
        QVERIFY(app.says("www…"));
        QVERIFY(!app.says(QString(2000, 'w')));
    }

    void aBadFileIsReportedAndTheOpenSetStays() {
        const OpenTraining app;
        const QString good =
            test::writeFile(homeFolder() + "/good.pdn", "[FEN \"W:WKa1:BKb8\"] 1. a1-h8 1/2-1/2");
        app.trainer.library().openSet(good);
        QTRY_VERIFY(app.trainer.course() == Course::Exercises && app.row("White to move and draw"));
        app.trainer.library().openSet(test::writeFile(homeFolder() + "/bad.pdn", "1. a1-h8 *"));
        QTRY_VERIFY(app.says("bad.pdn has nothing to train") && app.says("a1-h8"));
        QCOMPARE(app.trainer.record().exercisesPath, good);
    }
};

SHASHKI_TEST(HomeworkTest);
#include "homework_test.moc"
