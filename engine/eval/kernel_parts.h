#pragma once

// What the kernels have in common. It is inlined into each, and so compiled for its instruction set.

#include "eval/kernel.h"

namespace shashki {

Score evaluatePortable(const Network& network, Accumulator& accumulator, const Position& position);
#if defined(__x86_64__)
Score evaluateAvx2(const Network& network, Accumulator& accumulator, const Position& position);
#endif

/// Rows of the first layer. Left uninitialised: this is made for every evaluation.
struct Rows {
    std::array<const std::int16_t*, squareCount> rows;
    int size;

    const std::int16_t* const* begin() const { return rows.data(); }
    const std::int16_t* const* end() const { return rows.data() + size; }
};

/// Lists the rows that take `accumulator` to `position`, and notes that it stands there.
[[gnu::always_inline]] inline void findChanges(const Network& network, Accumulator& accumulator,
                                               const Position& position, Rows& added, Rows& removed) {
    static constexpr auto indexes = [] {
        BySide<std::array<std::uint8_t, squareBits>> made;
        for (const Side side : bothSides)
            for (const Square square : SquareSet::board())
                made[side][bitOf(square)] = static_cast<std::uint8_t>(inputOf(0, square, side));
        return made;
    }();
    const auto& index = indexes[position.toMove()];
    const std::ptrdiff_t width = network.shape.width;
    const Planes planes = planesOf(position);
    const Planes& before = accumulator.planes;

    // One loop for all four planes mispredicts far less than four short ones.
    const auto list = [&](const Planes& has, const Planes& lacks, Rows& rows) {
        const SquareSet enemy = (has[2] - lacks[2]) | (has[3] - lacks[3]);
        const SquareSet kings = (has[1] - lacks[1]) | (has[3] - lacks[3]);
        int size = 0;
        for (const Square square : (has[0] - lacks[0]) | enemy | kings) {
            const int plane = 2 * int{enemy.contains(square)} + int{kings.contains(square)};
            rows.rows[size++] = network.first.data() + (plane * squareCount + index[bitOf(square)]) * width;
        }
        rows.size = size;
    };
    list(planes, before, added);
    list(before, planes, removed);
    accumulator.planes = planes;
}

[[gnu::always_inline]] inline Score scoreFromOutput(std::int32_t output, const Position& position) {
    const Score score = Score(output >> network_scale::outputShift) + materialOf(position);
    return std::clamp(score, -Score::maxEstimate(), Score::maxEstimate());
}

} // namespace shashki
