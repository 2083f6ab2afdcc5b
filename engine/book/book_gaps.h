#pragma once

// Which positions a growing book wants searched next.

#include "book/book.h"

namespace shashki {

/// A position that growth spreads from.
struct GrowthRoot {
    Position position;
    /// How often a game is taken to reach it, whatever the scores on the way.
    double reach = 0;
    /// How far its best line has to run.
    int plies = 0;
    /// How far into a game it stands.
    int ply = 0;
};

/// Where lines stop, and whose moves they follow.
enum class Horizon : std::uint8_t {
    /// At a king, or with twelve pieces left. The moves are those that people choose.
    Opening,
    /// The moves are chosen by their scores alone.
    GameEnd,
};

/// What is lacking in the lines that a book must have.
struct LineGaps {
    /// Not in the book. Each is the next position of a root's best line, of another sound move on it or of a
    /// refutation near its start; or it has a capture pending after some position's best move.
    std::vector<Position> missing;
    /// The first of a root's best line that has a choice of moves and was not searched thoroughly. Those
    /// after it wait, as that search may turn the line.
    std::vector<Position> hasty;
};

LineGaps lineGaps(const Book& book, std::span<const GrowthRoot> roots, Horizon horizon);

/// Where play leaves the book, the most frequent first: the positions just outside it, and in openings also
/// those of its own that do not list every move.
std::vector<Position> frontier(const Book& book, std::span<const GrowthRoot> roots, Horizon horizon);

/// Whether `move` keeps its material through the captures that follow at once, and yet scores so far below
/// `best` that it loses.
bool isTrap(const Position& position, Move move, Score score, Score best);

} // namespace shashki
