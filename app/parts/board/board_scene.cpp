#include "board/board_scene.h"

namespace shashki {

Arrow Arrow::along(const Route& route, QColor colour, qreal weight) {
    return {pathOf(route), colour, weight};
}

Arrow Arrow::along(const Position& position, Move move, QColor colour, qreal weight) {
    return along(routeOf(position, move), colour, weight);
}

std::vector<Square> pathOf(const Route& route) {
    std::vector<Square> path{route.move.from()};
    for (const Hop& hop : route.hops)
        path.push_back(hop.landing);
    return path;
}

BoardScene sceneAfterHops(const Position& before, const Route& route, int hops) {
    const Square from = route.move.from();
    Piece piece{before.toMove(), before.kings().contains(from) ? Kind::King : Kind::Man};
    BoardScene scene{.trail = {from}};
    for (int index = 0; index < hops; ++index) {
        const Hop& hop = route.hops[index];
        scene.trail.push_back(hop.landing);
        if (hop.victim)
            scene.ghosts |= SquareSet(*hop.victim);
        if (hop.crowns)
            piece.kind = Kind::King;
    }
    scene.position = before.with(from, std::nullopt).with(scene.trail.back(), piece);
    return scene;
}

} // namespace shashki
