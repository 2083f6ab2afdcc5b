#pragma once

#include "board/board_geometry.h"
#include "board/board_scene.h"

namespace shashki {

/// A move as a film: the piece goes hop by hop along its route, then the pieces it jumped fade
/// together. Times are milliseconds from the start, at the usual speed.
class MoveAnimation {
public:
    /// The first `hopsMade` hops were made by hand and are not shown again.
    MoveAnimation(const Position& before, Route route, int hopsMade = 0);

    const Route& route() const { return route_; }
    int duration() const;
    /// How many hops of the route have been made by `time`.
    int hopsMadeAt(int time) const;
    BoardScene sceneAt(int time, const BoardGeometry& geometry) const;

private:
    int hopCount() const { return static_cast<int>(route_.hops.size()); }
    /// When the piece has made `hops` hops.
    int timeAfter(int hops) const;

    Position before_;
    Route route_;
    int firstHop_;
};

} // namespace shashki
