#include "kept/kept_search.h"

namespace shashki {
namespace {

/// A search that is stopped sooner, as when the user steps through a game, is not worth a write.
constexpr std::uint64_t leastKeptNodes = 100'000;
/// From here on each new depth is kept, so that a crash loses little.
constexpr Milliseconds firstKeptAfter(1000);

bool continues(const Line& line, const Line& earlier) {
    return line.plies() >= earlier.plies() && line.truncated(earlier.plies()) == earlier;
}

/// What is shown of a position beside a search of it.
struct KeptAtRoot {
    std::optional<KeptPosition> own;
    /// By a route with other counts, where that is deeper.
    std::optional<SearchInfo> alike;
    int lines = 1;

    KeptSearch::Result with(const SearchInfo& found) const {
        KeptSearch::Result result{found, found.depth};
        if (found.lines.empty() || !isKeepable(found))
            return result;
        std::optional<KeptPosition> both = own;
        if (both && found.depth > 0)
            both->takeSearch(found);
        const auto takeIfBetter = [&info = result.info](const std::optional<SearchInfo>& kept) {
            if (!kept || std::pair(kept->score().isDecisive(), kept->depth) <=
                             std::pair(info.score().isDecisive(), info.depth))
                return false;
            info.depth = kept->depth;
            info.lines = kept->lines;
            return true;
        };
        const bool isOwn = both && takeIfBetter(both->asSearched(lines));
        if (!takeIfBetter(alike) && isOwn)
            for (const KeptLine& line : both->lines)
                result.lineDepths.push_back(std::min(line.depth, both->depth));
        return result;
    }
};

} // namespace

KeptSearch::Result KeptSearch::search(Engine& engine, const Line& line, SearchLimits limits,
                                      const std::stop_token& stop, const Progress& onProgress) {
    const std::optional<CountedPosition> at = CountedPosition::endOf(line, limits.drawRules);
    const bool isKept = at && !store_->isInsideTables(line.position());
    KeptAtRoot root{.lines = limits.lines};
    if (isKept && limits.onlyMoves.empty()) {
        const std::optional<SearchInfo> recalled = store_->recall(line, limits.drawRules, limits.lines);
        if (recalled && onProgress)
            onProgress({*recalled});
        root.own = store_->find(*at);
        if (recalled && (!root.own || recalled->depth > root.own->depth))
            root.alike = recalled;
    }
    const KeptScores scores = isKept && !stop.stop_requested() ? store_->scoresAfter(*at) : KeptScores();
    limits.kept = &scores;
    forgetOtherRoutes(engine, line, limits.drawRules);

    int keptDepth = 0;
    const SearchInfo found = engine.search(line, limits, stop, [&](const SearchInfo& info) {
        if (onProgress)
            onProgress(root.with(info));
        if (info.elapsed >= firstKeptAfter && std::exchange(keptDepth, info.depth) != info.depth)
            store_->keep(line, limits, info);
    });
    if (found.nodes >= leastKeptNodes || !stop.stop_requested())
        store_->keep(line, limits, found);
    return root.with(found);
}

/// The hash knows positions without the way to them, so the draws that one line came to would pass for facts.
void KeptSearch::forgetOtherRoutes(Engine& engine, const Line& line, DrawRules rules) {
    const std::optional<CountedPosition> at = CountedPosition::endOf(line, rules);
    if (!at) {
        lateLine_ = line;
        return;
    }
    const bool isSameRoute = !lateLine_ || (continues(line, *lateLine_) && !at->hasYoungCounts() &&
                                            CountedPosition::endOf(*lateLine_, rules));
    if (!isSameRoute)
        engine.newGame();
    lateLine_ = at->hasYoungCounts() ? std::nullopt : std::optional(line);
}

} // namespace shashki
