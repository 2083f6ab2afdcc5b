#pragma once

#include "cli/command.h"

namespace shashki {

/// The subcommands of `book` that make one.
Command bookImportCommand();
Command bookGrowCommand();

} // namespace shashki
