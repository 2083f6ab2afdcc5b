#pragma once

// Scores the moves of a game from its end backwards, so that each is worth what the next position is.

#include "coach/review.h"
#include "tables/workers.h"

namespace shashki {

/// An engine for each thread, all with the options of the first.
class EngineTeam {
public:
    EngineTeam(Engine& first, Workers workers)
        : first_(first), workers_(std::move(workers)), others_(workers_.threads - 1) {}

    const Tables* tables() const { return first_.options().tables.get(); }
    const std::stop_token& stop() const { return workers_.stop; }
    /// As Workers::forEach().
    bool forEach(std::size_t count, const std::function<void(std::size_t item, Engine& engine)>& task);

private:
    Engine& first_;
    Workers workers_;
    std::vector<std::unique_ptr<Engine>> others_;
};

/// What `share` of ReviewOptions::moveTime comes to.
std::uint64_t nodesFor(double share, const ReviewOptions& options);

/// The moves of `game` after the first `skipped`, not yet judged. None if the team was stopped.
std::vector<ReviewedMove> scoreMoves(EngineTeam& team, const Line& game, int skipped,
                                     const ReviewOptions& options,
                                     const std::function<void(const ReviewProgress&)>& onProgress);

} // namespace shashki
