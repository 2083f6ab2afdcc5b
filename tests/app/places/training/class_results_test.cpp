#include "club/class_dialog.h"
#include "club/class_export.h"
#include "open_training.h"
#include "support/test_registry.h"

#include <QComboBox>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>

using namespace shashki;
using test::OpenTraining;

class ClassResultsTest : public QObject {
    Q_OBJECT

    static void openHomework(OpenTraining& app) {
        const QString path = test::writeFile(
            homeFolder() + "/Homework.pdn",
            R"([Event "One"][Solver "White"][FEN "W:Wg1,d2:BKc5"] 1. d2-e3 c5:f2 2. g1:e3 1-0)");
        app.trainer.showOverview();
        app.trainer.library().openSet(path);
        QTRY_VERIFY(app.trainer.course() == Course::Exercises);
    }

    static const QAbstractItemModel& showClass(OpenTraining& app) {
        app.trainer.open(Course::Coach);
        app.choose("class-results");
        return *app.window.findChild<ClassDialog*>()->findChild<QTableView*>()->model();
    }

    /// The total and the first exercise of the first pupil, as they are shown and in words.
    static QString firstCells(const QAbstractItemModel& table) {
        return table.index(1, 0).data().toString() + '|' +
               table.index(1, 1).data(ClassTable::spelledRole).toString();
    }

    /// As the earlier releases wrote it, unless it has a `pupilId`.
    static QString resultsFile(const QString& pupil, int firstId, int count, const char* firstTry,
                               const QString& pupilId = {}) {
        static int files = 0;
        QJsonArray answers;
        for (int id = firstId; id < firstId + count; ++id)
            answers << QJsonObject{{"id", QString::number(id)},
                                   {"title", "Shot"},
                                   {"themes", QJsonArray{"shot"}},
                                   {"firstTry", firstTry},
                                   {"solved", false}};
        QJsonObject json{{"format", "shashki-results"}, {"version", 1},        {"pupil", pupil},
                         {"set", "Homework"},           {"day", "2025-03-01"}, {"answers", answers}};
        if (!pupilId.isEmpty())
            json["pupilId"] = pupilId;
        return test::writeFile(homeFolder() + "/results-" + QString::number(++files) + ".json",
                               QJsonDocument(json).toJson());
    }

    static void readIn(OpenTraining& app, const QStringList& paths) {
        app.window.findChild<ClassDialog*>()->readIn(paths);
        QTRY_VERIFY_WITH_TIMEOUT(app.says(QString::number(paths.size()) + " file"), OpenTraining::patience);
    }

private slots:
    void init() { OpenTraining::forgetUserFiles(); }
    void cleanupTestCase() { init(); }

    void aHintOutlastsLeavingAndARestartAndIsNoFirstTry_data() {
        QTest::addColumn<bool>("restarts");
        QTest::newRow("Esc") << false;
        QTest::newRow("restart") << true;
    }
    void aHintOutlastsLeavingAndARestartAndIsNoFirstTry() {
        QFETCH(const bool, restarts);
        auto app = std::make_unique<OpenTraining>();
        openHomework(*app);
        app->trainer.start(0);
        app->choose("hint");
        OpenTraining::press(Qt::Key_Escape);
        if (restarts) {
            app.reset();
            app = std::make_unique<OpenTraining>();
            openHomework(*app);
        }
        app->trainer.start(0);
        app->playSolution();
        QCOMPARE(firstCells(showClass(*app)), "0/1|with a hint");
    }

    void aSecondTryIsHandedInAsSolved() {
        OpenTraining app;
        openHomework(app);
        app.trainer.start(0);
        app.enter("g1-h2");
        app.session.tryAgain();
        app.playSolution();
        QCOMPARE(firstCells(showClass(app)), "0/1|failed, then solved (1. g1-h2)");
        QCOMPARE(app.trainer.record().due(QDate::currentDate()).size(), 1U);
    }

    void namesakesOfOneComputerAreTwoAndHandingInAddsNobody() {
        OpenTraining app;
        for (int pupil = 0; pupil < 2; ++pupil) {
            app.context.profiles.add("Аня");
            openHomework(app);
            app.trainer.start(0);
            app.playSolution();
        }
        const HomeworkResults results = app.trainer.library().handIn();
        QCOMPARE(app.trainer.library().handIn().pupilId, results.pupilId);
        const QAbstractItemModel& table = showClass(app);
        readIn(app, {test::writeFile(homeFolder() + "/handed.json", resultsFileOf(results))});
        QCOMPARE(table.rowCount(), 3);
        QCOMPARE(table.headerData(2, Qt::Vertical), "Аня (2)");
    }

    void neitherANamesakeNorNextWeeksSetErasesResults() {
        OpenTraining app;
        const QAbstractItemModel& table = showClass(app);
        const QString first = resultsFile("Аня", 0, 2, "solved", "a");
        readIn(app, {first, resultsFile("Аня", 0, 2, "solved", "b"), resultsFile("Боря", 0, 2, "solved"),
                     resultsFile("Боря", 0, 2, "failed"), first});
        QCOMPARE(table.rowCount(), 5);
        readIn(app, {resultsFile("Аня", 1, 2, "failed", "a")});
        QCOMPARE(table.rowCount(), 2);
        auto& sets = *app.window.findChild<ClassDialog*>()->findChild<QComboBox*>();
        QCOMPARE(sets.count(), 2);
        QVERIFY(sets.itemText(0) != sets.itemText(1));
        QTest::keyClick(&sets, sets.currentIndex() == 0 ? Qt::Key_Down : Qt::Key_Up);
        QCOMPARE(table.rowCount(), 5);
    }

    void theTableHasTotalsAndLeavesWithItsNamesAsText() {
        const auto pupil = [](const QString& name, TryResult first, const QStringList& wrong) {
            return HomeworkResults{.pupil = name,
                                   .day = QDate(2025, 3, 1),
                                   .answers = {{"a", "=Shot", {}, first, true, wrong}, {"b"}}};
        };
        ClassTable table;
        table.setResults({pupil("=1+1", TryResult::Solved, {}),
                          pupil("Аня \"А\"; Б", TryResult::Failed, {"1. g1-h2"}),
                          pupil("007", TryResult::Failed, {"1. d2-c3", "1. g1-h2"})});
        QCOMPARE(table.index(0, 0).data(), "16%");
        QCOMPARE(table.summaryOf(1).simplified(),
                 "The class: 1 of 3 at the first try. Wrong moves: 1. g1-h2 ×2, 1. d2-c3 ×1.");
        const QStringList lines{
            R"("Pupil";"Date";"Solved at the first try";"Exercise 1: =Shot";"Exercise 2")",
            R"("'=1+1";2025-03-01;1;"solved";"not tried")",
            "\"Аня \"\"А\"\"; Б\";2025-03-01;0;\"failed, then solved (1. g1-h2)\";\"not tried\"",
            "\"'007\";2025-03-01;0;\"failed, then solved (1. d2-c3, 1. g1-h2)\";\"not tried\"",
            "\"The whole class\";;1;1;0",
            ""};
        QCOMPARE(csvOf(table, QLocale(QLocale::Russian)), "\xEF\xBB\xBF" + lines.join("\r\n").toUtf8());
        QVERIFY(csvOf(table, QLocale::c()).contains(",2025-03-01,1,"));
        QCOMPARE(classPages(table, "Homework").pages.size(), 1U);
    }

    void aPupilIsRemovedFromOneSetOrFromAllAndANamesakeStays() {
        OpenTraining app;
        openHomework(app);
        app.trainer.start(0);
        app.playSolution();
        const QAbstractItemModel& table = showClass(app);
        auto& dialog = *app.window.findChild<ClassDialog*>();
        const auto removeFirst = [&](const char* answer) {
            dialog.findChild<QTableView*>()->setCurrentIndex(table.index(1, 0));
            app.choose("remove-pupil");
            app.clickButton(answer);
        };
        removeFirst("Remove");
        QVERIFY(app.says("Nobody has solved") && app.trainer.library().localResults().empty());
        QCOMPARE(app.trainer.record().firstTries.size(), 1U);

        readIn(app, {resultsFile("Аня", 0, 2, "solved", "a"), resultsFile("Аня", 0, 2, "failed", "b"),
                     resultsFile("Аня", 5, 2, "solved", "a")});
        removeFirst("From all sets");
        QCOMPARE(dialog.findChild<QComboBox*>()->count(), 1);
        QCOMPARE(table.rowCount(), 2);
        QCOMPARE(firstCells(table), "0/2|failed");
    }

    void aLargeClassIsShownWholeAndTheWindowStaysAlive() {
        constexpr int pupils = 30;
        QStringList paths;
        for (int pupil = 0; pupil < pupils; ++pupil)
            paths << resultsFile("Pupil " + QString::number(pupil), 0, maxExercisesInFile, "solved");
        OpenTraining app;
        const QAbstractItemModel& table = showClass(app);
        QElapsedTimer sinceTick;
        qint64 longestFreeze = 0;
        QTimer ticks;
        connect(&ticks, &QTimer::timeout,
                [&] { longestFreeze = std::max(longestFreeze, sinceTick.restart()); });
        sinceTick.start();
        ticks.start(10);
        readIn(app, paths);
        QTest::qWait(200);
        qInfo("The longest freeze took %lld ms", longestFreeze);
        QVERIFY(longestFreeze < 10'000);
        QCOMPARE(table.rowCount(), 1 + pupils);
        QCOMPARE(table.columnCount(), 1 + maxExercisesInFile + 1);
        QCOMPARE(table.index(pupils, maxExercisesInFile).data(), "+");
    }
};

SHASHKI_TEST(ClassResultsTest);
#include "class_results_test.moc"
