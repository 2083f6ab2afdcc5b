#include "game/clock.h"

#include <algorithm>

namespace shashki {

Clock::Clock(const BySide<TimeControl>& controls)
    : controls_(controls), left_{{controls[Side::White].base, controls[Side::Black].base}} {}

void Clock::start(Side side, Instant now) {
    if (running_ == side)
        return;
    stop(now);
    running_ = side;
    since_ = now;
}

void Clock::stop(Instant now) {
    set(reading(now));
}

void Clock::press(Side mover, Instant now) {
    stop(now);
    if (!hasFlagFallen(mover, now))
        left_[mover] += controls_[mover].increment;
}

void Clock::set(const Reading& reading) {
    left_ = reading;
    running_.reset();
}

Clock::Duration Clock::remaining(Side side, Instant now) const {
    const Duration used = running_ == side ? std::chrono::duration_cast<Duration>(now - since_) : Duration();
    return std::max(left_[side] - used, Duration::zero());
}

Clock::Reading Clock::reading(Instant now) const {
    return {{remaining(Side::White, now), remaining(Side::Black, now)}};
}

} // namespace shashki
