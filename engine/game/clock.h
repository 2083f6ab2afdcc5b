#pragma once

#include "rules/square.h"

#include <chrono>

namespace shashki {

struct TimeControl {
    std::chrono::seconds base{};
    /// Added after each move (a Fischer clock).
    std::chrono::seconds increment{};

    bool operator==(const TimeControl&) const = default;
};

/// A game clock with two faces, of which at most one runs. It is told the time, and counts it exactly.
class Clock {
public:
    using Duration = std::chrono::milliseconds;
    using Instant = std::chrono::steady_clock::time_point;
    /// The time that each side has left.
    using Reading = BySide<Duration>;

    /// A TimeControl as fine as a match needs it. A side with no time at all is not timed.
    struct Setting {
        Duration base{};
        Duration increment{};
    };

    static Instant now() { return std::chrono::steady_clock::now(); }

    Clock() = default;
    explicit Clock(const BySide<TimeControl>& controls);
    /// A flag falls only when its time is overdrawn by `margin`.
    Clock(const BySide<Setting>& settings, Duration margin);

    /// Runs the face of `side`, and stops the other.
    void start(Side side, Instant now);
    void stop(Instant now);
    /// `mover` has moved: stops the clock and adds the increment. False if the flag has fallen.
    bool press(Side mover, Instant now);
    /// Stops the clock and sets both faces.
    void set(const Reading& reading);

    std::optional<Side> running() const { return running_; }
    /// Never negative.
    Duration remaining(Side side, Instant now) const;
    Reading reading(Instant now) const;
    Reading firstReading() const { return {{settings_[Side::White].base, settings_[Side::Black].base}}; }
    Duration increment(Side side) const { return settings_[side].increment; }
    bool isTimed(Side side) const { return settings_[side].base > Duration::zero(); }
    bool hasFlagFallen(Side side, Instant now) const {
        return isTimed(side) && leftAt(side, now) <= -margin_;
    }

private:
    Instant::duration leftAt(Side side, Instant now) const;

    BySide<Setting> settings_;
    Duration margin_{};
    /// As of `since_`. Negative when overdrawn.
    BySide<Instant::duration> left_;
    std::optional<Side> running_;
    Instant since_;
};

} // namespace shashki
