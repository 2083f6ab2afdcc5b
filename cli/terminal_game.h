#pragma once

#include "cli/console.h"
#include "match/engine_player.h"

namespace shashki {

struct TerminalGameSetup {
    Line line;
    /// The sides whose moves are typed; the computer has the others.
    BySide<bool> typed;
    ComputerPlayer computer;
    SearchLimits limits;
    std::uint64_t seed = 0;
};

/// Plays one game, with moves and requests read from stdin, until it or the input ends.
void playInTerminal(const TerminalGameSetup& setup, Console& console);

} // namespace shashki
