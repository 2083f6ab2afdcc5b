#include "search/table_probe.h"

namespace shashki {

std::optional<Score> TableProbe::lookUp(const Position& position, int ply, Score alpha, Score beta) const {
    const std::optional<TableResult> result = tables_->result(position);
    if (!result)
        return std::nullopt;
    if (*result == TableResult::Draw)
        return Score::draw();

    const Score bound = scoreOf({*result}, ply);
    const int pieces = position.pieceCount();
    // Where the root is such a win too, the search has to go on and find the way.
    if (pieces > maxDistancePieces)
        return pieces < rootPieces_ ? std::optional(bound) : std::nullopt;
    // Lengths are dearer to fetch than results, and most windows do not need them.
    if (*result == TableResult::Win ? bound >= beta : bound <= alpha)
        return bound;
    const std::optional<TableValue> value = tables_->probe(position);
    return value ? scoreOf(*value, ply) : bound;
}

} // namespace shashki
