#pragma once

// Keeping the endgame tables in a folder of the user's choice.

#include "platform/expected.h"
#include "tables/tables.h"

#include <QString>

#include <stop_token>

namespace shashki {

/// Where the tables go if the user chooses `folder`: into a folder of their own, if it holds other things.
QString tablesFolderIn(const QString& folder);

/// Copies the files to `folder`, turns `tables` and both programs to it, and only then deletes the old ones.
/// The usual folder keeps its six pieces, which serve while the chosen one is out of reach.
/// A failure is a translated sentence; it and a stop leave the tables where they were.
Expected<void, QString> moveTables(const Tables& tables, const QString& folder, const std::stop_token& stop);

} // namespace shashki
