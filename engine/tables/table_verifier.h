#pragma once

#include "platform/expected.h"
#include "tables/table_job.h"
#include "tables/table_survey.h"

namespace shashki {

/// Checks each stored value, in `range`, against the values after its legal moves, and counts the wins, draws
/// and losses anew. Of eight pieces it checks a sample. The builder does not use the move generator; this
/// does.
///
/// Where the values are wrong behind good checksums, the file is renamed so that it gets rebuilt.
Expected<TableSurvey, TableError> verifyTables(const std::filesystem::path& folder, TableRange range,
                                               const TableJob& job);

} // namespace shashki
