#pragma once

// The rules, taught on the board to someone who has never played.

#include "exercises/exercise.h"

namespace shashki {

std::vector<Exercise> firstSteps();

/// Translated, and plain text.
struct FirstStepWords {
    QString title;
    QString rule;
    QString task;
    QString success;
};

/// `step` is one of firstSteps().
FirstStepWords firstStepWords(const Exercise& step);

} // namespace shashki
