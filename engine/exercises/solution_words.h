// The check of a study in words: translated, and plain text.
#pragma once

#include "exercises/solution_check.h"
#include "rules/move_text.h"

#include <QStringList>

namespace shashki {

/// How the moves of a solution are written.
struct SolutionStyle {
    Notation notation = Notation::Full;
    int firstNumber = 1;
};

/// `moves`, numbered as they would be after `ply` moves of the solution.
QString movesAfter(const SolutionCheck& check, int ply, std::span<const Move> moves, SolutionStyle style);

QString verdictOf(const SolutionCheck& check, SolutionStyle style);
/// The solution that was found, or the defence to one that fails: a sentence each.
QStringList linesOf(const SolutionCheck& check, SolutionStyle style);
/// Whether the verdict is proven, or a search's belief.
QString groundsOf(const SolutionCheck& check);
/// The heading of such duals.
QString headingOf(DualKind kind);

/// The duals of one kind that one piece has at one turn.
struct DualGroup {
    DualKind kind;
    int ply;
    std::vector<Move> moves;
};

/// The gravest first, and then as they come in the solution.
std::vector<DualGroup> dualGroups(const SolutionCheck& check);
/// "3. b8-e5, b8-f4".
QString groupText(const SolutionCheck& check, const DualGroup& group, SolutionStyle style);

/// All of it in a few sentences, which name the first second solutions and only count the lesser duals.
QStringList describe(const SolutionCheck& check, SolutionStyle style);

} // namespace shashki
