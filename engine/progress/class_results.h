#pragma once

// How the results that a coach has collected belong together. A set is known by its exercises and a pupil by
// an id, as the names of both are often used twice.

#include "progress/homework_results.h"

namespace shashki {

/// How the keys of their rows in the state store begin.
inline constexpr auto classPrefix = "class/";

/// A name to keep them under, which no other results have.
QString keyOf(const HomeworkResults& results);

/// Whether `later` is the same pupil's work on the same exercises, and has all that `earlier` tells. Without
/// an id, that takes the same name and the same first tries.
bool supersedes(const HomeworkResults& later, const HomeworkResults& earlier);

/// The results of all pupils for one set of exercises.
struct SetResults {
    /// Stands for the exercises, in whatever order, while the program runs.
    std::size_t id = 0;
    /// Those that its file had.
    QStringList names;
    QDate lastDay;
    /// By name. None supersedes another.
    std::vector<HomeworkResults> pupils;
};

std::size_t setIdOf(const HomeworkResults& results);

/// The set that was handed in last comes first.
std::vector<SetResults> sortIntoSets(std::vector<HomeworkResults> all);

} // namespace shashki
