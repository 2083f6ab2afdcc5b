#pragma once

// The reader of PDN as writePdn() gives it, for what the program stored itself. It guesses nothing: whatever
// people typed or other programs wrote goes to engine/printed.

#include "pdn/pdn_error.h"

namespace shashki {

/// One game in UTF-8: lines of heading after `%`, a tag on each line, then moves in full algebraic notation,
/// rightly numbered, and a result.
Expected<GameRecord, PdnError> readPdn(std::string_view text);

} // namespace shashki
