#pragma once

#include "cli/console.h"
#include "search/engine.h"

namespace shashki {

/// Says on stderr if `engine` has a smaller transposition table than was `wanted`.
inline void noteSmallerHash(Console& console, const Engine& engine, int wanted) {
    if (const int had = engine.options().hashMegabytes; had < wanted)
        console.note(
            QString("There is not enough memory for a hash of %1 MB. It has %2 MB.").arg(wanted).arg(had));
}

} // namespace shashki
