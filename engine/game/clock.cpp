#include "game/clock.h"

#include <algorithm>

namespace shashki {

Clock::Clock(const BySide<TimeControl>& controls) {
    for (const Side side : bothSides)
        settings_[side] = {controls[side].base, controls[side].increment};
    set(firstReading());
}

Clock::Clock(const BySide<Setting>& settings, Duration margin) : settings_(settings), margin_(margin) {
    set(firstReading());
}

void Clock::start(Side side, Instant now) {
    if (running_ == side)
        return;
    stop(now);
    running_ = side;
    since_ = now;
}

void Clock::stop(Instant now) {
    if (running_)
        left_[*running_] = leftAt(*running_, now);
    running_.reset();
}

bool Clock::press(Side mover, Instant now) {
    stop(now);
    if (hasFlagFallen(mover, now))
        return false;
    left_[mover] = std::max(left_[mover], Instant::duration::zero()) + increment(mover);
    return true;
}

void Clock::set(const Reading& reading) {
    left_ = {{reading[Side::White], reading[Side::Black]}};
    running_.reset();
}

Clock::Instant::duration Clock::leftAt(Side side, Instant now) const {
    return running_ == side ? left_[side] - (now - since_) : left_[side];
}

Clock::Duration Clock::remaining(Side side, Instant now) const {
    return std::max(std::chrono::floor<Duration>(leftAt(side, now)), Duration::zero());
}

Clock::Reading Clock::reading(Instant now) const {
    return {{remaining(Side::White, now), remaining(Side::Black, now)}};
}

} // namespace shashki
