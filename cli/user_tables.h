#pragma once

// The user's endgame tables, for every command that needs them.

#include "cli/console.h"
#include "tables/table_job.h"
#include "tables/tables.h"

#include <span>

namespace shashki {

/// Opens the tables, and first builds the variant's four pieces if they are missing or damaged, and
/// all that is there in the first format. What goes wrong is said on stderr, and the command goes on with the
/// tables that there are.
std::shared_ptr<const Tables> userTables(Console& console, Variant variant,
                                         std::size_t cacheBytes = Tables::defaultCacheBytes);

/// Builds the variant's four pieces if `tables` lacks them, for a command that meets variants as it goes.
void extendTables(Console& console, const Tables& tables, Variant variant);

/// "40 s" or "5 min".
QString durationText(std::chrono::seconds time);

/// What to type to build `range`.
QString buildCommand(TableRange range);

/// Says on stderr which files were found damaged, and how to mend them. False if there are none.
bool noteTableDamage(Console& console, std::span<const TableDamage> damage);

/// A job that shows its progress after the word `doing`, and names the files that it rebuilds.
TableJob consoleTableJob(Console& console, const QString& doing, int threads);

} // namespace shashki
