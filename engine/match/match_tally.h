#pragma once

#include "match/pair_statistics.h"
#include "match/referee.h"

namespace shashki {

/// Two games from one ballot. The first entrant has White in the first, and Black in the second.
using GamePair = std::array<MatchGame, 2>;

/// 0 for the first entrant and 1 for the second: who has `side` in a pair's game 0 or 1.
constexpr int entrantOf(int game, Side side) {
    return side == Side::White ? game : 1 - game;
}

/// What one entrant really used. Forced moves are left out, as they take no thought.
struct Effort {
    std::int64_t moves = 0;
    Microseconds time{};
    Microseconds longest{};
    std::uint64_t nodes = 0;
    std::int64_t depthSum = 0;
    int forfeits = 0;

    double millisecondsPerMove() const;
    double meanDepth() const;
    double nodesPerSecond() const;
};

/// The results so far, from the first entrant's side.
struct MatchTally {
    int wins = 0;
    int draws = 0;
    int losses = 0;
    PairCounts pairs;
    std::array<Effort, 2> efforts;
    /// Who would not play, and its words, if that ended the match.
    QString refusal;

    int games() const { return wins + draws + losses; }
    void add(const GamePair& pair);
};

} // namespace shashki
