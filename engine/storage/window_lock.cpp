#include "storage/window_lock.h"

#include "storage/user_folders.h"

#include <QDir>
#include <QUuid>

namespace shashki {
namespace {

QDir lockFolder() {
    return dataFolder() + "/windows";
}

} // namespace

std::optional<WindowLock> lockWork(QString name) {
    lockFolder().mkpath(".");
    auto lock = FileLock::acquire(toPath(lockFolder().filePath(name.replace('/', '-') + ".lock")));
    if (lock)
        return std::make_shared<const FileLock>(*std::move(lock));
    return lock.error() == std::errc::device_or_resource_busy ? std::nullopt : std::optional(WindowLock());
}

WindowLock lockWindow() {
    openWindowCount();
    return lockWork("window-" + QUuid::createUuid().toString(QUuid::Id128)).value_or(nullptr);
}

int openWindowCount() {
    int count = 0;
    for (const QFileInfo& file : lockFolder().entryInfoList({"*.lock"}, QDir::Files))
        if (!lockWork(file.completeBaseName()) && file.fileName().startsWith("window-"))
            ++count;
    return count;
}

} // namespace shashki
