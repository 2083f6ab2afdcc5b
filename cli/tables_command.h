#pragma once

// The subcommands of `tables` that have a file of their own.

#include "cli/command.h"

namespace shashki {

Command tablesProbeCommand();
Command tablesConvertCommand();

} // namespace shashki
