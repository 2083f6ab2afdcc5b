#pragma once

#include "tables/table_errors.h"
#include "tables/workers.h"

#include <chrono>

namespace shashki {

struct TableProgress {
    /// Being worked on.
    Material material;
    /// Work, in a unit that takes about the same time throughout.
    std::uint64_t done = 0;
    std::uint64_t total = 0;
    /// By the pace so far, once there has been time to tell it.
    std::optional<std::chrono::seconds> remaining;

    int percent() const { return static_cast<int>(100 * done / total); }
};

/// How to run a build or a verification. The callbacks may be empty.
struct TableJob {
    Workers workers;
    /// At most ten times a second, on any of the threads but never on two at once.
    std::function<void(const TableProgress&)> onProgress;
    std::function<void(const TableDamage&)> onDamage;
};

} // namespace shashki
