#pragma once

#include "tables/slice_stats.h"
#include "tables/table_errors.h"
#include "tables/workers.h"

namespace shashki {

/// What a folder holds.
struct TableSurvey {
    /// In the order of materialsUpTo().
    std::vector<SliceStats> sound;
    std::vector<TableDamage> damaged;
    /// Of the sound files.
    std::uint64_t bytes = 0;
    /// Files that a verification had to pass over, as they lead into missing or damaged ones.
    int unchecked = 0;

    bool isEmpty() const { return sound.empty() && damaged.empty() && unchecked == 0; }
    bool holds(const Material& material) const;
};

/// Reads every block of the files in `range` and tests its checksum. Incomplete if cancelled.
TableSurvey surveyTables(const std::filesystem::path& folder, TableRange range, const Workers& workers);

} // namespace shashki
