#pragma once

#include "platform/files.h"

#include <QString>

#include <memory>
#include <vector>

namespace shashki {

/// Added to a slot's name for the file of its lock.
inline constexpr auto slotLockSuffix = ".open";

/// A file for work in progress, `name`-1.json, `name`-2.json and so on, that no other running copy of the
/// program uses while this or a copy of it lives.
struct SavedSlot {
    QString path;
    /// Null where no lock can be made. Nothing can be saved there either, which the first write reports.
    std::shared_ptr<const FileLock> lock;
};

/// All that are free: the one written last comes first, and at the end is one that has no file yet.
std::vector<SavedSlot> claimSlots(const QString& folder, const QString& name);

} // namespace shashki
