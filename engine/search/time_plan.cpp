#include "search/time_plan.h"

namespace shashki {
namespace {

/// Kept back for the time that a move takes to reach the clock.
constexpr Microseconds clockReserve = Milliseconds(30);

/// Moves that will need thought: games are decided while the board is still full.
int movesAhead(const Position& position) {
    return 10 + position.pieceCount() / 2;
}

} // namespace

TimePlan planTime(const SearchLimits& limits, const Position& position) {
    TimePlan plan{.deadline = limits.moveTime};
    if (!limits.clock)
        return plan;
    const Microseconds remaining = std::max<Microseconds>(limits.clock->remaining, {});
    const Microseconds usable = remaining - std::min(clockReserve, remaining / 2);
    const int moves =
        std::clamp(limits.clock->movesToGo.value_or(movesAhead(position)), 1, movesAhead(position));
    const Microseconds share = usable / moves + Microseconds(limits.clock->increment) * 9 / 10;
    const Microseconds most = std::min(share * 3, moves == 1 ? usable * 9 / 10 : usable / 2);
    // An iteration that begins at the target ends at about one and a half times it.
    plan.target = std::min(share, most) * 2 / 3;
    plan.deadline = std::min(most, limits.moveTime.value_or(most));
    return plan;
}

} // namespace shashki
