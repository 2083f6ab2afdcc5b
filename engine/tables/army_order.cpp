#include "tables/army_order.h"

#include <mutex>

namespace shashki {
namespace {

/// A zone is closed once it has so many armies. Part of the file format.
constexpr std::size_t zoneArmies = 4096;

} // namespace

int advanceOf(SquareSet men) {
    int advance = 0;
    for (const Square square : men)
        advance += rankOf(square);
    return advance;
}

ArmyOrder::ArmyOrder(Force force)
    : kings_(combinationsOf(force.kings)), places_(choose(squareCount, force.men)) {
    std::vector<std::vector<SquareSet>> byAdvance(force.men * lastManRank + 1);
    for (const SquareSet men : combinationsOf(force.men))
        if ((men & crowningRank(Side::White)).empty())
            byAdvance[advanceOf(men)].push_back(men);

    for (int advance = 0; advance < std::ssize(byAdvance); ++advance) {
        if (zones_.empty() || zones_.back().count * kings_.size() >= zoneArmies)
            zones_.push_back({static_cast<std::uint32_t>(men_.size()), 0, advance, advance});
        zones_.back().mostAdvance = advance;
        std::ranges::sort(byAdvance[advance], {}, &SquareSet::bits);
        for (const SquareSet men : byAdvance[advance]) {
            places_[combinationOf(men).rank()] = static_cast<std::uint32_t>(men_.size());
            men_.push_back(men);
            zoneNumbers_.push_back(static_cast<std::uint8_t>(zones_.size() - 1));
            ++zones_.back().count;
        }
    }
    // Five men cannot all stand on the last rank of men.
    if (zones_.back().count == 0)
        zones_.pop_back();
}

const ArmyOrder& armyOrder(Force force) {
    constexpr std::size_t forces = std::size_t{Material::countLimit} * Material::countLimit;
    static std::array<std::optional<ArmyOrder>, forces> orders;
    static std::array<std::once_flag, forces> made;
    const int id = force.men * Material::countLimit + force.kings;
    std::call_once(made[id], [&] { orders[id].emplace(force); });
    return *orders[id];
}

} // namespace shashki
