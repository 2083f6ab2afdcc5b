// Tells a second solution of a study from a move that only leads back into the author's.
#pragma once

#include "exercises/study_judge.h"

namespace shashki {

/// From the gravest.
enum class DualKind : std::uint8_t {
    SecondSolution,
    /// After the first move: a king's move that still wins, but by the tables brings the end no nearer.
    SlowerWin,
    /// The solution's own moves, in another order.
    ChangeOfOrder,
    /// The defence can make the win come back into the solution, some moves late.
    LossOfTime,
};

/// A move that reaches the goal, other than the solution's.
struct Dual {
    /// How many moves of the solution come before it.
    int ply;
    Move move;
    DualKind kind = DualKind::SecondSolution;

    bool operator==(const Dual&) const = default;
};

/// `move` reaches the goal after `ply` moves of `solution`. In doubt it is a second solution.
DualKind kindOfDual(StudyJudge& judge, Goal goal, const Line& solution, int ply, Move move);

} // namespace shashki
