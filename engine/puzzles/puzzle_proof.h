#pragma once

// Whether a line is a sound puzzle, and how hard it is.

#include "search/engine.h"

namespace shashki {

/// When a search counts a move as the only one that wins.
struct ProofStandard {
    /// For each of the solver's turns.
    std::uint64_t nodes;
    Score winAtLeast;
    Score othersAtMost;
};

/// The only winning move at the end of `line`, with the play that follows it.
std::optional<ScoredLine> onlyWin(Engine& engine, const Line& line, const ProofStandard& standard);

/// Whether each of the solver's moves is the only one that wins. The same engine settings give the
/// same answer.
bool isProven(Engine& engine, const Line& solution, const ProofStandard& standard);

/// From 1 to 5, by the depth at which a search that prunes nothing, and does little but count
/// pieces, sees the first move gain. The network would know many shots by their look.
int puzzleLevel(const Line& solution);

} // namespace shashki
