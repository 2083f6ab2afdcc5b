#include "exercises/solution_finder.h"

#include "rules/move_generator.h"

namespace shashki {
namespace {

/// The solver's moves that reach the goal, or failing those, that may.
std::vector<Move> solvingMoves(StudyJudge& judge, const Position& position, Goal goal) {
    std::map<StudyJudge::Verdict, std::vector<Move>> byVerdict;
    for (const Move move : legalMoves(position))
        byVerdict[judge.assess(position.after(move), goal).verdict].push_back(move);
    return byVerdict.rbegin()->second;
}

/// To a search, all draws are alike. The hardest leaves the solver the smallest share of moves that hold.
Move hardestTry(StudyJudge& judge, const Position& position) {
    const auto easeAfter = [&](Move attempt) {
        const Position next = position.after(attempt);
        if (judge.glance(next, Goal::Win).verdict == StudyJudge::Verdict::Reaches || !hasMove(next))
            return 2.0;
        const MoveList replies = legalMoves(next);
        const auto holding = std::ranges::count_if(replies, [&](Move reply) {
            return judge.glance(next.after(reply), Goal::Draw).verdict != StudyJudge::Verdict::Fails;
        });
        return static_cast<double>(holding) / replies.size();
    };
    std::multimap<double, Move> byEase;
    for (const Move move : legalMoves(position))
        byEase.emplace(easeAfter(move), move);
    return byEase.begin()->second;
}

} // namespace

Line findSolution(StudyJudge& judge, const Position& start, Goal goal) {
    constexpr int mostPlies = 60;
    /// After so many turns in a row with a choice of good moves, the rest is technique.
    constexpr int mostFreeTurns = 3;
    Line line(start);
    int pliesOfIdea = start.toMove() == judge.solver() ? 1 : 2;
    for (int freeTurns = 0;
         freeTurns < mostFreeTurns && line.plies() < mostPlies && line.occurrences() == 1;) {
        const Position position = line.position();
        if (!hasMove(position))
            return line;
        if (position.toMove() != judge.solver()) {
            line.push(goal == Goal::Win ? judge.bestLine(line).front() : hardestTry(judge, position));
            continue;
        }
        const std::vector<Move> moves = solvingMoves(judge, position, goal);
        line.push(moves.size() == 1 ? moves.front() : judge.bestLine(line, moves).front());
        // Where to land after a capture is no new choice.
        const bool goesOn = mustCapture(position) && line.plies() - pliesOfIdea <= 2;
        freeTurns = moves.size() == 1 ? 0 : freeTurns + 1;
        pliesOfIdea = moves.size() == 1 || goesOn ? line.plies() : pliesOfIdea;
    }
    return line.truncated(std::min(pliesOfIdea, line.plies()));
}

} // namespace shashki
