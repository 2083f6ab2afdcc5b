#include "bases/pdn_file_lock.h"

#include "storage/user_folders.h"
#include "storage/whole_file.h"

#include <QDeadlineTimer>
#include <QFileInfo>

#include <thread>

namespace shashki {

PdnFileError cannotWrite(const QString& path, const QString& cause) {
    return {PdnFileError::Reason::CannotWrite, path, cause};
}

PdnFileError cannotWrite(const QString& path, std::error_code cause) {
    return cannotWrite(path, QString::fromLocal8Bit(cause.message()));
}

Expected<PdnFileLock, PdnFileError> PdnFileLock::acquire(const QString& path) {
    // All links to one file share a lock.
    const QString target = QFileInfo::exists(path) ? QFileInfo(path).canonicalFilePath() : path;
    const QString lockPath = target + ".lock";
    for (const QDeadlineTimer patience(std::chrono::seconds(10)); !patience.hasExpired();) {
        auto taken = FileLock::acquire(toPath(lockPath));
        if (taken) {
            PdnFileLock lock(*std::move(taken), path, target + ".adding");
            if (const auto mended = lock.takeBackTornAppend(); !mended)
                return mended.error();
            return lock;
        }
        if (taken.error() != std::errc::device_or_resource_busy)
            return cannotWrite(QFileInfo::exists(lockPath) ? lockPath : path, taken.error());
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return PdnFileError{PdnFileError::Reason::Locked, path};
}

Expected<void, PdnFileError> PdnFileLock::append(const QByteArray& bytes) const {
    constexpr auto mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    QFile file(path_);
    if (!file.open(mode | QIODevice::Append))
        return cannotWrite(path_, causeOf(file));
    QFile journal(journal_);
    if (!journal.open(mode))
        return cannotWrite(journal_, causeOf(journal));

    const qint64 size = file.size();
    Expected<void, QString> written = writeAll(journal, QByteArray::number(size) + '\n' + bytes);
    written = written ? writeAll(file, bytes) : written;
    const auto flushed = flushToDisk(file.handle());
    if ((written && flushed) || file.resize(size))
        journal.remove();
    if (!written)
        return cannotWrite(path_, written.error());
    if (!flushed)
        return cannotWrite(path_, flushed.error());
    return {};
}

Expected<void, PdnFileError> PdnFileLock::takeBackTornAppend() const {
    QFile journal(journal_);
    if (!journal.open(QIODevice::ReadOnly))
        return {};
    const qint64 size = journal.readLine().trimmed().toLongLong();
    const QByteArray meant = journal.read(2 * maxGameBytes);
    QFile file(path_);
    if (file.size() > size && file.size() < size + meant.size()) {
        // Whatever else stands there was put there since, by someone who wants it.
        if (!file.open(QIODevice::ReadWrite) ||
            (file.seek(size) && meant.startsWith(file.readAll()) && !file.resize(size)))
            return cannotWrite(path_, causeOf(file));
    }
    journal.remove();
    return {};
}

} // namespace shashki
