#pragma once

// What one side, the attacker, gets from a position, and by which means. docs/reasons.md defines each kind.

#include "rules/line.h"
#include "rules/score.h"

namespace shashki {

/// A side with this score stands better, and with the second has about a man's worth.
inline constexpr Score betterScore(40);
inline constexpr Score plainLoss(100);
/// A move that scores so much more than any other is the only good one.
inline constexpr Score onlyMoveLead(20);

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

        // Plans.
        Combination,
        Sacrifice,
        Outpost,
        HangingMan,
        WeakMan,
        KingHunt,
        KingRoad,
        BackRank,
        WeakFlank,
        Race,
        ShotThreat,
        ForbiddenMove,

        // The defender is short of moves.
        Bind,
        Opposition,
        Surrounded,
        NoMoves,
        Zugzwang,
        Squeeze,
        FewMoves,

        // Men that stand well or badly.
        Centre,
        Wedge,
        EdgeMen,
        BackwardMan,
        Lopsided,

        // Ways to hold a worse game.
        Relief,
        LongDiagonal,
        MoveCount,

        // Nothing has a name, but the line ends with a gain, or the other move leaves an answer.
        Material,
        Prevention,

        // In giveaway.
        Crowned,
        StrandedMan,
        FewerMen,
    };

    Kind kind;
    /// The attacker moves first.
    Line line;
    /// The pieces that it is about, where they stand at the start of `line`.
    SquareSet men;
    /// Other squares that its sentence names, such as those of the men that hold a bind.
    SquareSet posts;
    /// The plies of `line` after which it is there.
    int onset = 1;
    /// Whatever the defender plays, what `line` wins is won within its length.
    bool isForced = false;
    /// The ply of `line` at which the defender has no safe move; else 0.
    int crisis = 0;
    /// The ply at which the defender does best to give material away; else 0. From there `line` is a try.
    int concession = 0;
    /// What becomes of the defender's unsafe moves at the crisis, or else at the onset.
    std::vector<Line> tries;
    /// What the attacker would play at the onset if the defender could pass.
    std::optional<Line> threat;
    /// From the position before the move: the other move, and the defence that works only after that.
    std::optional<Line> escape;
    /// Where moves are short: one that the defender would like to play at the onset, and the shot after it.
    std::optional<Line> barred;

    int triesPly() const { return crisis > 0 ? crisis : onset; }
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
