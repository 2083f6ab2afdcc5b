#pragma once

#include "game/clock.h"
#include "game/game_record.h"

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
/// The commands that say `times`.
std::vector<std::string> commandsFor(const MoveTimes& times);

/// As PDN has it, "180+2": in TimeControl, or in TimeControlWhite and TimeControlBlack where they differ.
void setTimeControls(Tags& tags, const BySide<TimeControl>& controls);
/// Nothing unless both sides have one of that simple kind.
std::optional<BySide<TimeControl>> timeControlsOf(const Tags& tags);

} // namespace shashki
