#pragma once

// What one side, the attacker, gets from a position, and by which means. docs/reasons.md defines each kind.

#include "rules/line.h"
#include "rules/score.h"

namespace shashki {

/// A side with this score stands better, and with the second has about a man's worth.
inline constexpr Score betterScore(40);
inline constexpr Score plainLoss(100);
/// A reader can follow so many plies.
inline constexpr int readablePlies = 15;

struct Cause {
    enum class Kind : std::uint8_t {
        // Tactics, which leave the defender one free move at most.
        Loose,
        /// Pieces are taken at once, but perhaps not for nothing.
        Capture,
        Exchange,
        Shot,
        Fork,
        Attack,
        Breakthrough,
        KingTrap,
        Blocked,
        GivesAll,

        // The defender is led to a position without a safe move.
        NoMoves,
        Opposition,
        Bind,
        Surrounded,
        Outpost,
        HangingMan,
        KingHunt,
        ShotThreat,
        KingRoad,
        Race,
        WeakFlank,
        BackRank,
        Material,

        // Lasting features of the position.
        Centre,
        Wedge,
        EdgeMen,
        BackwardMan,
        Lopsided,
        FewMoves,
        ForbiddenMove,
        LongDiagonal,
        Relief,
        Sacrifice,
        Combination,
        Prevention,
        MoveCount,

        // The same in giveaway.
        Crowned,
        Fed,
        StrandedMan,
        Strips,
        FewerMen,
    };

    Kind kind;
    /// The attacker moves first.
    Line line;
    /// Whatever the defender plays, what `line` wins is won within its length.
    bool isForced = false;
    /// The pieces that it is about, where they stand at the start of `line`.
    SquareSet men;
    /// Other squares that its sentence names, such as those of the men that hold a bind.
    SquareSet posts;
    /// The ply of `line` at which the defender has no safe move, or has the forbidden one; else 0.
    int crisis = 0;
    /// What becomes of the defender's moves there.
    std::vector<Line> tries;

    Side attacker() const { return line.start().toMove(); }
    bool isTactic() const { return kind <= Kind::GivesAll; }
    /// The pieces that `side` loses in `line`.
    int lostBy(Side side) const {
        return line.start().pieces(side).count() - line.position().pieces(side).count();
    }
    int given() const { return lostBy(attacker()); }
    int taken() const { return lostBy(opponent(attacker())); }
    /// The attacker ends with more kings than it had.
    bool crowns() const {
        return line.position().kings(attacker()).count() > line.start().kings(attacker()).count();
    }

    bool operator==(const Cause&) const = default;
};

} // namespace shashki
