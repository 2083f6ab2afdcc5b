#pragma once

// The endgame tables' errors in words. Translated, and plain text.

#include "tables/table_errors.h"

#include <QString>

namespace shashki {

/// Whole sentences that name the file or the folder.
QString describe(const TableDamage& damage);
QString describe(const TableError& error);

/// "23 MB", in powers of ten as disks are sold.
QString bytesText(std::uint64_t bytes);

} // namespace shashki
