#pragma once

// The legal moves of a position. Nothing here allocates.

#include "rules/capture_walk.h"

namespace shashki {

/// The pieces of the side to move that can capture. If there is one, a capture is compulsory.
[[gnu::always_inline]] constexpr SquareSet capturers(const Position& position) {
    const SquareSet kings = position.own() & position.kings();
    const SquareSet near = position.own() & jumpingSquares(position.enemy(), position.vacant());
    return kings.empty() ? near : near | (kings & flyingJumpSquares(position.enemy(), position.vacant()));
}

constexpr bool mustCapture(const Position& position) {
    return capturers(position).any();
}

/// Whether the other side would have a capture if it were to move.
constexpr bool isThreatened(const Position& position) {
    return mustCapture(position.passed());
}

/// The two directions in which the men of `side` move.
constexpr std::array<Direction, 2> forwardOf(Side side) {
    return side == Side::White ? std::array{Direction::UpLeft, Direction::UpRight}
                               : std::array{Direction::DownLeft, Direction::DownRight};
}

/// Whether a piece of the side to move has a vacant square to go to, captures aside.
[[gnu::always_inline]] constexpr bool hasQuietMove(const Position& position) {
    const SquareSet kings = position.own() & position.kings();
    const SquareSet up = position.toMove() == Side::White ? position.own() : kings;
    const SquareSet down = position.toMove() == Side::White ? kings : position.own();
    return ((up.shifted(Direction::UpLeft) | up.shifted(Direction::UpRight) |
             down.shifted(Direction::DownLeft) | down.shifted(Direction::DownRight)) &
            position.vacant())
        .any();
}

/// A side with no move on its turn has lost.
constexpr bool hasMove(const Position& position) {
    return hasQuietMove(position) || mustCapture(position);
}

MoveList legalMoves(const Position& position);

/// The two halves of legalMoves(), for a caller that already has `pieces` = capturers(position).
void addCaptures(const Position& position, SquareSet pieces, MoveList& moves);
void addQuietMoves(const Position& position, MoveList& moves);

/// legalMoves(position).size(), but quicker.
int countMoves(const Position& position);

/// The number of lines of exactly `depth` plies.
std::uint64_t perft(const Position& position, int depth);

} // namespace shashki
