#pragma once

#include <cstdint>

namespace shashki {

/// What there is to train, in the order of the overview.
enum class Course : std::uint8_t {
    FirstSteps,
    Puzzles,
    Openings,
    Endings,
    Mistakes,
    Exercises,
    /// Whatever is due, of any course. It has a button in place of a row.
    Repetition,
};

} // namespace shashki
