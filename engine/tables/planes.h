#pragma once

// The values of 64 positions at once, as bit planes: bit n of each plane belongs to the position in lane n.

#include "tables/packed_result.h"

#include <bit>
#include <span>

namespace shashki {

/// One bit for each of 64 positions.
using Lanes = std::uint64_t;
inline constexpr std::uint32_t laneCount = 64;
inline constexpr Lanes allLanes = ~Lanes{0};

using FourPlanes [[gnu::vector_size(32)]] = Lanes;

/// Planes in fours, the least significant first. All zeros is the worst value.
template <std::size_t Fours>
struct alignas(sizeof(FourPlanes)) Planes {
    static constexpr std::size_t count = 4 * Fours;

    std::array<FourPlanes, Fours> fours{};

    Lanes plane(std::size_t number) const { return fours[number / 4][number % 4]; }

    Planes operator|(const Planes& other) const {
        Planes both;
        for (std::size_t at = 0; at < Fours; ++at)
            both.fours[at] = fours[at] | other.fours[at];
        return both;
    }

    Planes operator&(Lanes lanes) const {
        Planes kept;
        for (std::size_t at = 0; at < Fours; ++at)
            kept.fours[at] = fours[at] & lanes;
        return kept;
    }
    Planes operator<<(std::uint32_t lanes) const {
        Planes moved;
        for (std::size_t at = 0; at < Fours; ++at)
            moved.fours[at] = fours[at] << lanes;
        return moved;
    }
    Planes operator>>(std::uint32_t lanes) const {
        Planes moved;
        for (std::size_t at = 0; at < Fours; ++at)
            moved.fours[at] = fours[at] >> lanes;
        return moved;
    }

    /// The worst value in the other lanes.
    Planes only(Lanes lanes) const { return *this & lanes; }

    Planes with(Lanes lanes, const Planes& other) const { return only(~lanes) | other.only(lanes); }

    Lanes differsFrom(const Planes& other) const {
        FourPlanes changed{};
        for (std::size_t at = 0; at < Fours; ++at)
            changed |= fours[at] ^ other.fours[at];
        return changed[0] | changed[1] | changed[2] | changed[3];
    }

    /// Takes the better value in each lane.
    void improve(const Planes& other) {
        if constexpr (Fours == 1) {
            fours[0] |= other.fours[0];
        } else {
            Lanes better = 0;
            for (std::size_t number = 0; number < count; ++number)
                better ^= (better ^ other.plane(number)) & (plane(number) ^ other.plane(number));
            *this = with(better, other);
        }
    }
};

/// A square of 64 rows by 64 lanes.
template <typename Cells>
using Patch = std::array<Cells, laneCount>;

/// Three of the six steps of transpose(), on eight rows that fit the registers. They are `Gap` apart.
template <std::size_t Gap, std::size_t Fours>
void transposeEights(Planes<Fours>* rows, std::size_t four) {
    std::array<FourPlanes, 8> eight;
#pragma GCC unroll 8
    for (std::size_t row = 0; row < 8; ++row)
        eight[row] = rows[row * Gap].fours[four];
#pragma GCC unroll 3
    for (std::size_t step = 4; step > 0; step /= 2) {
        const std::size_t shift = step * Gap;
        const Lanes lower = allLanes / ((Lanes{1} << shift) + 1);
#pragma GCC unroll 8
        for (std::size_t row = 0; row < 8; ++row) {
            if ((row & step) != 0)
                continue;
            const FourPlanes swapped = (eight[row] >> shift ^ eight[row + step]) & lower;
            eight[row + step] ^= swapped;
            eight[row] ^= swapped << shift;
        }
    }
#pragma GCC unroll 8
    for (std::size_t row = 0; row < 8; ++row)
        rows[row * Gap].fours[four] = eight[row];
}

/// Exchanges rows and lanes.
template <std::size_t Fours>
void transpose(Patch<Planes<Fours>>& patch) {
    for (std::size_t four = 0; four < Fours; ++four) {
        for (std::size_t first = 0; first < 8; ++first)
            transposeEights<8>(&patch[first], four);
        for (std::size_t first = 0; first < laneCount; first += 8)
            transposeEights<1>(&patch[first], four);
    }
}

/// How the values of one layer stand in planes.
template <typename Worth>
struct Sliced;

/// A code of n sets the lowest n planes, so the better of two is their OR. The outer planes hold the game
/// under the count of king moves, and the inner ones the game in theory.
template <>
struct Sliced<Standing> {
    using Cells = Planes<1>;

    static Cells filled(Standing worth) {
        const Lanes code = worth.code();
        return {{FourPlanes(FourPlanes{0, 1, 2, 3} < code)}};
    }
    static Standing at(const Cells& cells, int lane) {
        const FourPlanes bits = cells.fours[0] >> lane & 1;
        return Standing(static_cast<std::uint8_t>(bits[0] + bits[1] + bits[2] + bits[3]));
    }
    static Cells oneMoveEarlier(const Cells& cells) {
        return {{~__builtin_shufflevector(cells.fours[0], cells.fours[0], 3, 2, 1, 0)}};
    }
    /// Lanes that no further round of king moves can change.
    static Lanes settled(const Cells& cells) { return cells.plane(3) | ~cells.plane(0); }

    /// The game in theory from one, and that under the count from the other.
    static Cells joined(const Cells& inTheory, const Cells& inPlay) {
        return {{__builtin_shufflevector(inTheory.fours[0], inPlay.fours[0], 4, 1, 2, 7)}};
    }
};

/// The code in binary.
template <>
struct Sliced<PackedResult> {
    using Cells = Planes<2>;
    static constexpr std::size_t digits = 7;

    static Cells filled(PackedResult worth) {
        const FourPlanes code = FourPlanes{} + Lanes{worth.code()};
        return {{-(code >> FourPlanes{0, 1, 2, 3} & 1), -(code >> FourPlanes{4, 5, 6, 7} & 1)}};
    }
    static PackedResult at(const Cells& cells, int lane) {
        const FourPlanes bits = (cells.fours[0] >> lane & 1) | (cells.fours[1] >> lane & 1) << 4;
        return PackedResult(static_cast<std::uint8_t>(bits[0] | bits[1] << 1 | bits[2] << 2 | bits[3] << 3));
    }
    /// The complement, and one more unless it was a loss.
    static Cells oneMoveEarlier(const Cells& cells) {
        std::array<Lanes, digits> sum{};
        Lanes carry = cells.plane(digits - 1);
        for (std::size_t digit = 0; digit < digits; ++digit) {
            sum[digit] = ~cells.plane(digit) ^ carry;
            carry &= ~cells.plane(digit);
        }
        return {{FourPlanes{sum[0], sum[1], sum[2], sum[3]}, FourPlanes{sum[4], sum[5], sum[6], 0}}};
    }
    static Lanes settled(const Cells& /*cells*/) { return 0; }
};

template <typename Worth>
using CellsOf = typename Sliced<Worth>::Cells;

/// Calls `visit` with the number of each lane in the set.
template <typename Visit>
void forEachLane(Lanes lanes, Visit visit) {
    for (; lanes != 0; lanes &= lanes - 1)
        visit(static_cast<std::uint32_t>(std::countr_zero(lanes)));
}

} // namespace shashki
