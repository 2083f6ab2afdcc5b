#include "tables/slice_index.h"

namespace shashki {

std::uint64_t sliceSize(const Material& material) {
    constexpr int rankWidth = 4;
    constexpr int manSquares = squareCount - rankWidth;
    // Our men on our first rank take no square from theirs, which would be crowned there.
    std::uint64_t menPlacements = 0;
    for (int atHome = 0; atHome <= material.men; ++atHome) {
        const int out = material.men - atHome;
        menPlacements += std::uint64_t{choose(rankWidth, atHome)} * choose(manSquares - rankWidth, out) *
                         choose(manSquares - out, material.theirMen);
    }
    const int vacant = squareCount - material.men - material.theirMen;
    return menPlacements * choose(vacant, material.theirKings) *
           choose(vacant - material.theirKings, material.kings);
}

SliceIndex::SliceIndex(const Material& material)
    : material_(material), mover_(&armyOrder(material.mover())), waiting_(&armyOrder(material.waiting())),
      kingPlacements_(mover_->kings().size() * waiting_->kings().size()) {}

std::pair<SquareSet, SquareSet> SliceIndex::menAt(std::uint64_t placement) const {
    const ArmyOrder::Zone& rows =
        waiting_->zoneAt(static_cast<std::uint32_t>(placement / mover_->men().size()));
    const std::uint64_t inRows = placement - rows.first * mover_->men().size();
    const ArmyOrder::Zone& columns = mover_->zoneAt(static_cast<std::uint32_t>(inRows / rows.count));
    const std::uint64_t inTile = placement - firstMenOf(rows, columns);
    return {mover_->men()[columns.first + inTile % columns.count],
            waiting_->men()[rows.first + inTile / columns.count].rotated()};
}

} // namespace shashki
