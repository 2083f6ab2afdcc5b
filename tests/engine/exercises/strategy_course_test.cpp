#include "exercises/exercise_judge.h"
#include "exercises/strategy_course.h"
#include "game/forcing.h"
#include "rules/move_generator.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

class StrategyCourseTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t lessonSize = 8;

    Engine engine_{{.hashMegabytes = 4}};

private slots:
    void eachLessonHasAnExampleSixPlansAndAGame() {
        const std::vector<Exercise>& course = strategyCourse();
        QVERIFY(course.size() >= 10 * lessonSize && course.size() % lessonSize == 0);
        QSet<QString> ids;
        for (std::size_t index = 0; index < course.size(); ++index) {
            const Exercise& each = course[index];
            const Position& start = each.solution.start();
            QCOMPARE(each.kind == ExerciseKind::Example, index % lessonSize == 0);
            QCOMPARE(each.kind == ExerciseKind::PlayOut, index % lessonSize == lessonSize - 1);
            QVERIFY(each.kind != ExerciseKind::Example ||
                    (!each.point.ru.isEmpty() && !each.point.en.isEmpty()));
            QVERIFY(each.marked.any() && (each.marked - start.occupied()).empty());
            QVERIFY(!shotLine(start, {start.toMove(), start}));
            ids << each.id;
        }
        QCOMPARE(ids.size(), std::ssize(course));
    }

    void theSearchFindsEachExamplesPlan() {
        for (const Exercise& each : strategyCourse())
            if (each.kind == ExerciseKind::Example)
                QCOMPARE(engine_.search(Line(each.solution.start()), {.nodes = 100'000}).best(),
                         each.solution.moves().front());
    }

    void aGameIsOverOnceMaterialIsWon() {
        const Exercise& game = strategyCourse()[lessonSize - 1];
        QCOMPARE(standingOf(game, game.solution.truncated(1), nullptr).kind, ExerciseStanding::Kind::Open);
        QCOMPARE(standingOf(game, game.solution, nullptr).kind, ExerciseStanding::Kind::Reached);
    }
};

SHASHKI_TEST(StrategyCourseTest);
#include "strategy_course_test.moc"
