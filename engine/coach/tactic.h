#pragma once

// What a line of best play wins for the side that begins it. Everything here is read off the moves.

#include "rules/line.h"

namespace shashki {

struct Tactic {
    enum class Kind : std::uint8_t {
        /// Pieces are taken at once, and none is given.
        Loose,
        /// The same where it may answer a capture, and so need not be for nothing.
        Recapture,
        /// Captures begin at once, and take more than they give.
        Exchange,
        /// A piece is given, and every reply is a capture.
        Shot,
        /// A quiet move attacks two pieces, and no reply saves the material.
        Fork,
        /// The same against one.
        Attack,
        Breakthrough,
        KingTrap,
        /// The other side comes to have no move, or none that does not give a piece away.
        Blocking,
        /// Material is won in some longer way.
        Material,
        /// In giveaway: the attacker is rid of its pieces or of its moves, and has won.
        GivesAll,
        /// In giveaway: the other side is cut down to a few pieces against many, and so is easily fed.
        Strips,
    };

    Kind kind;
    /// As far as it takes to see the gain. No capture is pending at its end.
    Line line;
    /// The pieces that the attacker loses and takes in `line`.
    int given = 0;
    int taken = 0;
    /// The attacker ends with more kings than it had.
    bool crowns = false;
    /// What is taken for nothing or attacked, in the position where that happens.
    SquareSet targets;

    Side attacker() const { return line.start().toMove(); }
    /// Every reply in `line` is a capture.
    bool isForcing() const;
};

/// How much material `side` has won in `line` after so many plies. A king counts three.
int gainAt(const Line& line, int ply, Side side);

/// The first ply from `ply` on at which no capture is pending, if the line comes to one.
std::optional<int> firstRest(const Line& line, int ply);

/// `moves` and then any captures that are still pending, each side taking its best. In giveaway, where
/// counting cannot tell which that is, they end at the first choice.
Line playedToRest(const Position& start, std::span<const Move> moves);

/// The first gain within a few moves that the rest of `moves` does not soon undo. In giveaway, the win or
/// the stripping that the line comes to.
std::optional<Tactic> tacticIn(const Position& start, std::span<const Move> moves);

/// The same at the end of `game`, where merely to take back is no tactic.
std::optional<Tactic> tacticAfter(const Line& game, std::span<const Move> moves);

} // namespace shashki
