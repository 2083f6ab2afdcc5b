#pragma once

// What happens in a solution, read off its moves. The solver moves first and last.

#include "puzzles/puzzle.h"

namespace shashki {

/// Whether the solver is ever behind the material that they began with.
bool hasSacrifice(const Line& solution);

/// Whether the point has been made: the solver has won material or a king, or has left no good move.
bool hasPaidOff(const Line& solution);

/// At least one, if the solution has paid off.
std::vector<PuzzleTheme> themesOf(const Line& solution);

} // namespace shashki
