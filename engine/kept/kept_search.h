#pragma once

#include "kept/analysis_store.h"
#include "search/engine.h"

namespace shashki {

/// Searches that build on the analysis store, and add to it. Their results depend on what was analysed
/// before, so they are not for games, reviews or measurements.
class KeptSearch {
public:
    struct Result {
        SearchInfo info;
        /// Of this search. Where it is less than `info.depth`, the lines are kept ones.
        int depthReached = 0;
        /// Of each line, where they are kept ones: the lesser moves may have been searched less deep.
        std::vector<int> lineDepths;
    };
    using Progress = std::function<void(const Result&)>;

    explicit KeptSearch(std::shared_ptr<AnalysisStore> store) : store_(std::move(store)) {}

    /// As Engine::search(), always with the same `engine`. Unless only some moves are searched, what is kept
    /// is reported at once, and stands until the search is as deep.
    Result search(Engine& engine, const Line& line, SearchLimits limits, const std::stop_token& stop = {},
                  const Progress& onProgress = {});

private:
    void forgetOtherRoutes(Engine& engine, const Line& line, DrawRules rules);

    std::shared_ptr<AnalysisStore> store_;
    /// The last line whose counts or repetitions have left draws in the engine's hash.
    std::optional<Line> lateLine_;
};

} // namespace shashki
