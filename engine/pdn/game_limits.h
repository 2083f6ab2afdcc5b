#pragma once

#include "pdn/pdn_error.h"
#include "platform/expected.h"

namespace shashki {

/// Whether `game` could be written and read back. Quick enough for every keystroke, unless the game is
/// within sight of a limit.
Expected<void, PdnError> checkLimits(const GameRecord& game);

} // namespace shashki
