#pragma once

#include "platform/expected.h"
#include "tables/table_job.h"
#include "tables/tables.h"

#include <chrono>

namespace shashki {

struct BuildEstimate {
    std::uint64_t diskBytes = 0;
    std::uint64_t memoryBytes = 0;
    std::chrono::seconds time{};
};

/// Roughly what it takes to build the files in `range` that `tables` lacks.
BuildEstimate estimateBuild(const Tables& tables, TableRange range, int threads);

/// Builds the files in `range` that are missing or damaged, and refreshes `tables` as it goes. It does not
/// begin without the disk and the memory for them. Each file is whole or absent, so an interrupted build goes
/// on where it stopped. Returns how many files it wrote.
Expected<int, TableError> buildTables(const Tables& tables, TableRange range, const TableJob& job);

/// The most pieces of the files in the first format that have not been built anew; 0 if there are none. Those
/// are not read, and the build that replaces them removes them.
int coverageToRestore(const std::filesystem::path& folder, Variant variant);

/// What both programs do on first use: buildTables() up to basicTablePieces, except that another
/// program's build is waited for. It takes milliseconds once the files are there.
Expected<void, TableError> ensureBasicTables(const Tables& tables, const TableJob& job,
                                             Variant variant = Variant::Russian);

} // namespace shashki
