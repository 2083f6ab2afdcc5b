#pragma once

#include "rules/draw_counters.h"

#include <span>

namespace shashki {

/// A starting position and the moves played from it: all that the arbiter and the search need to
/// know of a game's past.
class Line {
public:
    explicit Line(const Position& start = Position::start(), std::span<const Move> moves = {});

    /// `move` must be legal in position().
    void push(Move move);
    void append(std::span<const Move> moves);
    /// Takes back the last move, of which there must be one.
    void pop();
    /// The first `plies` moves.
    Line truncated(int plies) const;

    int plies() const { return static_cast<int>(moves_.size()); }
    std::span<const Move> moves() const { return moves_; }

    Variant variant() const { return start().variant(); }
    const Position& start() const { return states_.front().position; }
    const Position& position() const { return states_.back().position; }
    /// The position after `ply` moves, from 0 to plies().
    const Position& positionAt(int ply) const { return states_[ply].position; }
    DrawCounters counters() const { return states_.back().counters; }

    /// How many times position() has stood, this time included.
    int occurrences() const;

    bool operator==(const Line& other) const { return start() == other.start() && moves_ == other.moves_; }

private:
    struct State {
        Position position;
        DrawCounters counters;
    };

    std::vector<State> states_;
    std::vector<Move> moves_;
};

} // namespace shashki
