#pragma once

// Numbers the positions of a slice from 0, without gaps. A position is seen with White to move;
// one with Black to move is turned round first.

#include "rules/position.h"
#include "tables/combinations.h"
#include "tables/material.h"

namespace shashki {

/// Where the men stand, the mover's going up the board.
struct MenPlacement {
    SquareSet own;
    SquareSet their;

    /// With the other side to move.
    constexpr MenPlacement mirrored() const { return {their.rotated(), own.rotated()}; }
    constexpr Position with(SquareSet ownKings, SquareSet theirKings, Variant variant) const {
        return {own | ownKings, their | theirKings, ownKings | theirKings, Side::White, variant};
    }
};

/// The groups of pieces in the order of their weight in the index. Each is ranked among the
/// squares that the groups before it leave.
enum PieceGroup : std::uint8_t { OwnMen, TheirMen, TheirKings, OwnKings };

struct Coordinates {
    Material material;
    /// By PieceGroup.
    std::array<std::uint32_t, 4> ranks;
};

/// `position` has at most maxTablePieces pieces, and each side has one.
[[gnu::always_inline]] inline Coordinates coordinatesOf(const Position& position) {
    const Position seen = position.toMove() == Side::White ? position : position.mirrored();
    const std::uint64_t kings = seen.kings().bits();
    const std::uint64_t oddGroups = (seen.enemy() ^ seen.kings()).bits();

    // One walk up the board serves all four groups. Byte g of `placed` counts the pieces of group g
    // so far, and byte g of `closed` the squares so far that the group cannot use. To their men
    // that is also the first rank, of which our men there are counted when the walk meets them.
    constexpr std::uint32_t laterGroups = 0x01010100;
    const int vacantInFirstRank = (rankSquares(0) - seen.men(Side::White)).count();
    std::uint32_t closed = static_cast<std::uint32_t>(vacantInFirstRank) << (8 * TheirMen);
    std::uint32_t placed = 0;
    std::array<std::uint32_t, 4> ranks{};
    for (const Square square : seen.occupied()) {
        const int bit = bitOf(square);
        const auto group = static_cast<unsigned>((kings >> bit & 1) * 2 + (oddGroups >> bit & 1));
        const unsigned shift = 8 * group;
        placed += 1U << shift;
        ranks[group] += binomials[placed >> shift & 0xFF][squareIndexes[bit] - (closed >> shift & 0xFF)];
        closed += laterGroups << shift;
    }
    const auto count = [placed](PieceGroup group) { return static_cast<int>(placed >> (8 * group) & 0xFF); };
    return {{count(OwnMen), count(OwnKings), count(TheirMen), count(TheirKings), position.variant()}, ranks};
}

/// The number of positions in a slice.
std::uint32_t sliceSize(const Material& material);

class SliceIndex {
public:
    explicit SliceIndex(const Material& material);

    const Material& material() const { return material_; }

    /// The positions with one placement of the men stand together; this is how many there are.
    std::uint32_t kingPlacements() const { return kingPlacements_; }

    std::uint32_t of(const Coordinates& at) const {
        return (firstMenPlacement_[at.ranks[OwnMen]] + at.ranks[TheirMen]) * kingPlacements_ +
               at.ranks[TheirKings] * ownKingPlacements_ + at.ranks[OwnKings];
    }

    /// The index of the first position in which the men stand so.
    std::uint32_t firstWith(const MenPlacement& men) const;

    /// In the order of the index.
    std::vector<MenPlacement> menPlacements() const;

    /// Calls `visit(position, index)` for each position in which the men stand so.
    template <typename Visit>
    void forEachPosition(const MenPlacement& men, Visit visit) const {
        std::uint32_t index = firstWith(men);
        const SquareSet allMen = men.own | men.their;
        for (const SquareSet theirKings : theirKingSets_) {
            if ((theirKings & allMen).any())
                continue;
            for (const SquareSet ownKings : ownKingSets_)
                if ((ownKings & (allMen | theirKings)).empty())
                    visit(men.with(ownKings, theirKings, material_.variant), index++);
        }
    }

private:
    Material material_;
    std::span<const SquareSet> ownKingSets_;
    std::span<const SquareSet> theirKingSets_;
    std::uint32_t ownKingPlacements_;
    std::uint32_t kingPlacements_;
    /// By the rank of our men. The steps are uneven: those on our first rank take no square from theirs.
    std::vector<std::uint32_t> firstMenPlacement_;
};

} // namespace shashki
