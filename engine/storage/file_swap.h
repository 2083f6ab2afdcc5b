#pragma once

// Replaces any number of the user's files and folders at once. The new ones are gathered in a hidden folder
// beside their places, and a journal names all that is about to move. Removing the journal is the one step
// that makes the swap hold; until then a failure, or the next start after a kill, moves everything back.

#include "storage/backup.h"

namespace shashki {

/// Where to write what is to become `name`, a path from the data folder. Its folder is made.
Expected<QString, BackupError> stagedPathFor(const QString& name);

/// Moves the staged files and folders `incoming` into their places. Whatever stood there goes, and so do
/// `outgoing`; of a link, only the link.
Expected<void, BackupError> swapFiles(const QStringList& incoming, const QStringList& outgoing);

/// Takes back a swap that has not ended, and drops all that is staged.
Expected<void, BackupError> takeBackSwap();

/// While it is true, the user's folders are a mixture that nothing may open.
bool isSwapUnfinished();

} // namespace shashki
