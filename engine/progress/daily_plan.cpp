#include "progress/daily_plan.h"

namespace shashki {
namespace {

constexpr int mostDueTasks = 6;
constexpr int mostLessonTasks = 4;
constexpr int weakThemeTasks = 3;

/// The example and the untried tasks of the learner's next lesson of tactics or strategy.
std::vector<Exercise> nextLesson(const TrainingRecord& record, const LearningPath& path) {
    const std::optional<LearningPath::Place> place = path.placeOf(record, LearningPath::Tactics);
    if (!place || place->stage == LearningPath::Endings)
        return {};
    const std::vector<Exercise>& course = path.courses[place->stage];
    const LessonProgress lesson = lessonsOf(course, record)[place->lesson];
    std::vector<Exercise> steps;
    std::ranges::copy_if(std::span(course).subspan(lesson.first, lesson.tasks + 1), std::back_inserter(steps),
                         [&](const Exercise& each) { return !record.tried.contains(each.id); });
    return steps;
}

/// Those without the theme of a lesson that lies ahead and has not been begun.
std::vector<Puzzle> puzzlesInReach(const TrainingRecord& record, const LearningPath& path,
                                   std::span<const Puzzle> all) {
    std::vector<Puzzle> puzzles(all.begin(), all.end());
    const std::optional<LearningPath::Place> place = path.placeOf(record, LearningPath::Tactics);
    if (!place || place->stage != LearningPath::Tactics)
        return puzzles;
    const std::vector<Exercise>& course = path.courses[LearningPath::Tactics];
    const std::vector<LessonProgress> lessons = lessonsOf(course, record);
    for (const LessonProgress& lesson : std::span(lessons).subspan(place->lesson + 1))
        if (const std::optional<PuzzleTheme> theme = course[lesson.first].lesson; theme && lesson.tried == 0)
            std::erase_if(puzzles, [&](const Puzzle& puzzle) { return puzzle.has(*theme); });
    return puzzles;
}

} // namespace

std::vector<Exercise> dailyPlan(const TrainingRecord& record, std::span<const Puzzle> all,
                                const LearningPath& path, QDate today, Random& random,
                                const PreparedLines& lines) {
    const std::vector<Puzzle> puzzles = puzzlesInReach(record, path, all);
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
    add(nextLesson(record, path), mostLessonTasks);
    if (const std::optional<PuzzleTheme> weakest = record.weakestTheme())
        add(record.pickPuzzles(puzzles, {record.puzzleLevel(weakest), weakest}, weakThemeTasks, random),
            weakThemeTasks);
    add(record.pickPuzzles(puzzles, {record.puzzleLevel()}, 2 * std::size_t{DailyCount::tasks}, random),
        left);
    return plan;
}

} // namespace shashki
