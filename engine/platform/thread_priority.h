#pragma once

namespace shashki {

/// From now on the calling thread gives way to the others. This cannot be undone.
void lowerThreadPriority();

} // namespace shashki
