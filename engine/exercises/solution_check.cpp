#include "exercises/solution_check.h"

#include "exercises/solution_finder.h"
#include "rules/move_generator.h"

namespace shashki {
namespace {

class SolutionChecker {
public:
    SolutionChecker(Engine& engine, const Exercise& exercise, const std::stop_token& stop,
                    std::uint64_t nodes)
        : judge_(engine, exercise.side, stop, nodes), exercise_(exercise),
          stop_(stop), check_{.solution = exercise.solution} {}

    SolutionCheck run() && {
        const Position& start = exercise_.solution.start();
        check_.goal = exercise_.goal ? *exercise_.goal : likelyGoal();
        if (check_.goal == Goal::Draw) {
            const StudyJudge::Assessment win = judge_.assess(start, Goal::Win);
            check_.isOutdone = win.isProven && win.verdict == Verdict::Reaches;
        }
        if (exercise_.isPlayable()) {
            checkMoves();
        } else if (const StudyJudge::Assessment whole = judge_.assess(start, check_.goal, true);
                   whole.verdict == Verdict::Fails) {
            refute(0, whole);
        } else {
            check_.solution = findSolution(judge_, start, check_.goal);
            check_.isFound = true;
            check_.sequel = check_.solution;
            if (check_.goal == Goal::Win)
                check_.sequel.append(judge_.bestLine(check_.solution));
            checkMoves();
        }
        return std::move(check_);
    }

private:
    using Verdict = StudyJudge::Verdict;

    Goal likelyGoal() {
        const Verdict win = judge_.assess(exercise_.solution.start(), Goal::Win, true).verdict;
        return win == Verdict::Fails ? Goal::Draw : Goal::Win;
    }

    void checkMoves() {
        const Line& solution = check_.solution;
        // From the end, where a search sees furthest, so that each position profits from the later ones.
        std::map<int, StudyJudge::Assessment> assessments;
        for (int plies = solution.plies(); plies >= 0; --plies)
            if (solution.positionAt(plies).toMove() != exercise_.side)
                assessments[plies] = judge_.assess(solution.positionAt(plies), check_.goal, true);
        for (const auto& [plies, assessment] : assessments) {
            if (plies > 0 && !stop_.stop_requested())
                findDuals(plies - 1, plies + 2 > solution.plies() && assessment.verdict != Verdict::Fails);
            if (assessment.verdict == Verdict::Fails) {
                refute(plies, assessment);
                break;
            }
            check_.isProven &= assessment.isProven;
        }
    }

    /// Composers leave free where the capture that `endsSolution` lands.
    void findDuals(int ply, bool endsSolution) {
        const Line& solution = check_.solution;
        const Move own = solution.moves()[ply];
        for (const Move move : legalMoves(solution.positionAt(ply))) {
            const bool takesTheSame =
                own.isCapture() && move.from() == own.from() && move.captured() == own.captured();
            if (move == own || (endsSolution && takesTheSame))
                continue;
            const StudyJudge::Assessment other =
                judge_.assess(solution.positionAt(ply).after(move), check_.goal);
            check_.areDualsProven &= other.isProven;
            if (other.verdict == Verdict::Reaches)
                check_.duals.push_back({ply, move, kindOfDual(judge_, check_.goal, solution, ply, move)});
        }
    }

    void refute(int plies, StudyJudge::Assessment fault) {
        constexpr std::size_t defencePlies = 9;
        check_.isSound = false;
        check_.isProven = fault.isProven;
        if (plies <= 1 && check_.duals.empty()) {
            const StudyJudge::Assessment whole = judge_.assess(check_.solution.start(), check_.goal, true);
            // A proven fault is worth more than a guess at the whole.
            check_.isSolvable = whole.verdict != Verdict::Fails || (fault.isProven && !whole.isProven);
            check_.isProven |= !check_.isSolvable && whole.isProven;
        }
        check_.faultPlies = plies;
        check_.refutation = check_.solution.truncated(plies);
        const std::vector<Move> defence = judge_.bestLine(Line(check_.refutation.position()));
        check_.refutation.append(std::span(defence).first(std::min(defence.size(), defencePlies)));
    }

    StudyJudge judge_;
    const Exercise& exercise_;
    const std::stop_token& stop_;
    SolutionCheck check_;
};

} // namespace

SolutionCheck checkSolution(Engine& engine, const Exercise& exercise, const std::stop_token& stop,
                            std::uint64_t nodes) {
    return SolutionChecker(engine, exercise, stop, nodes).run();
}

} // namespace shashki
