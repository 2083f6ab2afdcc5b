#include "search/kept_scores.h"

namespace shashki {
namespace {

DrawCounters countersThatMatter(const Position& position, DrawCounters counters, DrawRules rules) {
    if (position.kings().empty())
        return {};
    const auto readsMaterial = [](const DrawCount& count) { return count.reason != EndReason::KingMoves; };
    if (std::ranges::none_of(runningCounts(position, counters, rules), readsMaterial))
        counters.sinceCaptureOrCrowning = 0;
    return counters;
}

} // namespace

CountedPosition::CountedPosition(const Position& position, DrawCounters counters, DrawRules rules)
    : position_(position), counters_(countersThatMatter(position, counters, rules)), rules_(rules) {}

std::optional<CountedPosition> CountedPosition::endOf(const Line& line, DrawRules rules) {
    const int first = line.plies() - line.counters().sinceCaptureOrManMove;
    for (int ply = first; ply <= line.plies(); ++ply)
        for (int earlier = ply - 4; earlier >= first; earlier -= 2)
            if (line.positionAt(earlier) == line.positionAt(ply))
                return std::nullopt;
    const CountedPosition end(line.position(), line.counters(), rules);
    return end.isDrawn() ? std::nullopt : std::optional(end);
}

CountedPosition CountedPosition::after(Move move) const {
    return CountedPosition(position_.after(move), counters_.after(position_, move), rules_);
}

bool CountedPosition::hasYoungCounts() const {
    constexpr int youngPlies = 6;
    return std::max(counters_.sinceCaptureOrManMove, counters_.sinceCaptureOrCrowning) <= youngPlies;
}

void KeptScores::add(KeptScore kept) {
    const Key key = keyOf(kept.at.position());
    filter_.set(static_cast<std::size_t>(key) % filterBits);
    scores_.emplace(key, std::move(kept));
}

const KeptScore* KeptScores::find(const Position& position, DrawCounters counters) const {
    const auto [first, last] = scores_.equal_range(keyOf(position));
    for (auto each = first; each != last; ++each)
        if (const KeptScore& kept = each->second;
            kept.at == CountedPosition(position, counters, kept.at.rules()))
            return &kept;
    return nullptr;
}

} // namespace shashki
