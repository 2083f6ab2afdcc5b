#include "storage/saved_slot.h"

#include <QDir>
#include <QRegularExpression>

namespace shashki {

SavedSlot::SavedSlot(const QString& folder, const QString& name) {
    const QDir directory(folder);
    directory.mkpath(".");
    const QRegularExpression slotName('^' + QRegularExpression::escape(name) + R"(-\d+\.json$)");
    for (const QString& file : directory.entryList(QDir::Files, QDir::Time).filter(slotName))
        if (claim(directory.filePath(file)))
            return;
    int number = 1;
    while (!claim(directory.filePath(name + '-' + QString::number(number) + ".json")))
        ++number;
}

bool SavedSlot::claim(const QString& path) {
    path_ = path;
    lock_ = std::make_unique<QLockFile>(path + ".open");
    // A lock is given up when its process ends, however long that takes.
    lock_->setStaleLockTime(0);
    // Where no lock can be made nothing can be saved either, which the first write reports.
    return lock_->tryLock() || lock_->error() != QLockFile::LockFailedError;
}

} // namespace shashki
