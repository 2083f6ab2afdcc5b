#pragma once

#include "match/match_tally.h"

namespace shashki {

struct MatchPlan {
    std::array<Entrant, 2> entrants;
    /// Called once a pair, in their order.
    std::function<Position()> nextBallot;
    /// At most: the test, if there is one, may end the match sooner.
    int pairs = 1;
    std::optional<Sprt> sprt;
    /// Games that are played at the same time.
    int concurrency = 1;
    RefereeRules rules;
    std::uint64_t seed = 0;
};

/// Gets each pair, and the tally with that pair in it; false ends the match. Calls come one at a
/// time, from the threads that play.
using PairCallback = std::function<bool(const GamePair&, const MatchTally&)>;

/// Plays colour-swapped pairs. They are counted in the order of their ballots, not of their
/// finishing, so that quick wins do not sway a test. A stop, or an engine's refusal, drops the pairs not yet
/// counted.
MatchTally playMatch(const MatchPlan& plan, const std::stop_token& stop = {},
                     const PairCallback& onPair = {});

} // namespace shashki
