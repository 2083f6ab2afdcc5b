#pragma once

#include <cstdio>

namespace shashki {

/// Whether a person is at the other end of `stream`, rather than a file or a pipe.
bool isTerminal(std::FILE* stream);

} // namespace shashki
