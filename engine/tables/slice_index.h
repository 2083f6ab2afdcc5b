#pragma once

// Numbers the cells of a slice. A cell is a pair of armies; where they overlap it is no position, and its
// value means nothing. docs/tables.md gives the order.

#include "rules/position.h"
#include "tables/army_order.h"
#include "tables/packed_result.h"

namespace shashki {

/// A position as four combinations, each as its owner sees the board.
struct Coordinates {
    Combination men;
    Combination kings;
    Combination theirMen;
    Combination theirKings;
    Variant variant;

    /// Neither side has more than five pieces.
    [[gnu::always_inline]] static Coordinates of(const Position& position) {
        const Side side = position.toMove();
        return {combinationOf(position.own() - position.kings(), side),
                combinationOf(position.own() & position.kings(), side),
                combinationOf(position.enemy() - position.kings(), opponent(side)),
                combinationOf(position.enemy() & position.kings(), opponent(side)), position.variant()};
    }

    Material material() const {
        return {men.size(), kings.size(), theirMen.size(), theirKings.size(), variant};
    }
};

/// The number of positions in a slice.
std::uint64_t sliceSize(const Material& material);

class SliceIndex {
public:
    explicit SliceIndex(const Material& material);

    const Material& material() const { return material_; }

    /// In one layer.
    std::uint64_t cells() const { return firstOfMen(waiting_->men().size() * mover_->men().size()); }
    /// The lengths follow the results.
    std::uint64_t firstOf(Layer layer) const { return layer == Layer::Results ? 0 : cells(); }

    /// From one placement of the waiting side's kings to the next.
    std::uint64_t lineCells() const { return mover_->kings().size(); }

    /// The first cell of a tile, which holds all pairs of armies from two zones.
    std::uint64_t firstOf(const ArmyOrder::Zone& waiting, const ArmyOrder::Zone& mover) const {
        return firstOfMen(firstMenOf(waiting, mover));
    }

    [[gnu::always_inline]] std::uint64_t cellOf(const Coordinates& at) const {
        const std::uint32_t theirMen = waiting_->placeOf(at.theirMen);
        const std::uint32_t men = mover_->placeOf(at.men);
        const ArmyOrder::Zone& rows = waiting_->zoneAt(theirMen);
        const ArmyOrder::Zone& columns = mover_->zoneAt(men);
        const std::uint64_t inTile =
            std::uint64_t{theirMen - rows.first} * columns.count + (men - columns.first);
        return firstOfMen(firstMenOf(rows, columns) + inTile) +
               at.theirKings.rank() * mover_->kings().size() + at.kings.rank();
    }

    /// Calls `visit(position, cell)` for each position from the cell `first` up to `end`, with White to move.
    template <typename Visit>
    void forEachPosition(std::uint64_t first, std::uint64_t end, Visit visit) const {
        const std::span<const SquareSet> kingSets = mover_->kings();
        for (std::uint64_t cell = first; cell < end;) {
            const auto [men, theirMen] = menAt(cell / kingPlacements_);
            const SquareSet theirKings =
                waiting_->kings()[cell % kingPlacements_ / kingSets.size()].rotated();
            const SquareSet their = theirMen | theirKings;
            const bool fits = (theirMen & theirKings).empty() && (men & their).empty();
            for (std::size_t at = cell % kingSets.size(); at < kingSets.size() && cell < end; ++at, ++cell)
                if (const SquareSet kings = kingSets[at]; fits && (kings & (men | their)).empty())
                    visit(Position(men | kings, their, kings | theirKings, Side::White, material_.variant),
                          cell);
        }
    }

private:
    std::uint64_t firstOfMen(std::uint64_t placement) const { return placement * kingPlacements_; }
    std::uint64_t firstMenOf(const ArmyOrder::Zone& waiting, const ArmyOrder::Zone& mover) const {
        return waiting.first * mover_->men().size() + std::uint64_t{waiting.count} * mover.first;
    }
    /// The mover's men and the others, both as the mover sees them.
    std::pair<SquareSet, SquareSet> menAt(std::uint64_t placement) const;

    Material material_;
    const ArmyOrder* mover_;
    const ArmyOrder* waiting_;
    std::uint64_t kingPlacements_;
};

} // namespace shashki
