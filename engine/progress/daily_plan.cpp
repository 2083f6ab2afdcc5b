#include "progress/daily_plan.h"

namespace shashki {
namespace {

constexpr int mostDueTasks = 6;
constexpr int mostLessonTasks = 4;
constexpr int weakThemeTasks = 3;
/// From this level of puzzles on, the course has little left to teach.
constexpr int levelBeyondCourse = 3;

/// The untried tasks of the first lesson that has any, after its example.
std::vector<Exercise> nextOfCourse(const TrainingRecord& record, std::span<const Exercise> course) {
    std::vector<Exercise> steps;
    for (const Exercise& each : course) {
        if (each.kind == ExerciseKind::Example && steps.size() > 1)
            break;
        if (each.kind == ExerciseKind::Example)
            steps = {each};
        else if (!record.tried.contains(each.id))
            steps.push_back(each);
    }
    return steps.size() > 1 ? steps : std::vector<Exercise>();
}

} // namespace

std::vector<Exercise> dailyPlan(const TrainingRecord& record, std::span<const Puzzle> puzzles,
                                std::span<const Exercise> course, QDate today, Random& random,
                                const PreparedLines& lines) {
    std::vector<Exercise> plan;
    int left = DailyCount::tasks - record.daily.on(today).done;
    const auto add = [&](const std::vector<Exercise>& exercises, int most) {
        for (const Exercise& each : exercises) {
            if (left <= 0 || most == 0 || std::ranges::count(plan, each.id, &Exercise::id) > 0)
                continue;
            plan.push_back(each);
            const int tasks = each.kind == ExerciseKind::Example ? 0 : 1;
            left -= tasks;
            most -= tasks;
        }
    };
    add(record.due(today, lines), mostDueTasks);
    if (record.puzzleLevel() < levelBeyondCourse)
        add(nextOfCourse(record, course), mostLessonTasks);
    if (const std::optional<PuzzleTheme> weakest = record.weakestTheme())
        add(record.pickPuzzles(puzzles, {record.puzzleLevel(weakest), weakest}, weakThemeTasks, random),
            weakThemeTasks);
    add(record.pickPuzzles(puzzles, {record.puzzleLevel()}, 2 * std::size_t{DailyCount::tasks}, random),
        left);
    return plan;
}

} // namespace shashki
