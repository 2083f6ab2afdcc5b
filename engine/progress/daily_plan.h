#pragma once

// "Today": about ten minutes of what is due and what is new.

#include "progress/learning_path.h"

namespace shashki {

/// What is left of the day's tasks. First comes what is due, then the next steps on the path, then puzzles of
/// the weakest theme, and then any. No new puzzle needs a lesson that lies ahead. An example is no task.
std::vector<Exercise> dailyPlan(const TrainingRecord& record, std::span<const Puzzle> all,
                                const LearningPath& path, QDate today, Random& random,
                                const PreparedLines& lines = {});

} // namespace shashki
