#include "board/move_animation.h"

#include <QEasingCurve>

#include <cmath>
#include <numbers>

namespace shashki {
namespace {

constexpr int moveMilliseconds = 250;
constexpr int furtherHopMilliseconds = 120;
constexpr int fadeMilliseconds = 160;

} // namespace

MoveAnimation::MoveAnimation(const Position& before, Route route, int hopsMade)
    : before_(before), route_(std::move(route)), firstHop_(hopsMade) {}

int MoveAnimation::timeAfter(int hops) const {
    const int shown = hopCount() - firstHop_;
    if (shown == 0)
        return 0;
    return (moveMilliseconds + (shown - 1) * furtherHopMilliseconds) * (hops - firstHop_) / shown;
}

int MoveAnimation::duration() const {
    return timeAfter(hopCount()) + (route_.move.isCapture() ? fadeMilliseconds : 0);
}

int MoveAnimation::hopsMadeAt(int time) const {
    int hops = firstHop_;
    while (hops < hopCount() && timeAfter(hops + 1) <= time)
        ++hops;
    return hops;
}

BoardScene MoveAnimation::sceneAt(int time, const BoardGeometry& geometry) const {
    const int hops = hopsMadeAt(time);
    BoardScene scene = sceneAfterHops(before_, route_, hops);
    const qreal sinceLanding = time - timeAfter(hops);
    if (hops == hopCount()) {
        scene.ghostOpacity *= std::max(0.0, 1 - sinceLanding / fadeMilliseconds);
        return scene;
    }
    const Square from = scene.trail.back();
    const Hop& hop = route_.hops[hops];
    const qreal part = sinceLanding / (timeAfter(hops + 1) - timeAfter(hops));
    const QLineF leg(geometry.centreOf(from), geometry.centreOf(hop.landing));
    const qreal height = std::sin(part * std::numbers::pi) * (hop.victim ? 1 : 0.35);
    if (const auto piece = scene.position.pieceAt(from))
        scene.lifted = {*piece, leg.pointAt(QEasingCurve(QEasingCurve::InOutSine).valueForProgress(part)),
                        height};
    scene.position = scene.position.with(from, std::nullopt);
    return scene;
}

} // namespace shashki
