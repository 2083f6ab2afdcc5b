#include "exercises/strategy_course.h"
#include "exercises/tactics_course.h"
#include "progress/daily_plan.h"
#include "progress/training_json.h"
#include "rules/move_generator.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

class DailyPlanTest : public QObject {
    Q_OBJECT

    static QDate day(int number) { return QDate(2026, 3, 1).addDays(number); }

    static LearningPath path() { return {{{{}, shippedCourse(), strategyCourse(), {}}}}; }

    static std::vector<Exercise> tasksFor(const TrainingRecord& record, QDate today) {
        Random random(1);
        std::vector<Exercise> plan = dailyPlan(record, shippedPuzzles(), path(), today, random);
        std::erase_if(plan, [](const Exercise& each) { return each.kind == ExerciseKind::Example; });
        return plan;
    }

    /// Solves all but those of one theme.
    static void spendDay(TrainingRecord& record, QDate today, PuzzleTheme failed) {
        for (const Exercise& task : tasksFor(record, today)) {
            const TryResult result =
                std::ranges::count(task.themes, failed) > 0 ? TryResult::Failed : TryResult::Solved;
            record.note(task, result, today);
            record.daily.note(result, today);
        }
    }

private slots:
    void eachLineOfARepertoireComesAndComesBack() {
        std::vector<Exercise> lines;
        for (const Move move : legalMoves(Position::start())) {
            lines.push_back(
                exerciseOf(ExerciseKind::Opening, Line(Position::start(), std::array{move}), Side::White));
            lines.back().isPrepared = true;
        }
        const PreparedLines prepared{{lines, {}}};
        TrainingRecord record;
        Random random(1);
        QVERIFY(dailyPlan(record, shippedPuzzles(), path(), day(0), random, prepared).front() ==
                lines.back());
        for (const std::size_t count : {5U, 2U, 0U}) {
            QCOMPARE(record.due(day(0), prepared).size(), count);
            for (const Exercise& line : record.due(day(0), prepared)) {
                record.scheduleLine(line.id, day(0));
                record.note(line, TryResult::Solved, day(0));
            }
        }
        record.stopRepeating(lines.front().id);
        QCOMPARE(record.due(day(1), prepared).size(), lines.size() - 1);
        QVERIFY(record.due(day(1)).empty() && fromJson<TrainingRecord>(toJson(record)) == record);
    }

    void eachLessonShowsItsIdeaAndSetsEightSmallPositions() {
        const std::vector<Exercise>& course = shippedCourse();
        QCOMPARE(course.size(), 13U * (1 + tasksInLesson));
        QSet<QString> ids;
        for (std::size_t index = 0; index < course.size(); ++index) {
            const Exercise& each = course[index];
            QCOMPARE(each.kind == ExerciseKind::Example, index % (1 + tasksInLesson) == 0);
            QVERIFY(each.lesson && std::ranges::count(each.themes, each.lesson) == 1 &&
                    !lessonIdea(*each.lesson).isEmpty());
            QVERIFY2(each.solution.start().pieceCount() <= 11, qPrintable(each.id));
            ids << each.id;
        }
        QCOMPARE(ids.size(), std::ssize(course));
    }

    void aBeginnerStartsWithTheCourse() {
        const std::vector<Exercise> tasks = tasksFor({}, day(0));
        QCOMPARE(std::ssize(tasks), DailyCount::tasks);
        QVERIFY(tasks.front().lesson == PuzzleTheme::TwoForOne && !tasks.back().lesson);
    }

    void noNewPuzzleNeedsALessonThatLiesAhead() {
        for (const Exercise& task : tasksFor({}, day(0)))
            for (const PuzzleTheme theme : task.themes)
                QVERIFY(task.lesson || theme == PuzzleTheme::TwoForOne || lessonIdea(theme).isEmpty());
    }

    void strategyFollowsTactics() {
        TrainingRecord record;
        QCOMPARE(path().placeOf(record), (LearningPath::Place{LearningPath::Tactics, 0}));
        for (const Exercise& each : shippedCourse())
            record.tried[each.id] = true;
        QCOMPARE(path().placeOf(record), (LearningPath::Place{LearningPath::Strategy, 0}));
        QCOMPARE(tasksFor(record, day(0)).front().id, strategyCourse()[1].id);
    }

    void solvedTasksAreCountedByTheWeek() {
        TrainingRecord record;
        // Day 0 is a Sunday.
        for (const int number : {0, 1, 7})
            record.note(shippedCourse()[1], TryResult::Solved, day(number));
        record = fromJson<TrainingRecord>(toJson(record)).value_or(TrainingRecord());
        QCOMPARE(record.solvedInWeekOf(day(-6)), 1);
        QCOMPARE(record.solvedInWeekOf(day(3)), 2);
    }

    void aDayEndsAndWhatFailedComesBackFirst() {
        TrainingRecord record;
        spendDay(record, day(0), PuzzleTheme::TwoForOne);
        QVERIFY(record.daily.isDone() && tasksFor(record, day(0)).empty());
        QVERIFY(record.weakestTheme().has_value());
        QVERIFY(record.themes.at(PuzzleTheme::TwoForOne).rating() < 1000);
        QCOMPARE(tasksFor(record, day(1)).front().id, record.repeated.front().id);
        QVERIFY(fromJson<TrainingRecord>(toJson(record)).value_or(TrainingRecord()).themes == record.themes);
        QVERIFY(fromJson<TrainingRecord>(toJson(record)).value_or(TrainingRecord()).daily == record.daily);
    }

    void aStreakEndsWithAMissedDay() {
        TrainingRecord record;
        for (const int number : {0, 1, 2})
            spendDay(record, day(number), PuzzleTheme::Fork);
        QCOMPARE(record.daily.on(day(3)).streak, 3);
        QCOMPARE(record.daily.on(day(4)).streak, 0);
        spendDay(record, day(4), PuzzleTheme::Fork);
        QCOMPARE(record.daily.streak, 1);
    }
};

SHASHKI_TEST(DailyPlanTest);

#include "daily_plan_test.moc"
