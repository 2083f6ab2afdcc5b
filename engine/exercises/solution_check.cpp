#include "exercises/solution_check.h"

#include "rules/move_generator.h"
#include "search/table_probe.h"
#include "wording/line_text.h"

#include <QCoreApplication>

namespace shashki {
namespace {

struct SolutionWords {
    Q_DECLARE_TR_FUNCTIONS(SolutionWords)
};

/// A search has to be fairly sure before it speaks against the author: a move of the solution stands from
/// the first score, and another is a dual only from the second.
struct GoalScores {
    Score kept;
    Score reached;
};

constexpr GoalScores scoresFor(Goal goal) {
    return goal == Goal::Win ? GoalScores{Score(85), Score(170)} : GoalScores{Score(-85), Score(-15)};
}

struct Assessment {
    /// For the solver.
    Score score;
    bool isProven;
};

class SolutionChecker {
public:
    SolutionChecker(Engine& engine, const Exercise& exercise, std::stop_token stop, std::uint64_t nodes)
        : engine_(engine), exercise_(exercise), solution_(exercise.solution), stop_(std::move(stop)),
          nodes_(nodes) {}

    SolutionCheck run() && {
        engine_.newGame();
        // From the end, where a search sees furthest, so that each position profits from the later ones.
        std::map<int, Assessment> assessments;
        for (int plies = solution_.plies(); plies >= 0; --plies)
            if (solution_.positionAt(plies).toMove() != exercise_.side)
                assessments[plies] = judge(solution_.positionAt(plies), nodes_);
        check_.goal = exercise_.goal ? *exercise_.goal : likelyGoal();

        for (const auto& [plies, assessment] : assessments) {
            check_.isProven &= assessment.isProven;
            if (plies > 0)
                findDuals(plies - 1);
            if (assessment.score < scoresFor(check_.goal).kept) {
                refute(plies);
                break;
            }
        }
        return std::move(check_);
    }

private:
    SearchInfo search(const Position& position, std::uint64_t nodes) {
        return engine_.search(Line(position), {.nodes = nodes, .drawRules = DrawRules::RepetitionOnly},
                              stop_);
    }

    Assessment judge(const Position& position, std::uint64_t nodes) {
        const int sign = position.toMove() == exercise_.side ? 1 : -1;
        const Tables* tables = engine_.options().tables.get();
        if (const std::optional<TableValue> value = tables ? tables->probe(position) : std::nullopt)
            return {scoreOf(*value) * sign, true};
        return {search(position, nodes).score() * sign, !hasMove(position)};
    }

    Goal likelyGoal() {
        return judge(solution_.start(), nodes_).score >= scoresFor(Goal::Win).kept ? Goal::Win : Goal::Draw;
    }

    void findDuals(int ply) {
        const Position& position = solution_.positionAt(ply);
        const GoalScores scores = scoresFor(check_.goal);
        for (const Move move : legalMoves(position)) {
            if (move == solution_.moves()[ply])
                continue;
            Assessment assessment = judge(position.after(move), nodes_ / 10);
            if (assessment.score >= scores.kept)
                assessment = judge(position.after(move), nodes_);
            check_.isProven &= assessment.isProven;
            if (assessment.score >= scores.reached)
                check_.duals.push_back({ply, move});
        }
    }

    void refute(int plies) {
        constexpr std::size_t defencePlies = 9;
        check_.isSound = false;
        check_.faultPlies = plies;
        check_.refutation = solution_.truncated(plies);
        for (const ScoredLine& defence : search(check_.refutation.position(), nodes_).lines)
            check_.refutation.append(
                std::span(defence.moves).first(std::min(defence.moves.size(), defencePlies)));
    }

    Engine& engine_;
    const Exercise& exercise_;
    const Line& solution_;
    std::stop_token stop_;
    std::uint64_t nodes_;
    SolutionCheck check_;
};

} // namespace

SolutionCheck checkSolution(Engine& engine, const Exercise& exercise, const std::stop_token& stop,
                            std::uint64_t nodes) {
    return SolutionChecker(engine, exercise, stop, nodes).run();
}

QStringList describe(const SolutionCheck& check, const Line& solution, Notation notation, int firstNumber) {
    const auto textOf = [&](int ply, std::span<const Move> moves) {
        return numberedMoves(solution.positionAt(ply), moves, notation,
                             firstNumber - 1 + moveNumberAt(solution, ply))
            .join(' ');
    };
    const bool wins = check.goal == Goal::Win;
    QStringList sentences;
    if (check.isSound) {
        sentences << (wins ? SolutionWords::tr("The solution is sound: it wins.")
                           : SolutionWords::tr("The solution is sound: it draws."));
    } else if (check.faultPlies == 0) {
        sentences << SolutionWords::tr(
            "The solution is not sound: there is a better defence at the very start.");
    } else {
        sentences << (wins ? SolutionWords::tr("The solution is not sound: %1 does not win.")
                           : SolutionWords::tr("The solution is not sound: %1 does not draw."))
                         .arg(
                             textOf(check.faultPlies - 1, solution.moves().subspan(check.faultPlies - 1, 1)));
    }
    if (!check.isSound)
        sentences << SolutionWords::tr("The defence: %1.")
                         .arg(textOf(check.faultPlies, check.refutation.moves().subspan(check.faultPlies)));

    QStringList duals;
    for (const auto& [ply, move] : check.duals)
        duals << textOf(ply, std::array{move});
    if (!duals.empty())
        sentences << SolutionWords::tr("Other moves that reach the goal: %1.").arg(duals.join(", "));
    else if (check.isSound)
        sentences << SolutionWords::tr("No other move reaches the goal.");
    return sentences << (check.isProven
                             ? SolutionWords::tr("The endgame tables prove it.")
                             : SolutionWords::tr(
                                   "A search believes this; the endgame tables do not reach so far."));
}

} // namespace shashki
