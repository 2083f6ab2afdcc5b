// Whether the solution of a study is right, and the only one. docs/puzzles.md has the method.
#pragma once

#include "exercises/exercise.h"
#include "rules/move_text.h"

#include <QStringList>

namespace shashki {

struct SolutionCheck {
    /// What was checked: the exercise's goal, or if it has none, the best that the position allows.
    Goal goal = Goal::Win;
    /// Each of the solver's moves keeps the goal against any defence.
    bool isSound = true;
    /// Of an unsound solution: from its start, through the `faultPlies` after which the goal is lost, and on
    /// with the defence.
    Line refutation;
    int faultPlies = 0;
    /// Other moves that reach the goal, up to any fault.
    std::vector<Alternative> duals;
    /// The tables gave every verdict, and no search was believed.
    bool isProven = true;
};

/// Judges as composers do, without the move counts that draw a game. The result depends only on the engine's
/// options and on `nodes`, the most for one position. It means nothing if `stop` was requested.
SolutionCheck checkSolution(Engine& engine, const Exercise& exercise, const std::stop_token& stop = {},
                            std::uint64_t nodes = 3'000'000);

/// Whether it is sound, its duals, and who says so: a sentence each, translated, and plain text.
QStringList describe(const SolutionCheck& check, const Line& solution, Notation notation,
                     int firstNumber = 1);

} // namespace shashki
