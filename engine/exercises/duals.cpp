#include "exercises/duals.h"

#include "rules/move_generator.h"
#include "tables/tables.h"

namespace shashki {
namespace {

constexpr int longestDetour = 10;

/// Whether `moves`, each played once, in some order that begins with `first` lead from `position` to `end`.
/// Captures come and go with the order, so they are free.
bool transposes(const Position& position, Move first, std::vector<Move> moves, const Position& end) {
    const auto same = std::ranges::find_if(
        moves, [&](Move each) { return each.from() == first.from() && each.to() == first.to(); });
    if (same != moves.end())
        moves.erase(same);
    else if (!first.isCapture())
        return false;
    const Position next = position.after(first);
    if (next == end)
        return true;
    return next.pieceCount() >= end.pieceCount() && std::ranges::any_of(legalMoves(next), [&](Move move) {
               return transposes(next, move, moves, end);
           });
}

bool isIdle(const Tables* tables, const Position& position, Move move) {
    if (!tables || move.isCapture() || !position.kings().contains(move.from()))
        return false;
    const auto lengthOf = [&](const Position& each) {
        return tables->probe(each).value_or(TableValue()).plies;
    };
    return lengthOf(position.after(move)) > lengthOf(position);
}

/// Looks for a defence after which the winner has to come back to a position of the solution.
class DetourSearch {
public:
    DetourSearch(StudyJudge& judge, const Line& solution, Line detour)
        : judge_(judge), solution_(solution), line_(std::move(detour)) {}

    bool isForcedBack(int plies) {
        const Position position = line_.position();
        bool isInReach = false;
        for (int ply = 0; ply <= solution_.plies(); ++ply) {
            if (solution_.positionAt(ply) == position)
                return line_.plies() > ply;
            isInReach |= mayReach(position, solution_.positionAt(ply), plies);
        }
        // The winner has gone round, and got nowhere.
        if (line_.occurrences() > 1)
            return true;
        if (!isInReach || !hasMove(position) || --nodesLeft_ < 0)
            return false;
        const auto leadsBack = [&](Move move) {
            line_.push(move);
            const bool isBack = isForcedBack(plies - 1);
            line_.pop();
            return isBack;
        };
        if (position.toMove() != judge_.solver())
            return std::ranges::any_of(legalMoves(position), leadsBack);
        const std::vector<Move> wins = winsIn(position);
        return !wins.empty() && std::ranges::all_of(wins, leadsBack);
    }

private:
    static bool mayReach(const Position& from, const Position& to, int plies) {
        return plies > 0 && std::ranges::all_of(bothSides, [&](Side side) {
                   return from.men(side).count() >= to.men(side).count() &&
                          from.pieces(side).count() >= to.pieces(side).count() &&
                          (to.pieces(side) - from.pieces(side)).count() <= (plies + 1) / 2;
               });
    }

    /// The quickest, where the tables have lengths, and else all that may win.
    std::vector<Move> winsIn(const Position& position) {
        std::vector<Move> wins;
        if (const auto rated = judge_.tables() ? judge_.tables()->moves(position) : std::nullopt) {
            for (const TableMove& each : *rated)
                if (each.value == rated->front().value)
                    wins.push_back(each.move);
            return wins;
        }
        for (const Move move : legalMoves(position)) {
            nodesLeft_ -= nodesPerGlance;
            if (judge_.glance(position.after(move), Goal::Win).verdict != StudyJudge::Verdict::Fails)
                wins.push_back(move);
        }
        return wins;
    }

    static constexpr int nodesPerGlance = 20;

    StudyJudge& judge_;
    const Line& solution_;
    Line line_;
    int nodesLeft_ = 2000;
};

} // namespace

DualKind kindOfDual(StudyJudge& judge, Goal goal, const Line& solution, int ply, Move move) {
    const Position& position = solution.positionAt(ply);
    for (int end = ply + 3; end <= std::min(solution.plies(), ply + longestDetour); ++end) {
        const std::span<const Move> own = solution.moves().subspan(ply, end - ply);
        if (transposes(position, move, {own.begin(), own.end()}, solution.positionAt(end)))
            return DualKind::ChangeOfOrder;
    }
    if (goal == Goal::Draw)
        return DualKind::SecondSolution;
    Line detour = solution.truncated(ply);
    detour.push(move);
    DetourSearch search(judge, solution, detour);
    for (int plies = 2; plies <= longestDetour; plies += 2)
        if (search.isForcedBack(plies))
            return DualKind::LossOfTime;
    return ply > 1 && isIdle(judge.tables(), position, move) ? DualKind::SlowerWin : DualKind::SecondSolution;
}

} // namespace shashki
