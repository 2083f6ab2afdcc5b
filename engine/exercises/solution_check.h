// Whether a study can be solved, and whether its solution is right and the only one. docs/puzzles.md has the
// method.
#pragma once

#include "exercises/duals.h"
#include "exercises/exercise.h"

namespace shashki {

struct SolutionCheck {
    /// What was checked: the exercise's goal, or if it has none, the best that the position allows.
    Goal goal = Goal::Win;
    /// The exercise's, or if it has no move for the solver, one that `isFound`.
    Line solution{Position::start()};
    bool isFound = false;
    /// Of a win that was found: the solution, and one way to finish it.
    Line sequel{Position::start()};
    /// The goal can be reached from the start, by this solution or another.
    bool isSolvable = true;
    /// A draw is asked for, and it is proven that the solver even wins.
    bool isOutdone = false;
    /// Each of the solver's moves keeps the goal against any defence.
    bool isSound = true;
    /// Of an unsound solution: from its start, through the `faultPlies` after which the goal is lost, and on
    /// with the defence.
    Line refutation{Position::start()};
    int faultPlies = 0;
    /// Up to any fault.
    std::vector<Dual> duals;
    /// The tables or the prover say whether it is sound, and no search was believed.
    bool isProven = true;
    /// The same for which other moves reach the goal.
    bool areDualsProven = true;
};

/// Judges as composers do, without the move counts that draw a game. The result depends only on the engine's
/// options and on `nodes`, the most for one position. It means nothing if `stop` was requested.
SolutionCheck checkSolution(Engine& engine, const Exercise& exercise, const std::stop_token& stop = {},
                            std::uint64_t nodes = 3'000'000);

} // namespace shashki
