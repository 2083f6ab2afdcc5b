#pragma once

#include "cli/command.h"
#include "platform/expected.h"

namespace shashki {

/// The action that the user asked for, its options filled in.
struct Invocation {
    Action* action = nullptr;
    bool json = false;
};

/// Reads the arguments after the program's name. Where there is nothing to run, it has printed the
/// help, the version or what was wrong, and gives the exit status.
Expected<Invocation, ExitStatus> readCommandLine(const std::vector<Command>& commands,
                                                 const QStringList& arguments);

} // namespace shashki
