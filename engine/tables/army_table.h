#pragma once

#include "tables/army_order.h"
#include "tables/planes.h"

#include <map>
#include <mutex>

namespace shashki {

/// Consecutive armies of an ArmyTable. Both ends are whole strips.
struct ArmyRange {
    std::uint32_t first = 0;
    std::uint32_t size = 0;

    std::uint32_t end() const { return first + size; }
    std::uint32_t firstStrip() const { return first / laneCount; }
    std::uint32_t strips() const { return size / laneCount; }
};

/// For each square, by its bit, the lanes in which it is vacant.
using Vacancies = std::array<Lanes, squareBits>;

/// All armies of a force, or only those with a king on the last rank, to which a crowning can lead.
enum class Armies : std::uint8_t { All, JustCrowned };

/// The armies of one force as the builder numbers them: in their ArmyOrder, with gaps that bring each
/// advance, and each placement of the men that has many armies, to the start of a *strip* of 64.
class ArmyTable {
public:
    /// Armies whose men are equally advanced, and that the moves of kings do not leave.
    struct Band {
        ArmyRange range;
        int advance;
    };

    static constexpr std::uint32_t absent = ~std::uint32_t{0};

    ArmyTable(Force force, Armies which);

    Force force() const { return force_; }
    /// All 28 armies of a lone man share one strip and one band, in which its steps are played like the moves
    /// of kings. A strip for each advance would be nearly empty, and it has too few steps for any count to
    /// run out.
    bool isLoneMan() const { return force_ == Force{1, 0}; }
    bool movesWithinBands() const { return force_.kings > 0 || isLoneMan(); }
    const ArmyOrder& order() const { return *order_; }
    std::uint32_t strips() const { return static_cast<std::uint32_t>(real_.size()); }

    /// The number of the first army with the men at this place of the order.
    std::uint32_t firstWith(std::uint32_t place) const { return firstWith_[place]; }
    /// How far after that the kings with this rank come, or `absent`. Among all armies it is the rank.
    std::uint32_t offsetOfKings(std::uint32_t rank) const {
        return kingOffsets_.empty() ? rank : kingOffsets_[rank];
    }
    std::uint32_t numberOf(const Army& army) const {
        return firstWith_[order_->placeOf(combinationOf(army.men))] +
               offsetOfKings(combinationOf(army.kings).rank());
    }
    /// No pieces for a gap, or where a king would stand on a man.
    Army at(std::uint32_t number) const {
        return {SquareSet::fromPacked(armies_[number].men), SquareSet::fromPacked(armies_[number].kings)};
    }

    /// The lanes of a strip that hold armies.
    Lanes real(std::uint32_t strip) const { return real_[strip]; }
    /// What a strip leaves vacant, as the other side sees the board.
    const Vacancies& vacancies(std::uint32_t strip) const { return vacancies_[strip]; }

    std::span<const ArmyRange> zones() const { return zones_; }
    std::size_t zoneOf(std::uint32_t strip) const { return zoneOfStrip_[strip]; }
    /// The zones with an advance in these bounds.
    std::vector<std::size_t> zonesWithin(int leastAdvance, int mostAdvance) const;
    std::span<const Band> bandsOf(std::size_t zone) const { return bands_[zone]; }

private:
    struct PackedArmy {
        std::uint32_t men = 0;
        std::uint32_t kings = 0;
    };

    void addAdvances(std::size_t zone, int least, int most);
    void describeStrips();

    Force force_;
    const ArmyOrder* order_;
    std::vector<SquareSet> kingSets_;
    std::vector<std::uint32_t> kingOffsets_;
    std::vector<std::uint32_t> firstWith_;
    std::vector<PackedArmy> armies_;
    std::vector<Lanes> real_;
    std::vector<Vacancies> vacancies_;
    std::vector<ArmyRange> zones_;
    std::vector<std::uint8_t> zoneOfStrip_;
    std::vector<std::vector<Band>> bands_;
};

/// The tables of the forces that a build has met. Thread-safe.
class ArmyTables {
public:
    const ArmyTable& of(Force force, Armies which) {
        const std::scoped_lock lock(mutex_);
        return tables_.try_emplace({force.men, force.kings, which}, force, which).first->second;
    }

private:
    std::mutex mutex_;
    std::map<std::tuple<int, int, Armies>, ArmyTable> tables_;
};

} // namespace shashki
