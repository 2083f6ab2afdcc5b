#pragma once

namespace shashki {

/// Hands memory that has been freed back to the system, where the C library would keep it.
void returnFreeMemory();

} // namespace shashki
