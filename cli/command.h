#pragma once

// What a command of shashki-cli is made of. moves_command.cpp is a short example.

#include "cli/console.h"
#include "cli/options.h"

#include <memory>

namespace shashki {

/// What a command does. Its members hold the values of its options.
class Action {
public:
    virtual ~Action() = default;

    /// `--json` and `--help` are there already.
    virtual void declare(Options& options) = 0;
    virtual ExitStatus run(Console& console) = 0;
};

/// Has either an action or subcommands.
struct Command {
    QString name;
    /// One line, for the list of commands.
    QString summary;
    /// The arguments of a typical use, as in "perft --depth 9".
    QString example;
    /// Paragraphs for the command's own --help.
    QString details;
    std::shared_ptr<Action> action;
    std::vector<Command> subcommands;
};

} // namespace shashki
