#pragma once

#include <QString>

namespace shashki {

/// What there is to train, in the order of the overview. The first four are the stages of the LearningPath.
enum class Course : std::uint8_t {
    FirstSteps,
    Tactics,
    Strategy,
    Endings,
    Puzzles,
    /// The ratings by theme, each of which leads to its puzzles.
    Themes,
    Openings,
    Mistakes,
    Exercises,
    /// These three have a button in place of a row. This is the sets that the player gives to others: its
    /// list is the chosen one, and nothing of it is recorded.
    Coach,
    /// Whatever is due, of any course.
    Repetition,
    Today,
};

/// Its list has a row for each lesson, which begins with an example.
constexpr bool hasLessons(Course course) {
    return course == Course::Tactics || course == Course::Strategy;
}

/// Translated.
QString courseTitle(Course course);

} // namespace shashki
