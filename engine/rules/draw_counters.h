#pragma once

// The move counts that draw a game. Clause numbers are those of FMJD-64; docs/rules.md has them in words.

#include "rules/position.h"

#include <vector>

namespace shashki {

/// Why a game is over by the rules, the draws in the order of their clauses.
enum class EndReason : std::uint8_t {
    None,
    NoMoves,
    Repetition,   ///< 7.2.3
    ThreeKings,   ///< 7.2.4
    KingMoves,    ///< 7.2.5
    Material,     ///< 7.2.6
    LongDiagonal, ///< 7.2.7
    LoneKing,     ///< 7.2.8
};

enum class DrawRules : std::uint8_t {
    /// All clauses; 7.2.7 and 7.2.8 draw only where the endgame tables find no win.
    Standard,
    /// All clauses; 7.2.7 and 7.2.8 just count.
    Counted,
    /// 7.2.3 alone.
    RepetitionOnly,
};

/// Plies played since the events that the clauses count from.
struct DrawCounters {
    std::uint16_t sinceCaptureOrManMove = 0;
    std::uint16_t sinceCaptureOrCrowning = 0;
    /// For which a lone king has held a1-h8 against three pieces.
    std::uint16_t onLongDiagonal = 0;

    /// The counters once `move` has been played in `before`.
    DrawCounters after(const Position& before, Move move) const;

    /// A quick test: when it is false, pliesUntilDrawn() is not 0.
    bool mayHaveRunOut(DrawRules rules) const;

    bool operator==(const DrawCounters&) const = default;
};

/// A clause that applies to the material on the board, and how far it has counted.
struct DrawCount {
    EndReason reason;
    /// The clause fires at 0.
    int pliesLeft;
    /// It fires only if neither side has a winning position.
    bool sparesWins;
};

/// The counts of 7.2.4 to 7.2.8 that are running, in that order.
std::vector<DrawCount> runningCounts(const Position& position, DrawCounters counters, DrawRules rules);

/// Plies until the first count that draws even a won position runs out; 0 if one has.
/// Nothing if none is running. Does not allocate.
std::optional<int> pliesUntilDrawn(const Position& position, DrawCounters counters, DrawRules rules);

} // namespace shashki
