#pragma once

// How a position goes on when every move is as good as the best for its side. Among such moves the attacker
// takes the one that wins soonest, and the defender the one that a person would: no gift and no exchange.

#include "game/forcing.h"
#include "search/engine.h"

namespace shashki {

/// Makes small searches of one size. Its scores, and those of a Play, are on the scale of Russian draughts.
struct Checker {
    Engine& engine;
    SearchLimits limits;
    std::stop_token stop;

    /// Among `onlyMoves`, if there are any.
    SearchInfo search(const Line& game, std::vector<Move> onlyMoves = {}, int lines = 1) const;
    /// With `effort` times the usual nodes.
    Score scoreFor(Side side, const Line& game, int effort = 1) const;
};

struct Play {
    /// A position in which the defender has a move that is no capture.
    struct Turn {
        int ply;
        Position position;
        std::vector<Move> safe;
        /// The shot that the attacker would have if the defender could pass.
        std::optional<Line> threat;
    };

    Stake stake;
    /// The attacker's.
    Score score;
    /// The attacker moves first.
    Line line;
    std::vector<Turn> turns;
    /// The line ends with a gain.
    bool isWon = false;
    /// As in Cause.
    int concession = 0;
    /// False if it begins with a lesser defence, and so may bear a cause out, but is not to be shown.
    bool isSound = true;

    Side attacker() const { return stake.attacker; }
    Side defender() const { return opponent(stake.attacker); }
    /// The attacker has gained, or the defender is about to give way.
    bool isDecided() const { return isWon || concession == line.plies(); }
    /// The gain comes because the defender has no safe move at the last turn.
    bool hasCrisis() const { return isWon && !turns.empty() && turns.back().safe.empty(); }
};

/// An engine's line as it is, with its first few turns. Gains are counted from `base`.
Play playAlong(const Position& start, const ScoredLine& line, const Position& base);

/// What a play from the end of `game` is made from.
struct Outset {
    Line game;
    /// From a deeper search.
    Play guide;
    /// After the other move. What the attacker gains there does not count.
    Play other;

    /// The attacker is the one who has chosen between the two moves, so its first is given.
    bool isOwnChoice() const { return other.line.start() == game.position(); }
};

/// Until the attacker has a gain, or the defender a safe move.
Play playForcing(const Checker& checker, const Outset& outset);

/// Until the attacker has a gain, or the line is too long to explain anything. Unless the best defence fails
/// at once, up to two more are played. The sound plays come first, and of those the one that ends soonest.
std::vector<Play> playOut(const Checker& checker, const Outset& outset);

/// Each unsafe move of `men` at `turn`, with the shot that answers it.
std::vector<Line> triesAt(const Play& play, const Play::Turn& turn, SquareSet men = SquareSet::board());

} // namespace shashki
