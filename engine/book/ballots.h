#pragma once

// Starting positions for matches. Games from the usual start repeat each other and are nearly all drawn.

#include "platform/random.h"
#include "rules/zobrist.h"
#include "search/engine.h"

#include <unordered_set>

namespace shashki {

enum class BallotKind : std::uint8_t {
    /// The "flying checker" of tournaments: a man of each side stands on another square, and the
    /// chances are level.
    Level,
    /// The same and a few random moves, with one side clearly better. More games are decided, so a
    /// small difference in strength shows sooner.
    Uneven,
};

/// Deals quiet positions that a short search finds to be of the kind asked for. None comes twice
/// until new ones are hard to find, and the same seed and network deal the same ones.
class BallotDealer {
public:
    BallotDealer(BallotKind kind, std::uint64_t seed, Variant variant = Variant::Russian);

    Position next();

private:
    Position candidate();
    bool isOfKind(const Position& position);

    BallotKind kind_;
    Variant variant_;
    Random random_;
    Engine engine_{{.hashMegabytes = 1}};
    std::unordered_set<Key> tried_;
};

} // namespace shashki
