#pragma once

// Every command, each defined in a file of its own.

#include "cli/command.h"

namespace shashki {

Command analyzeCommand();
Command benchCommand();
Command bookCommand();
Command bookAuditCommand();
Command bookGrowCommand();
Command bookImportCommand();
Command fitCommand();
Command hubCommand();
Command matchCommand();
Command movesCommand();
Command pdnCommand();
Command pdnFindCommand();
Command perftCommand();
Command playCommand();
Command puzzlesCommand();
Command reviewCommand();
Command selfPlayCommand();
Command statusCommand();
Command tablesCommand();
Command tablesConvertCommand();
Command tablesProbeCommand();
Command trainCommand();

/// In the order in which --help lists them.
inline std::vector<Command> allCommands() {
    return {
        playCommand(),  analyzeCommand(),  movesCommand(),  statusCommand(), pdnCommand(),   reviewCommand(),
        bookCommand(),  puzzlesCommand(),  tablesCommand(), hubCommand(),    matchCommand(), benchCommand(),
        perftCommand(), selfPlayCommand(), trainCommand(),  fitCommand(),
    };
}

} // namespace shashki
