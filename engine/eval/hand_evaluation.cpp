#include "eval/hand_evaluation.h"

namespace shashki {
namespace {

constexpr int manValue = 100;
constexpr int kingValue = 270;
constexpr int longDiagonalBonus = 20;

/// For White's men, in the order of indexOf(): the centre, a guarded back rank, and nearness to crowning.
constexpr std::array<int, squareCount> squareBonus{
    -6, 8,  10, 5,  // a1 c1 e1 g1
    0,  1,  2,  -4, // b2 d2 f2 h2
    -2, 5,  7,  2,  // a3 c3 e3 g3
    2,  8,  9,  -2, // b4 d4 f4 h4
    2,  11, 8,  5,  // a5 c5 e5 g5
    14, 20, 20, 12, // b6 d6 f6 h6
    24, 36, 36, 36, // a7 c7 e7 g7
    0,  0,  0,  0,
};

// The men's worth is summed nine bits of the board at a time.
constexpr int chunkBits = 9;
constexpr int chunkCount = squareBits / chunkBits;
using ChunkSums = std::array<std::array<std::int16_t, 1U << chunkBits>, chunkCount>;

constexpr ChunkSums sumsFor(Side side) {
    ChunkSums sums{};
    for (int chunk = 0; chunk < chunkCount; ++chunk) {
        for (std::uint64_t bits = 0; bits < sums[chunk].size(); ++bits) {
            int sum = 0;
            for (const Square square : SquareSet(bits << (chunk * chunkBits)) & SquareSet::board())
                sum += manValue + squareBonus[indexOf(side == Side::White ? square : rotated(square))];
            sums[chunk][bits] = static_cast<std::int16_t>(sum);
        }
    }
    return sums;
}

constexpr BySide<ChunkSums> menSums{{sumsFor(Side::White), sumsFor(Side::Black)}};

int worthOf(SquareSet pieces, SquareSet allKings, Side side) {
    const std::uint64_t men = (pieces - allKings).bits();
    int worth = 0;
    for (int chunk = 0; chunk < chunkCount; ++chunk)
        worth += menSums[side][chunk][men >> (chunk * chunkBits) & ((1U << chunkBits) - 1)];
    if (const SquareSet kings = pieces & allKings; kings.any())
        worth += kings.count() * kingValue + ((kings & longDiagonal).any() ? longDiagonalBonus : 0);
    return worth;
}

} // namespace

Score handEvaluation(const Position& position) {
    if (position.rules().noMoveWins)
        return giveawayEvaluation(position);
    const int lead = worthOf(position.own(), position.kings(), position.toMove()) -
                     worthOf(position.enemy(), position.kings(), opponent(position.toMove()));
    // A king holds many endings against more material.
    const SquareSet trailing = lead > 0 ? position.enemy() : position.own();
    return Score((trailing & position.kings()).any() ? lead / 2 : lead);
}

} // namespace shashki
