#pragma once

#include <cstdio>
#include <optional>
#include <string>

namespace shashki {

/// Whether a person is at the other end of `stream`, rather than a file or a pipe.
bool isTerminal(std::FILE* stream);

/// Has the standard streams carry UTF-8 with plain line ends, where they have to be told.
void useUtf8Streams();

/// A line of stdin in UTF-8, as LineReader gives it.
std::optional<std::string> readInputLine();

} // namespace shashki
