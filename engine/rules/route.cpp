#include "rules/route.h"

#include "rules/move_generator.h"

namespace shashki {
namespace {

class RouteCollector {
public:
    RouteCollector(const Position& position, Square from, std::vector<Route>& routes)
        : routes_(routes), startsAsKing_(position.kings().contains(from)) {
        CaptureWalk<RouteCollector>::run(position, from, *this);
    }

    void hop(Square victim, Square landing, bool isKing) {
        const bool wasKing = startsAsKing_ || std::ranges::any_of(hops_, &Hop::crowns);
        hops_.push_back({landing, victim, isKing && !wasKing});
    }
    void unhop() { hops_.pop_back(); }
    void finish(Move move) { routes_.push_back({move, hops_}); }

private:
    std::vector<Route>& routes_;
    std::vector<Hop> hops_;
    bool startsAsKing_;
};

Route quietRoute(Move move) {
    return {move, {Hop{move.to(), std::nullopt, move.crowns()}}};
}

std::vector<Route> capturingRoutes(const Position& position, bool legal) {
    std::vector<Route> routes;
    for (const Square from : capturers(position))
        const RouteCollector collector(position, from, routes);
    std::size_t fewestHops = 0;
    if (position.rules().longestCapture)
        for (const Route& route : routes)
            fewestHops = std::max(fewestHops, route.hops.size());
    std::erase_if(routes, [&](const Route& route) { return (route.hops.size() >= fewestHops) != legal; });
    return routes;
}

} // namespace

std::vector<Route> tooShortRoutes(const Position& position) {
    return capturingRoutes(position, false);
}

std::vector<Route> legalRoutes(const Position& position) {
    std::vector<Route> routes = capturingRoutes(position, true);
    if (routes.empty())
        for (const Move move : legalMoves(position))
            routes.push_back(quietRoute(move));
    return routes;
}

Route routeOf(const Position& position, Move move) {
    if (!move.isCapture())
        return quietRoute(move);
    std::vector<Route> routes;
    const RouteCollector collector(position, move.from(), routes);
    const auto found = std::ranges::find(routes, move, &Route::move);
    assert(found != routes.end());
    return std::move(*found);
}

} // namespace shashki
