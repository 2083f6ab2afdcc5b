#pragma once

// What a command of shashki-cli is made of, and all of them. moves_command.cpp is a short example.

#include "cli/console.h"
#include "cli/options.h"

namespace shashki {

/// A command first declares its options here, and then reads them. `--json` and `--help` are there already.
struct CommandLine : Options {
    /// Fills in the targets. It does not return if only the options are wanted, as for --help, so a command
    /// does no work before it.
    std::function<Console&()> read;
};

/// Either runs, or has subcommands.
struct Command {
    QString name;
    /// One line, for the list of commands.
    QString summary;
    /// The arguments of a typical use, as in "perft --depth 9".
    QString example;
    /// Paragraphs for the command's own --help.
    QString details;
    ExitStatus (*run)(CommandLine& options) = nullptr;
    std::vector<Command> subcommands;
};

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
Command pdnPlayerCommand();
Command perftCommand();
Command playCommand();
Command proveCommand();
Command puzzlesCommand();
Command repertoireCommand();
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
        playCommand(),     analyzeCommand(), proveCommand(), movesCommand(),      statusCommand(),
        pdnCommand(),      reviewCommand(),  bookCommand(),  repertoireCommand(), puzzlesCommand(),
        tablesCommand(),   hubCommand(),     matchCommand(), benchCommand(),      perftCommand(),
        selfPlayCommand(), trainCommand(),   fitCommand(),
    };
}

} // namespace shashki
