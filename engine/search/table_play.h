#pragma once

#include "search/progress_solver.h"
#include "search/search_types.h"

#include <stop_token>

namespace shashki {

/// Rates the moves of a position that the endgame tables cover, under the draw rules and the counters of the
/// game in hand.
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
        const std::stop_token& stop;
        const ProgressCallback& onProgress;
        TreeSearch searchTree;
    };

    /// Nothing if the tables do not cover the position. Lines may end early; see completeLine().
    /// Like a look-up, solving the counts takes no nodes: only a time limit or a stop cuts it short.
    std::optional<SearchInfo> search(const Request& request);

private:
    class Root;

    ProgressSolver solver_;
};

} // namespace shashki
