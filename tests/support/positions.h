#pragma once

// Positions and lines for tests, from text or from a seed. Bad text ends the test program.

#include "platform/random.h"
#include "rules/line.h"

#include <QString>

namespace shashki::test {

Position position(const QString& fen, Variant variant = Variant::Russian);
Move move(const Position& position, const QString& text);

/// `moves` are separated by spaces. An empty `fen` is the starting position.
Line line(const QString& fen, const QString& moves = {}, Variant variant = Variant::Russian);

QString fen(const Position& position);
QString text(const Position& position, Move move);

/// A valid position with one to `mostPerSide` pieces a side, about a quarter of them kings.
Position randomPosition(Random& random, int mostPerSide = maxPiecesPerSide);

/// Random moves from the starting position; shorter than `plies` if a side runs out of moves.
Line randomGame(Random& random, int plies, Variant variant = Variant::Russian);

} // namespace shashki::test
