#pragma once

// The lessons between the rules and the puzzles. Their positions are the plainest puzzles of each theme.

#include "exercises/exercise.h"

namespace shashki {

inline constexpr int tasksInLesson = 8;

/// Lesson after lesson: an example, and then its tasks, the smallest first. No puzzle stands twice.
std::vector<Exercise> tacticsCourse(std::span<const Puzzle> puzzles);
/// That of the shipped puzzles.
const std::vector<Exercise>& shippedCourse();

/// What the lesson on `theme` teaches. Translated, and plain text.
QString lessonIdea(PuzzleTheme theme);

} // namespace shashki
