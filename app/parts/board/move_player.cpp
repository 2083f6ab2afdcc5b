#include "board/move_player.h"

namespace shashki {
namespace {

double paceOf(AnimationSpeed speed) {
    switch (speed) {
    case AnimationSpeed::Fast: return 2;
    case AnimationSpeed::Slow: return 0.4;
    default: return 1;
    }
}

} // namespace

MovePlayer::MovePlayer() {
    frames_.setTimerType(Qt::PreciseTimer);
    // A little under a sixtieth of a second, so that no refresh of the screen is missed.
    frames_.setInterval(15);
    connect(&frames_, &QTimer::timeout, this, &MovePlayer::advance);
}

void MovePlayer::setSpeed(AnimationSpeed speed) {
    finish();
    speed_ = speed;
}

void MovePlayer::play(MoveAnimation animation) {
    if (queue_.size() > 1)
        endFirst();
    queue_.push_back(std::move(animation));
    if (queue_.size() == 1)
        begin();
    if (speed_ == AnimationSpeed::Off)
        finish();
}

void MovePlayer::finish() {
    while (isPlaying())
        endFirst();
}

BoardScene MovePlayer::scene(const BoardGeometry& geometry) const {
    return queue_.front().sceneAt(time_, geometry);
}

void MovePlayer::begin() {
    const MoveAnimation& animation = queue_.front();
    time_ = 0;
    // A piece that was dropped on its last square has yet to be heard landing.
    hopsSounded_ = std::min(animation.hopsMadeAt(0), static_cast<int>(animation.route().hops.size()) - 1);
    stopwatch_.start();
    frames_.start();
    emit frameChanged();
}

void MovePlayer::advance() {
    const MoveAnimation& animation = queue_.front();
    time_ = static_cast<int>(static_cast<double>(stopwatch_.elapsed()) * paceOf(speed_));
    if (time_ >= animation.duration()) {
        endFirst();
        return;
    }
    if (const int hops = animation.hopsMadeAt(time_); hops > hopsSounded_) {
        hopsSounded_ = hops;
        emit landed(animation.route().hops[hops - 1]);
    }
    emit frameChanged();
}

void MovePlayer::endFirst() {
    const std::vector<Hop> hops = queue_.front().route().hops;
    const bool unheard = hopsSounded_ < static_cast<int>(hops.size());
    queue_.pop_front();
    if (isPlaying())
        begin();
    else
        frames_.stop();
    if (unheard)
        emit landed(hops.back());
    emit frameChanged();
}

} // namespace shashki
