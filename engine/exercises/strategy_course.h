#pragma once

// The lessons of strategy, in the words that the reasons use. tests/benchmarks/mine_strategy.cpp finds their
// positions.

#include "exercises/exercise.h"

namespace shashki {

/// Lesson after lesson: an example, the positions with one right plan, and one to play out.
const std::vector<Exercise>& strategyCourse();

} // namespace shashki
