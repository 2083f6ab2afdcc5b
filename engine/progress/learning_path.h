#pragma once

// The one way through Train: the rules, tactics, strategy and endings, lesson by lesson.

#include "progress/training_record.h"

namespace shashki {

struct LessonProgress {
    /// In the course: the lesson's example, or else its first task.
    int first = 0;
    int tasks = 0;
    int tried = 0;
    int solved = 0;

    bool isDone() const { return solved == tasks; }
    /// Each task has been met. Those that were failed come back by themselves.
    bool isPassed() const { return tried == tasks; }
};

/// A lesson begins at each example, and wherever the group changes.
std::vector<LessonProgress> lessonsOf(std::span<const Exercise> course, const TrainingRecord& record);

struct LearningPath {
    enum Stage : std::uint8_t { Rules, Tactics, Strategy, Endings };
    static constexpr std::size_t stageCount = 4;

    struct Place {
        Stage stage;
        int lesson;

        bool operator==(const Place&) const = default;
    };

    /// By Stage.
    std::array<std::vector<Exercise>, stageCount> courses;

    /// The first lesson that is not passed, of a stage that the learner needs. Nothing at the end of the
    /// path.
    std::optional<Place> placeOf(const TrainingRecord& record, Stage from = Rules) const;
};

/// Someone who knows the rules needs no lessons on them, nor on tactics someone who solves hard puzzles.
bool needsStage(const TrainingRecord& record, LearningPath::Stage stage);

} // namespace shashki
