#pragma once

#include "search/searcher.h"

namespace shashki {

/// One thread's iterative deepening: searches the root's moves again and again, a ply deeper each
/// time, and keeps them in order of merit.
class Deepening {
public:
    /// `moves` must not be empty.
    Deepening(Searcher& searcher, const Line& line, const std::vector<Move>& moves,
              const SearchLimits& limits, const SearchTuning& tuning, SearchControl& control);

    /// As the main thread: watches the limits, reports progress, and decides when to end.
    SearchInfo lead(const ProgressCallback& onProgress);
    /// As the `number`-th other thread: fills the shared table until the search is stopped.
    void assist(int number);

private:
    struct RootMove {
        Move move;
        /// Known only for the best few of an iteration.
        std::optional<Score> score;
        std::vector<Move> replies;
    };

    void iterate(int depth);
    Score searchRoot(int depth, Score alpha, Score beta);
    void promote(std::size_t place, Score score);
    void publish();

    bool isSettled() const;
    void checkIn(const ProgressCallback& onProgress);
    const SearchInfo& stampedResult();

    Searcher& searcher_;
    const Line& line_;
    const SearchLimits& limits_;
    const SearchTuning& tuning_;
    SearchControl& control_;
    std::vector<RootMove> moves_;
    std::size_t wanted_;
    SearchInfo result_;
    Microseconds nextReport_;
    int reportedDepth_ = 0;
};

} // namespace shashki
