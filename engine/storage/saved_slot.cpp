#include "storage/saved_slot.h"

#include "storage/user_folders.h"

#include <QDir>
#include <QRegularExpression>

namespace shashki {

std::vector<SavedSlot> claimSlots(const QString& folder, const QString& name) {
    std::vector<SavedSlot> claimed;
    const auto claim = [&claimed](const QString& path) {
        auto lock = FileLock::acquire(toPath(path + slotLockSuffix));
        if (!lock && lock.error() == std::errc::device_or_resource_busy)
            return false;
        claimed.push_back({path, lock ? std::make_shared<FileLock>(*std::move(lock)) : nullptr});
        return true;
    };
    const QDir directory(folder);
    directory.mkpath(".");
    const QRegularExpression slotName('^' + QRegularExpression::escape(name) + R"(-\d+\.json$)");
    for (const QString& file : directory.entryList(QDir::Files, QDir::Time).filter(slotName))
        claim(directory.filePath(file));
    for (int number = 1;; ++number) {
        const QString path = directory.filePath(name + '-' + QString::number(number) + ".json");
        if (!QFileInfo::exists(path) && claim(path))
            return claimed;
    }
}

} // namespace shashki
