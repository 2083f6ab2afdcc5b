#pragma once

// How a position goes on if the defender keeps to safe moves. An engine that sees trouble coming gives a man
// away early, which hides the cause. A person holds on until nothing safe is left, and there the cause can be
// seen.

#include "game/forcing.h"
#include "search/engine.h"

namespace shashki {

struct NaturalPlay {
    /// A position in which the defender has a move that is no capture.
    struct Turn {
        int ply;
        Position position;
        std::vector<Move> safe;
    };

    Stake stake;
    /// The attacker moves first.
    Line line;
    std::vector<Turn> turns;

    Side defender() const { return opponent(stake.attacker); }
    /// The defender has no safe move at the end of `line`.
    bool endsInCrisis() const { return !turns.empty() && turns.back().safe.empty(); }
};

/// An engine's line without its last plies, which have hardly been searched.
std::vector<Move> surePart(std::span<const Move> moves);

/// Follows `guide` from the end of `game` while that is safe, and then the engine's moves.
NaturalPlay playNaturally(Engine& engine, const Line& game, std::span<const Move> guide, const Stake& stake,
                          const SearchLimits& limits, const std::stop_token& stop);

/// Where the pieces that stand on `squares` after `ply` moves stood at the start.
SquareSet originsOf(const Line& line, int ply, SquareSet squares);

} // namespace shashki
