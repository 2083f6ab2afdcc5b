#pragma once

// What the network is told of a position, shared by the evaluator and the trainer.

#include "eval/network.h"
#include "rules/score.h"

namespace shashki {

/// Own men, own kings, enemy men, enemy kings.
using Planes = std::array<SquareSet, 4>;

constexpr Planes planesOf(const Position& position) {
    const SquareSet kings = position.kings();
    return {position.own() - kings, position.own() & kings, position.enemy() - kings,
            position.enemy() & kings};
}

/// Black sees the board turned round, so one set of weights serves both sides.
constexpr int inputOf(int plane, Square square, Side toMove) {
    return plane * squareCount + indexOf(toMove == Side::White ? square : rotated(square));
}

/// Positions with a king are a phase of their own; the rest go by the number of men.
constexpr int phaseOf(const Position& position) {
    if (position.kings().any())
        return 0;
    const int men = position.pieceCount();
    return 1 + (men > 11 ? 1 : 0) + (men > 17 ? 1 : 0);
}

/// The network learns a correction to this. Where a game is decided either way and training says
/// little, more material then still scores higher.
constexpr Score materialOf(const Position& position) {
    constexpr int piece = 60;
    constexpr int crown = 60;
    int lead = piece * (position.own().count() - position.enemy().count());
    if (const SquareSet kings = position.kings(); kings.any())
        lead += crown * ((position.own() & kings).count() - (position.enemy() & kings).count());
    return Score(lead);
}

} // namespace shashki
