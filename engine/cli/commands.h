#pragma once

// Every command, each defined in a file of its own.

#include "command.h"

namespace shashki {

Command movesCommand();
Command perftCommand();

/// In the order in which --help lists them.
inline std::vector<Command> allCommands() {
    return {
        movesCommand(),
        perftCommand(),
    };
}

} // namespace shashki
