#include "search/table_probe.h"

namespace shashki {
namespace {

constexpr std::size_t recentResults = 1 << 16;

} // namespace

void TableProbe::begin(const Tables* tables, const Position& root, DrawRules rules) {
    tables_ = tables;
    pieces_ = tables ? tables->pieces(root.variant()) : 0;
    rootPieces_ = root.pieceCount();
    if (tables && (recent_.empty() || variant_ != root.variant() || rules_ != rules)) {
        recent_.assign(recentResults, 0);
        variant_ = root.variant();
        rules_ = rules;
    }
    // From a root with few pieces the same few blocks are met again and again.
    const int percent = rootPieces_ > maxTablePieces ? plyPercent_ : 0;
    for (int pieces = wholeTablePieces + 1; pieces <= maxTablePieces; ++pieces)
        leastDepth_[pieces] = onePly.percent(percent * (pieces - basicTablePieces));
}

std::optional<TableResult> TableProbe::resultAt(const Position& position, Key key) {
    constexpr std::uint64_t resultMask = 3;
    const auto bits = static_cast<std::uint64_t>(key);
    std::uint64_t& remembered = recent_[bits % recentResults];
    if ((remembered ^ bits) <= resultMask)
        return static_cast<TableResult>(remembered & resultMask);
    const std::optional<TableResult> result = resultUnder(rules_, *tables_, position);
    if (result)
        remembered = (bits & ~resultMask) | static_cast<std::uint64_t>(*result);
    return result;
}

std::optional<Score> TableProbe::lookUp(const SearchPath& path, int ply, Score alpha, Score beta) {
    const Position& position = path.position(ply);
    const DrawCounters counters = path.counters(ply);
    const std::optional<TableResult> result = resultAt(position, path.key(ply));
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
