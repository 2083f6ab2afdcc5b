#pragma once

#include "tables/combinations.h"

#include <vector>

namespace shashki {

/// One side's men and kings, as that side sees the board: its men go up.
struct Army {
    SquareSet men;
    SquareSet kings;
};

/// The steps that the men have made from the first rank, in all. Each quiet move of a man adds one.
int advanceOf(SquareSet men);

/// The rank from which a man's step crowns it.
inline constexpr int lastManRank = 6;

/// The order of all armies of one force: by how far their men have advanced, then by the men, then by the
/// kings. It includes the armies in which a king would share a square with a man.
class ArmyOrder {
public:
    /// Consecutive placements of the men: all whose advance is from `leastAdvance` to `mostAdvance`.
    struct Zone {
        std::uint32_t first;
        std::uint32_t count;
        int leastAdvance;
        int mostAdvance;
    };

    explicit ArmyOrder(Force force);

    std::span<const SquareSet> men() const { return men_; }
    std::span<const SquareSet> kings() const { return kings_; }
    std::span<const Zone> zones() const { return zones_; }

    /// Where these men stand in men().
    std::uint32_t placeOf(Combination men) const { return places_[men.rank()]; }
    const Zone& zoneAt(std::uint32_t place) const { return zones_[zoneNumbers_[place]]; }

private:
    std::vector<SquareSet> men_;
    std::span<const SquareSet> kings_;
    std::vector<Zone> zones_;
    std::vector<std::uint32_t> places_;
    std::vector<std::uint8_t> zoneNumbers_;
};

/// Made on first use, and kept.
const ArmyOrder& armyOrder(Force force);

} // namespace shashki
