#pragma once

#include "rules/line.h"
#include "search/search_control.h"
#include "search/table_prover.h"

namespace shashki {

/// Chooses the moves in positions that the endgame tables cover.
///
/// The tables never let a win or a draw slip, but they know nothing of the move counts, and with six
/// pieces not even which winning moves make progress. Proofs over the tables fill both gaps.
class TablePlay {
public:
    /// The ordinary search, of some of the root's moves.
    using TreeSearch =
        std::function<SearchInfo(const std::vector<Move>&, const SearchLimits&, const ProgressCallback&)>;

    /// One call of Engine::search().
    struct Request {
        const Tables& tables;
        const Line& line;
        /// Not empty.
        const std::vector<Move>& moves;
        const SearchLimits& limits;
        SearchControl& control;
        const std::stop_token& stop;
        const ProgressCallback& onProgress;
        TreeSearch searchTree;
    };

    /// Nothing if the tables do not cover the position. Lines may end early; see completeLine().
    std::optional<SearchInfo> search(const Request& request);

    void newGame();

private:
    class Root;

    GoalProver<ResetWithin> resets_;
    GoalProver<BeatTheCounts> races_;
};

} // namespace shashki
