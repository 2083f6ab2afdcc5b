#pragma once

#include "pdn/pdn_error.h"
#include "platform/file_lock.h"

#include <chrono>

namespace shashki {

/// The right to change a file of games, which one writer has at a time.
class PdnFileLock {
public:
    /// Waits some seconds for another writer. Takes back an append() that a killed program left half done.
    static Expected<PdnFileLock, PdnFileError> acquire(const QString& path);

    /// Clears away what a killed writer left of and beside the file, for one who is only going to read it. It
    /// does not wait for a running writer.
    static void recover(const QString& path);

    /// Adds `bytes` at the end of the file, which need not exist: all of them, or in the end none.
    Expected<void, PdnFileError> append(const QByteArray& bytes) const;

private:
    PdnFileLock(FileLock lock, QString path, QString journal)
        : lock_(std::move(lock)), path_(std::move(path)), journal_(std::move(journal)) {}

    static Expected<PdnFileLock, PdnFileError> acquire(const QString& path, std::chrono::seconds patience);
    Expected<void, PdnFileError> takeBackTornAppend() const;

    FileLock lock_;
    QString path_;
    /// A file that exists during append(): the old size on one line, then the bytes.
    QString journal_;
};

PdnFileError cannotWrite(const QString& path, const QString& cause);
PdnFileError cannotWrite(const QString& path, std::error_code cause);

} // namespace shashki
