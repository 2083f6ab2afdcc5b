#pragma once

// What the network is told of a position, shared by the evaluator and the trainer.

#include "eval/network_shape.h"
#include "rules/position.h"
#include "rules/score.h"

namespace shashki {

/// Own men, own kings, enemy men and enemy kings have 32 inputs each. Black sees the board turned round,
/// so one set of weights serves both sides. There must be a piece on `square`.
constexpr int inputOf(const Position& position, Square square) {
    const int kind = 2 * int{position.enemy().contains(square)} + int{position.kings().contains(square)};
    return kind * squareCount + indexOf(position.toMove() == Side::White ? square : rotated(square));
}

/// Positions with kings come first: as one phase of four, or as three of eight, by who has them. The rest go
/// by the number of men.
constexpr int phaseOf(const Position& position, int phases) {
    const SquareSet kings = position.kings();
    const int men = position.pieceCount();
    if (phases == 4)
        return kings.any() ? 0 : 1 + int{men > 11} + int{men > 17};
    if (kings.any())
        return int{(kings & position.own()).any()} + 2 * int{(kings & position.enemy()).any()} - 1;
    return 3 + int{men > 8} + int{men > 11} + int{men > 14} + int{men > 18};
}

/// The network learns a correction to this. Where a game is decided either way and training says
/// little, more material then still scores higher.
constexpr Score materialOf(const Position& position, const NetworkShape& shape) {
    if (!shape.countsMaterial)
        return {};
    constexpr int piece = 60;
    constexpr int crown = 60;
    int lead = piece * (position.own().count() - position.enemy().count());
    if (const SquareSet kings = position.kings(); kings.any())
        lead += crown * ((position.own() & kings).count() - (position.enemy() & kings).count());
    return Score(lead);
}

} // namespace shashki
