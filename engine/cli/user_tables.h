#pragma once

#include "console.h"
#include "tables.h"

namespace shashki {

/// The endgame tables in the user's folder.
std::shared_ptr<const Tables> userTables(Console& console);

} // namespace shashki
