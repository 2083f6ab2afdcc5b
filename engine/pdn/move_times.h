#pragma once

#include "game/notes.h"

#include <chrono>

namespace shashki {

/// What the commands in a move's comment say of the mover's clock.
struct MoveTimes {
    /// After the move: `[%clk]` or `[%clock]`.
    std::optional<std::chrono::seconds> left;
    /// On the move: `[%emt]`.
    std::optional<std::chrono::seconds> spent;
};

MoveTimes timesOf(const Notes& notes, Side mover);

} // namespace shashki
