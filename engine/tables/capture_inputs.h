#pragma once

// What is gathered before the captures of a tile are followed: the mover's pieces that stand by, and the
// solved tiles that the captures lead to. Squares are as the army that loses pieces sees them.

#include "tables/tile_store.h"

#include <utility>

namespace shashki {

/// Up to 64 placements of the mover's pieces that do not capture.
struct Bystanders {
    /// Of the piece that does.
    Kind capturer;
    /// Where it may stand for some of them.
    SquareSet starts;
    std::vector<Army> armies;
};

/// All that make an army of the zone together with one more piece.
std::vector<Bystanders> bystandersOf(const ArmyTable& movers, std::size_t zone);

/// The solved tiles that the captures of one tile lead to.
template <typename Cells>
struct CaptureOutcomes {
    /// What is left of the army that loses pieces.
    struct Rest {
        const ArmyTable* armies = nullptr;
        /// Its strips are numbered together with those of the others.
        std::uint32_t firstStrip = 0;
        /// By whether the capture crowns.
        std::array<std::optional<TileSet<Cells>>, 2> tiles;
    };

    /// By the men and the kings that are left.
    std::array<std::array<Rest, Material::countLimit>, Material::countLimit> rests;
    std::uint32_t strips = 0;
};

template <typename Worth>
CaptureOutcomes<CellsOf<Worth>> fetchOutcomes(TileStore<Worth>& store, const TileKey& key) {
    const Force mover = key.material.mover();
    const Force victims = key.material.waiting();
    const ArmyOrder::Zone& from = armyOrder(mover).zones()[key.moverZone];
    const ArmyOrder::Zone& before = armyOrder(victims).zones()[key.waitingZone];
    CaptureOutcomes<CellsOf<Worth>> outcomes;
    for (int men = victims.men; men >= 0; --men) {
        for (int kings = victims.kings; kings >= (men == 0 ? 1 : 0); --kings) {
            const Force left{men, kings};
            // Each jump takes a man two ranks up or down.
            const int ranks = std::min(2 * (victims.pieces() - left.pieces()), lastManRank + 1);
            if (ranks == 0)
                continue;
            auto& rest = outcomes.rests[men][kings];
            rest.armies = &store.armies(left);
            rest.firstStrip = std::exchange(outcomes.strips, outcomes.strips + rest.armies->strips());
            const std::vector<std::size_t> columns = rest.armies->zonesWithin(
                before.leastAdvance - (victims.men - men) * lastManRank, before.mostAdvance);
            const auto fetch = [&](Force after, int leastGain, int mostGain) {
                return store.fetch(Material::of(left, after, key.material.variant), columns,
                                   store.armies(after).zonesWithin(from.leastAdvance + leastGain,
                                                                   from.mostAdvance + mostGain));
            };
            rest.tiles[0] = fetch(mover, -ranks, ranks);
            if (mover.men > 0)
                rest.tiles[1] = fetch(mover.crowned(), -(lastManRank - 1), ranks - (lastManRank + 1));
        }
    }
    return outcomes;
}

} // namespace shashki
