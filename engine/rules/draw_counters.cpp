#include "rules/draw_counters.h"

#include <limits>

namespace shashki {
namespace {

constexpr int kingMovesPlies = 30;
constexpr int fewPiecesPlies = 60;
constexpr int morePiecesPlies = 120;
constexpr int loneKingPlies = 10;

bool isLoneKing(const Position& position, Side side) {
    return position.kings(side).any() && !position.pieces(side).several();
}

bool holdsLongDiagonal(const Position& position) {
    if ((position.kings() & longDiagonal).empty())
        return false;
    return std::ranges::any_of(bothSides, [&](Side side) {
        return isLoneKing(position, side) && (position.pieces(side) & longDiagonal).any() &&
               position.pieces(opponent(side)).count() == 3;
    });
}

std::uint16_t onePlyMore(std::uint16_t plies) {
    return plies == std::numeric_limits<std::uint16_t>::max() ? plies : plies + 1;
}

/// 7.2.4 fires right after the stronger side's 15th move: on ply 29 if it moved first, else on ply 30.
int threeKingsPlies(const Position& position, Side stronger, int played) {
    const bool movedFirst = (position.toMove() == stronger) == (played % 2 == 0);
    return movedFirst ? kingMovesPlies - 1 : kingMovesPlies;
}

template <typename Visit>
void visitCounts(const Position& position, DrawCounters counters, DrawRules rules, Visit visit) {
    if (rules == DrawRules::RepetitionOnly || position.kings().empty())
        return;
    const auto count = [&](EndReason reason, int limit, int played, bool sparesWins = false) {
        visit(DrawCount{reason, std::max(0, limit - played), sparesWins});
    };
    if (!position.rules().countsEndings)
        return count(EndReason::KingMoves, kingMovesPlies, counters.sinceCaptureOrManMove);
    const int unchanged = counters.sinceCaptureOrCrowning;
    const int pieces = position.pieceCount();
    const bool bothHaveKings = position.kings(Side::White).any() && position.kings(Side::Black).any();
    const Side stronger = isLoneKing(position, Side::White) ? Side::Black : Side::White;
    const int attackers = bothHaveKings && isLoneKing(position, opponent(stronger)) ? pieces - 1 : 0;

    if (attackers >= 3 && position.men(stronger).empty())
        count(EndReason::ThreeKings, threeKingsPlies(position, stronger, unchanged), unchanged);
    count(EndReason::KingMoves, kingMovesPlies, counters.sinceCaptureOrManMove);
    if (bothHaveKings && pieces >= 4 && pieces <= 7)
        count(EndReason::Material, pieces <= 5 ? fewPiecesPlies : morePiecesPlies, unchanged);
    if (attackers == 3 && holdsLongDiagonal(position))
        count(EndReason::LongDiagonal, loneKingPlies, counters.onLongDiagonal, rules == DrawRules::Standard);
    if (attackers == 1 || attackers == 2)
        count(EndReason::LoneKing, loneKingPlies, unchanged, rules == DrawRules::Standard);
}

} // namespace

DrawCounters DrawCounters::after(const Position& before, Move move) const {
    DrawCounters next;
    if (move.isCapture())
        return next;
    if (before.kings().contains(move.from()))
        next.sinceCaptureOrManMove = onePlyMore(sinceCaptureOrManMove);
    if (!move.crowns())
        next.sinceCaptureOrCrowning = onePlyMore(sinceCaptureOrCrowning);
    if (holdsLongDiagonal(before) && holdsLongDiagonal(before.after(move)))
        next.onLongDiagonal = onePlyMore(onLongDiagonal);
    return next;
}

bool DrawCounters::mayHaveRunOut(DrawRules rules) const {
    const int shortestCount = rules == DrawRules::Counted ? loneKingPlies : kingMovesPlies - 1;
    return std::max({sinceCaptureOrManMove, sinceCaptureOrCrowning, onLongDiagonal}) >= shortestCount;
}

std::vector<DrawCount> runningCounts(const Position& position, DrawCounters counters, DrawRules rules) {
    std::vector<DrawCount> counts;
    visitCounts(position, counters, rules, [&](DrawCount count) { counts.push_back(count); });
    return counts;
}

std::optional<int> pliesUntilDrawn(const Position& position, DrawCounters counters, DrawRules rules) {
    std::optional<int> soonest;
    visitCounts(position, counters, rules, [&](DrawCount count) {
        if (!count.sparesWins && (!soonest || count.pliesLeft < *soonest))
            soonest = count.pliesLeft;
    });
    return soonest;
}

} // namespace shashki
