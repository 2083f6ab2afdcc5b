#pragma once

// How running windows know of each other: by locks in the folder `windows` of the data, which the system lets
// go of when a program ends, however it ends.

#include "platform/file_lock.h"

#include <QString>

#include <memory>

namespace shashki {

/// Held while any copy of it lives. Null where no lock can be made, and so nobody can be kept out.
using WindowLock = std::shared_ptr<const FileLock>;

/// Nothing if another window holds the lock called `name`.
std::optional<WindowLock> lockWork(QString name);

/// Makes this window count among the open ones.
WindowLock lockWindow();

/// This one too, if it holds its lock. Locks that killed programs left are removed.
int openWindowCount();

} // namespace shashki
