#pragma once

#include <stop_token>

namespace shashki {

/// From the first call on, Ctrl+C requests a stop through this token instead of ending the program,
/// so that a long job can keep what it has done. A second Ctrl+C ends the program. SIGTERM and the
/// closing of the terminal request a stop too, except on Windows.
std::stop_token interruptToken();

} // namespace shashki
