#pragma once

// What a player has prepared for one colour, and where games leave it.

#include "bases/game_search.h"
#include "preparation/position_map.h"

namespace shashki {

/// The move with which a game left a repertoire for the last time.
struct Departure {
    /// The game before `move`.
    Line before;
    Move move;
    /// It was made by the repertoire's own side.
    bool isMine;
    /// What the repertoire has in its place. Never empty.
    std::vector<Move> expected;

    Line after() const;
};

/// The moves of some games and their variations, by position.
class Repertoire {
public:
    explicit Repertoire(Side side, std::span<const GameRecord> games = {});

    /// Leaves out the side's own moves that are marked `?` or `??`, and what follows them.
    void add(const GameTree& tree);

    Side side() const { return side_; }
    bool isEmpty() const { return moves_.empty(); }
    bool contains(const Position& position) const { return moves_.contains(position); }
    /// In the order in which they were added.
    std::span<const Move> moves(const Position& position) const;
    bool has(const Position& position, Move move) const;
    /// Whether it has each move of `line`.
    bool has(const Line& line) const;
    /// The positions in which it gives `mover` more than one move.
    int forks(Side mover) const;

    /// Where `line` stands just before it leaves for the last time. Nothing if it stays until it or the
    /// prepared line ends, or never comes to a prepared position.
    std::optional<PackedLine::Cursor> exitOf(PackedLine line) const;
    std::optional<Departure> departureOf(const Line& line) const;

private:
    Side side_;
    /// The ends of the lines are here too, with no moves.
    PositionMap<std::vector<Move>> moves_;
    /// A bit for each of them. Most positions of a base are not prepared, and this says so without a cache
    /// miss.
    std::vector<bool> sieve_;
    int fewestPieces_ = squareCount;
};

struct CommonDeparture {
    Departure departure;
    GameTally tally;
};

/// The `most` commonest of each side's departures among `games`, the opponents' first.
std::vector<CommonDeparture> commonDepartures(const GameList& games, const Repertoire& repertoire, int most,
                                              const std::stop_token& stop = {});

/// No more than its first `plies` moves.
Line unpacked(PackedLine line, int plies);

} // namespace shashki
