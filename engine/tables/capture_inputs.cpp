#include "tables/capture_inputs.h"

namespace shashki {
namespace {

/// Where one more piece brings men of this advance into the zone.
SquareSet startsWithin(const ArmyOrder::Zone& zone, Kind kind, int advance) {
    if (kind == Kind::King)
        return advance >= zone.leastAdvance && advance <= zone.mostAdvance ? SquareSet::board() : SquareSet();
    SquareSet starts;
    for (int rank = std::max(0, zone.leastAdvance - advance);
         rank <= std::min(lastManRank, zone.mostAdvance - advance); ++rank)
        starts |= rankSquares(lastManRank + 1 - rank);
    return starts;
}

} // namespace

std::vector<Bystanders> bystandersOf(const ArmyTable& movers, std::size_t zone) {
    std::vector<Bystanders> batches;
    for (const Kind kind : {Kind::King, Kind::Man}) {
        const int isMan = kind == Kind::Man ? 1 : 0;
        const Force force{movers.force().men - isMan, movers.force().kings - (1 - isMan)};
        if (force.men < 0 || force.kings < 0)
            continue;
        for (const SquareSet men : armyOrder(force).men()) {
            const SquareSet starts = startsWithin(movers.order().zones()[zone], kind, advanceOf(men));
            for (const SquareSet kings :
                 starts.any() ? armyOrder(force).kings() : std::span<const SquareSet>()) {
                if ((men & kings).any())
                    continue;
                if (batches.empty() || batches.back().capturer != kind ||
                    batches.back().armies.size() == laneCount)
                    batches.push_back({kind});
                batches.back().starts |= starts;
                batches.back().armies.push_back({men, kings});
            }
        }
    }
    return batches;
}

} // namespace shashki
