#include "search/table_probe.h"

namespace shashki {

std::optional<Score> TableProbe::lookUp(const Position& position, DrawCounters counters, int ply, Score alpha,
                                        Score beta) const {
    const std::optional<TableResult> result = resultUnder(rules_, *tables_, position);
    if (!result)
        return std::nullopt;
    if (*result == TableResult::Draw)
        return Score::draw();

    const Score bound = scoreOf({*result}, ply);
    const int pieces = position.pieceCount();
    const bool isFresh = counters.sinceCaptureOrManMove == 0 || rules_ == DrawRules::RepetitionOnly;
    // Where the root is such a win too, the search has to go on and find the way.
    if (pieces > maxDistancePieces)
        return isFresh && pieces < rootPieces_ ? std::optional(bound) : std::nullopt;
    // The tables allow for a fresh count of 7.2.5. Whether a win beats one that is shorter, its length says.
    const bool hasShortCount = !isFresh || (rules_ == DrawRules::Counted && pieces <= basicTablePieces);
    // Lengths are dearer to fetch than results, and most windows do not need them.
    if (!hasShortCount && (*result == TableResult::Win ? bound >= beta : bound <= alpha))
        return bound;
    const std::optional<TableValue> value = tables_->probe(position);
    const std::optional<int> left =
        hasShortCount ? pliesUntilDrawn(position, counters, rules_) : std::nullopt;
    if (!value || (left && value->plies > left))
        return std::nullopt;
    return scoreOf(*value, ply);
}

} // namespace shashki
