#pragma once

// "Today": about ten minutes of what is due and what is new.

#include "progress/training_record.h"

namespace shashki {

/// What is left of the day's tasks. First comes what is due, then the next steps of the tactics course for
/// someone who still solves the easy puzzles, then puzzles of the weakest theme, and then any. An example is
/// no task.
std::vector<Exercise> dailyPlan(const TrainingRecord& record, std::span<const Puzzle> puzzles,
                                std::span<const Exercise> course, QDate today, Random& random,
                                const PreparedLines& lines = {});

} // namespace shashki
