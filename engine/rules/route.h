#pragma once

#include "rules/position.h"

#include <vector>

namespace shashki {

struct Hop {
    Square landing;
    /// Nothing for a quiet move.
    std::optional<Square> victim;
    /// A man is crowned on this hop.
    bool crowns = false;

    bool operator==(const Hop&) const = default;
};

/// One way to make a move, hop by hop: what people write, enter and see animated.
struct Route {
    Move move{};
    std::vector<Hop> hops;

    bool operator==(const Route&) const = default;
};

/// Every route of every legal move. A move may have several.
std::vector<Route> legalRoutes(const Position& position);

/// The captures that are not legal only because another takes more.
std::vector<Route> tooShortRoutes(const Position& position);

/// The route by which a legal move is written and shown.
Route routeOf(const Position& position, Move move);

} // namespace shashki
