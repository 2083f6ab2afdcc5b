#include "puzzle_proof.h"

#include "move_generator.h"
#include "puzzle.h"

namespace shashki {

std::optional<ScoredLine> onlyWin(Engine& engine, const Line& line, const ProofStandard& standard) {
    const SearchInfo found = engine.search(line, {.nodes = standard.nodes, .lines = 2});
    if (found.score() < standard.winAtLeast ||
        (found.lines.size() > 1 && found.lines[1].score > standard.othersAtMost))
        return std::nullopt;
    return found.lines.front();
}

bool isProven(Engine& engine, const Line& solution, const ProofStandard& standard) {
    engine.newGame();
    // From the end, where a search sees furthest, so that each turn profits from the later ones.
    for (int ply = solution.plies() - 1; ply >= 0; ply -= 2) {
        const bool isLast = ply == solution.plies() - 1;
        if (!isLast && countMoves(solution.positionAt(ply)) == 1)
            continue;
        const auto win = onlyWin(engine, solution.truncated(ply), standard);
        if (!win || win->moves.front() != solution.moves()[ply])
            return false;
    }
    return true;
}

int puzzleLevel(const Line& solution) {
    constexpr std::array levelAtDepth{1, 2, 3, 4, 4};
    constexpr Score seenGain(50);
    constexpr int twoForOnePlies = 3;
    Engine counter({.hashMegabytes = 1, .handEvaluation = true, .pruning = false});
    for (int depth = 1; depth <= std::ssize(levelAtDepth); ++depth) {
        const SearchInfo found = counter.search(Line(solution.start()), {.depth = depth});
        // Forced moves cost the search nothing, but a person still has to follow them.
        const int least = solution.plies() > twoForOnePlies ? easiestPuzzleLevel + 1 : easiestPuzzleLevel;
        if (found.best() == solution.moves().front() && found.score() >= seenGain)
            return std::max(levelAtDepth[depth - 1], least);
    }
    return hardestPuzzleLevel;
}

} // namespace shashki
