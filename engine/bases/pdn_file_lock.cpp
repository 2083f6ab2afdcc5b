#include "bases/pdn_file_lock.h"

#include "storage/file_names.h"
#include "storage/user_folders.h"
#include "storage/whole_file.h"

#include <QFileInfo>

namespace shashki {
namespace {

/// All links to one file share a lock.
QString linkedFile(const QString& path) {
    return QFileInfo::exists(path) ? QFileInfo(path).canonicalFilePath() : QFileInfo(path).absoluteFilePath();
}

/// In a folder such as /tmp another user's can only be emptied.
void discardJournal(QFile& journal) {
    if (!withPatience(toPath(journal.fileName()), [&] { return journal.remove(); }))
        journal.resize(0);
}

} // namespace

PdnFileError cannotWrite(const QString& path, const QString& cause) {
    return {PdnFileError::Reason::CannotWrite, path, cause};
}

PdnFileError cannotWrite(const QString& path, std::error_code cause) {
    return cannotWrite(path, causeOf(cause));
}

Expected<PdnFileLock, PdnFileError> PdnFileLock::acquire(const QString& path) {
    return acquire(path, std::chrono::seconds(10));
}

void PdnFileLock::recover(const QString& path) {
    const QString target = linkedFile(path);
    if (QFileInfo::exists(target + ".lock") || QFileInfo::exists(target + ".adding"))
        std::ignore = acquire(path, {});
}

Expected<PdnFileLock, PdnFileError> PdnFileLock::acquire(const QString& path, std::chrono::seconds patience) {
    if (const auto named = checkFileName(path); !named)
        return cannotWrite(path, named.error());
    const QString target = linkedFile(path);
    const QString lockPath = target + ".lock";
    auto taken = FileLock::acquire(toPath(lockPath), patience);
    if (!taken && taken.error() == std::errc::device_or_resource_busy)
        return PdnFileError{PdnFileError::Reason::Locked, path};
    if (!taken)
        return cannotWrite(QFileInfo::exists(lockPath) ? lockPath : path, taken.error());
    removeUnfinishedFiles(toPath(target).parent_path());
    PdnFileLock lock(*std::move(taken), path, target + ".adding");
    if (const auto mended = lock.takeBackTornAppend(); !mended)
        return mended.error();
    return lock;
}

Expected<void, PdnFileError> PdnFileLock::append(const QByteArray& bytes) const {
    constexpr auto mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    QFile file(path_);
    if (!openFile(file, mode | QIODevice::Append))
        return cannotWrite(path_, causeOf(file));
    QFile journal(journal_);
    if (!openFile(journal, journal.exists() ? mode | QIODevice::ExistingOnly : mode))
        return cannotWrite(journal_, causeOf(journal));
    // Whoever may write the file may have to take this append back.
    journal.setPermissions(file.permissions());

    const qint64 size = file.size();
    Expected<void, QString> written = writeAll(journal, QByteArray::number(size) + '\n' + bytes);
    written = written ? writeAll(file, bytes) : written;
    auto flushed = flushToDisk(file.handle());
    if (flushed && size == 0)
        flushed = flushFolder(toPath(journal_).parent_path());
    if ((written && flushed) || file.resize(size))
        discardJournal(journal);
    if (!written)
        return cannotWrite(path_, written.error());
    if (!flushed)
        return cannotWrite(path_, flushed.error());
    return {};
}

Expected<void, PdnFileError> PdnFileLock::takeBackTornAppend() const {
    QFile journal(journal_);
    if (!journal.exists())
        return {};
    const bool isReadable = openToRead(journal);
    const qint64 size = isReadable ? journal.readLine().trimmed().toLongLong() : 0;
    const QByteArray meant = isReadable ? journal.read(journal.size()) : QByteArray();
    QFile file(path_);
    if (file.size() > size && file.size() < size + meant.size()) {
        // Whatever else stands there was put there since, by someone who wants it.
        if (!openFile(file, QIODevice::ReadWrite) ||
            (file.seek(size) && meant.startsWith(file.readAll()) && !file.resize(size)))
            return cannotWrite(path_, causeOf(file));
    }
    discardJournal(journal);
    return {};
}

} // namespace shashki
