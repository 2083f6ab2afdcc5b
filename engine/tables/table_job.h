#pragma once

#include "tables/table_errors.h"
#include "tables/workers.h"

namespace shashki {

struct TableProgress {
    /// Being worked on.
    Material material;
    /// Positions.
    std::uint64_t done = 0;
    std::uint64_t total = 0;

    int percent() const { return static_cast<int>(100 * done / total); }
};

/// How to run a build or a verification. The callbacks may be empty, and run on the caller's thread.
struct TableJob {
    Workers workers;
    /// At most ten times a second.
    std::function<void(const TableProgress&)> onProgress;
    std::function<void(const TableDamage&)> onDamage;
};

} // namespace shashki
