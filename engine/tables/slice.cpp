#include "tables/slice.h"

namespace shashki {

SliceStats Slice::stats() const {
    SliceStats stats{material()};
    std::uint8_t slowestWin = PackedResult::best().code();
    for (std::uint32_t at = 0; at < size(); ++at) {
        const PackedResult value = worth(at);
        stats.wins += value.isWin();
        stats.losses += value.isLoss();
        slowestWin = std::min(slowestWin, value.isWin() ? value.code() : PackedResult::best().code());
    }
    stats.draws = size() - stats.wins - stats.losses;
    if (stats.wins > 0 && material().hasDistances())
        stats.longestWin = PackedResult(slowestWin).pliesIn(material().variant);
    return stats;
}

Slice& SliceSet::add(const Material& material) {
    slices_[material.id()] = std::make_unique<Slice>(material);
    return *slices_[material.id()];
}

void SliceSet::releaseBefore(const Material& next) {
    const auto weakerSide = [](const Material& material) {
        return std::min(material.men + material.kings, material.theirMen + material.theirKings);
    };
    for (std::unique_ptr<Slice>& slice : slices_) {
        if (!slice || slice->material().pieces() < maxTablePieces)
            continue;
        const Material& held = slice->material();
        const int crownings = next.men + next.theirMen - held.men - held.theirMen;
        if (weakerSide(held) != weakerSide(next) || crownings > 1)
            slice.reset();
    }
}

} // namespace shashki
