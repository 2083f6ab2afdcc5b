#include "progress/learning_path.h"

namespace shashki {

std::vector<LessonProgress> lessonsOf(std::span<const Exercise> course, const TrainingRecord& record) {
    std::vector<LessonProgress> lessons;
    for (int index = 0; index < std::ssize(course); ++index) {
        const Exercise& each = course[index];
        if (index == 0 || each.kind == ExerciseKind::Example || each.group != course[index - 1].group)
            lessons.push_back({index});
        lessons.back().tasks += int{each.kind != ExerciseKind::Example};
        lessons.back().tried += int{record.tried.contains(each.id) && each.kind != ExerciseKind::Example};
        lessons.back().solved += int{record.hasSolved(each.id) && each.kind != ExerciseKind::Example};
    }
    return lessons;
}

std::optional<LearningPath::Place> LearningPath::placeOf(const TrainingRecord& record, Stage from) const {
    for (const Stage stage : {Rules, Tactics, Strategy, Endings}) {
        const std::vector<LessonProgress> lessons = lessonsOf(courses[stage], record);
        const auto open = std::ranges::find_if_not(lessons, &LessonProgress::isPassed);
        if (stage >= from && needsStage(record, stage) && open != lessons.end())
            return Place{stage, static_cast<int>(open - lessons.begin())};
    }
    return std::nullopt;
}

bool needsStage(const TrainingRecord& record, LearningPath::Stage stage) {
    constexpr int levelBeyondTactics = 3;
    if (stage == LearningPath::Rules)
        return !record.knowsRules && record.recentPuzzles.empty();
    return stage != LearningPath::Tactics || record.puzzleLevel() < levelBeyondTactics;
}

} // namespace shashki
