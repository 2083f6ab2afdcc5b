#pragma once

#include <QString>

namespace shashki {

/// What there is to train, in the order of the overview.
enum class Course : std::uint8_t {
    FirstSteps,
    Tactics,
    Puzzles,
    /// The ratings by theme, each of which leads to its puzzles.
    Themes,
    Openings,
    Endings,
    Mistakes,
    Exercises,
    /// These two have a button in place of a row. This is whatever is due, of any course.
    Repetition,
    Today,
};

/// Translated.
QString courseTitle(Course course);

} // namespace shashki
