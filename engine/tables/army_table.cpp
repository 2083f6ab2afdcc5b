#include "tables/army_table.h"

namespace shashki {
namespace {

/// A band of this size against another fits the processor's second cache.
constexpr std::uint32_t bandArmies = 512;

constexpr std::uint32_t inWholeStrips(std::size_t armies) {
    return static_cast<std::uint32_t>((armies + laneCount - 1) / laneCount * laneCount);
}

} // namespace

ArmyTable::ArmyTable(Force force, Armies which)
    : force_(force), order_(&armyOrder(force)), bands_(order_->zones().size()) {
    for (const SquareSet kings : order_->kings()) {
        const bool belongs = which == Armies::All || (kings & crowningRank(Side::White)).any();
        if (which != Armies::All)
            kingOffsets_.push_back(belongs ? static_cast<std::uint32_t>(kingSets_.size()) : absent);
        if (belongs)
            kingSets_.push_back(kings);
    }
    for (std::size_t zone = 0; zone < bands_.size(); ++zone) {
        const auto first = static_cast<std::uint32_t>(armies_.size());
        const ArmyOrder::Zone& advances = order_->zones()[zone];
        const int atOnce = isLoneMan() ? lastManRank + 1 : 1;
        for (int advance = advances.leastAdvance; advance <= advances.mostAdvance; advance += atOnce)
            addAdvances(zone, advance, advance + atOnce - 1);
        zones_.push_back({first, static_cast<std::uint32_t>(armies_.size()) - first});
        zoneOfStrip_.resize(armies_.size() / laneCount, static_cast<std::uint8_t>(zone));
    }
    describeStrips();
}

void ArmyTable::addAdvances(std::size_t zone, int least, int most) {
    const auto perMen = static_cast<std::uint32_t>(
        kingSets_.size() < laneCount ? kingSets_.size() : inWholeStrips(kingSets_.size()));
    const auto first = static_cast<std::uint32_t>(armies_.size());
    for (const SquareSet men : order_->men().subspan(firstWith_.size())) {
        if (advanceOf(men) > most)
            break;
        firstWith_.push_back(static_cast<std::uint32_t>(armies_.size()));
        for (const SquareSet kings : kingSets_)
            armies_.push_back((men & kings).any() ? PackedArmy{} : PackedArmy{men.packed(), kings.packed()});
        armies_.resize(firstWith_.back() + perMen);
    }
    const std::uint32_t end = inWholeStrips(armies_.size());
    armies_.resize(end);
    const std::uint32_t size = std::max(bandArmies, perMen);
    for (std::uint32_t start = first; start < end; start += size)
        bands_[zone].push_back({{start, std::min(size, end - start)}, least});
}

void ArmyTable::describeStrips() {
    for (std::uint32_t first = 0; first < armies_.size(); first += laneCount) {
        Vacancies& vacant = vacancies_.emplace_back();
        vacant.fill(allLanes);
        Lanes& real = real_.emplace_back();

        for (std::uint32_t lane = 0; lane < laneCount; ++lane) {
            const Army army = at(first + lane);
            for (const Square square : army.men | army.kings)
                vacant[bitOf(rotated(square))] ^= Lanes{1} << lane;
            real |= Lanes{(army.men | army.kings).any()} << lane;
        }
    }
}

std::vector<std::size_t> ArmyTable::zonesWithin(int leastAdvance, int mostAdvance) const {
    std::vector<std::size_t> found;
    for (std::size_t zone = 0; zone < zones_.size(); ++zone)
        if (order_->zones()[zone].mostAdvance >= leastAdvance &&
            order_->zones()[zone].leastAdvance <= mostAdvance)
            found.push_back(zone);
    return found;
}

} // namespace shashki
