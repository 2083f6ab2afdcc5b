#pragma once

// Replays a proof by the plain rules, with positions as text. It shares no code with the prover.

#include "rules/position.h"

#include <QString>

#include <functional>

namespace shashki {
class Tables;
}

namespace shashki::test {

struct Claim {
    Side side;
    /// Else it only does not lose.
    bool wins;
    /// The proof: the side's move in a position.
    std::function<std::optional<Move>(const Position&)> answer;
};

/// What is wrong with the proof; empty if it holds against every line. `tables` may be null.
QString flawIn(const Claim& claim, const Position& root, const Tables* tables);

} // namespace shashki::test
