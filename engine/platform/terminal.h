#pragma once

#include <cstdio>

namespace shashki {

/// Whether a person is at the other end of `stream`, rather than a file or a pipe.
bool isTerminal(std::FILE* stream);

/// Has the terminal show the program's output as UTF-8, where it has to be told.
void useUtf8Terminal();

} // namespace shashki
