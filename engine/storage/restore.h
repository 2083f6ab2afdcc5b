#pragma once

// Puts a backup in the place of the user's data: all of it or, also after a kill, none. Nothing is written
// outside the data folder and the settings.

#include "storage/backup.h"
#include "storage/window_lock.h"

namespace shashki {

/// Waits until no other window is starting or restoring. A window holds this from before recoverUserFolders()
/// or restoreBackup() until it counts among the open ones.
WindowLock lockUserFolders();

/// Clears up after a killed program. Fails with Interrupted if it has taken a restore back.
Expected<void, BackupError> recoverUserFolders();

/// A new folder in the data folder, for those files of the backup that do not lie unchanged in their own
/// places outside it. Empty if there are none.
QString folderForDocuments(const Backup& backup);

struct Restored {
    /// The backup of what was there before.
    QString kept;
    /// As folderForDocuments() gave it. The restored data points there.
    QString documents;
    /// Fails if the disk broke down at the very end, when there was no way back.
    Expected<void, BackupError> confirmed;
};

/// Refuses while a window is open. The user's own files in the data folder stay, unless the backup has some
/// of the same names. After a failure, see isSwapUnfinished().
Expected<Restored, BackupError> restoreBackup(const Backup& backup);

} // namespace shashki
