#pragma once

#include "cli/command.h"

namespace shashki {

/// The subcommands of `book` that have a file of their own.
Command bookImportCommand();
Command bookGrowCommand();
Command bookAuditCommand();

} // namespace shashki
