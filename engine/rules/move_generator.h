#pragma once

// The legal moves of a position. Nothing here allocates.

#include "rules/capture_walk.h"
#include "rules/score.h"

namespace shashki {

/// The pieces of the side to move that can capture. If there is one, a capture is compulsory.
[[gnu::always_inline]] constexpr SquareSet capturers(const Position& position) {
    const SquareSet kings = position.own() & position.kings();
    const SquareSet near = position.own() & jumpingSquares(position.enemy(), position.vacant());
    return kings.empty() ? near : near | (kings & flyingJumpSquares(position.enemy(), position.vacant()));
}

[[gnu::always_inline]] constexpr bool mustCapture(const Position& position) {
    return capturers(position).any();
}

/// Whether the other side would have a capture if it were to move.
[[gnu::always_inline]] constexpr bool isThreatened(const Position& position) {
    return capturers(position.passed()).any();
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

/// The game ends when the side to move has none.
[[gnu::always_inline]] constexpr bool hasMove(const Position& position) {
    return hasQuietMove(position) || mustCapture(position);
}

/// The score of a side that has no move, `ply` plies from now.
constexpr Score noMoveScore(const Position& position, int ply = 0) {
    return position.rules().noMoveWins ? Score::winIn(ply) : Score::lossIn(ply);
}

/// Who has won where the side to move has no move.
constexpr Side winnerAt(const Position& end) {
    return end.rules().noMoveWins ? end.toMove() : opponent(end.toMove());
}

MoveList legalMoves(const Position& position);

/// The two halves of legalMoves(), for a caller that already has `pieces` = capturers(position). `moves` is
/// empty.
void addCaptures(const Position& position, SquareSet pieces, MoveList& moves);
void addQuietMoves(const Position& position, MoveList& moves);

/// legalMoves(position).size(), but quicker.
int countMoves(const Position& position);

/// The number of lines of exactly `depth` plies.
std::uint64_t perft(const Position& position, int depth);

} // namespace shashki
