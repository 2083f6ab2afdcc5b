#pragma once

// The answers that a book prints after all of its problems.

#include "printed/pdn_reader.h"

namespace shashki {

/// Ends the text of a game that has no result.
inline constexpr std::string_view openEnd = "\n*";

/// Adds each answer in `text`, which begins on `line`, to the text of its problem. Returns those that have
/// none.
std::deque<PdnEntry> joinAnswers(std::string_view text, int line, const std::vector<PdnEntry*>& problems);

} // namespace shashki
