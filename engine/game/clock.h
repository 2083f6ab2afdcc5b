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

/// A game clock with two faces, of which at most one runs. It is told the time and never reads it.
class Clock {
public:
    using Duration = std::chrono::milliseconds;
    using Instant = std::chrono::steady_clock::time_point;
    /// The time that each side has left.
    using Reading = BySide<Duration>;

    explicit Clock(const BySide<TimeControl>& controls = {});

    /// Runs the face of `side`, and stops the other.
    void start(Side side, Instant now);
    void stop(Instant now);
    /// `mover` has moved: stops the clock and adds the increment, unless the flag has fallen.
    void press(Side mover, Instant now);
    /// Stops the clock and sets both faces.
    void set(const Reading& reading);

    std::optional<Side> running() const { return running_; }
    /// Never negative.
    Duration remaining(Side side, Instant now) const;
    Reading reading(Instant now) const;
    bool hasFlagFallen(Side side, Instant now) const { return remaining(side, now) == Duration::zero(); }

private:
    BySide<TimeControl> controls_;
    /// As of `since_`.
    Reading left_;
    std::optional<Side> running_;
    Instant since_;
};

} // namespace shashki
