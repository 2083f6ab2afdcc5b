#pragma once

// Files that are read or replaced as a whole. A cause is a phrase with no full stop, in the system's
// words or translated.

#include "platform/atomic_file.h"
#include "platform/files.h"

#include <QFile>

#include <functional>

namespace shashki {

/// Of the device's last failure.
QString causeOf(const QIODevice& device);
QString causeOf(std::error_code error);

/// Waits for a file that Windows keeps from us for the moment, as it does while one is replaced or scanned.
bool openFile(QFile& file, QIODevice::OpenMode mode);
inline bool openToRead(QFile& file) {
    return openFile(file, QIODevice::ReadOnly);
}

struct ReadFailure {
    bool isTooLarge = false;
    /// Empty if it is too large.
    QString cause;
};

/// The limit also holds for a pipe, which has no size and may have no end.
Expected<QByteArray, ReadFailure> readWholeFile(const QString& path, qint64 maxBytes);

/// Hands a file to `take` a megabyte at a time, until that returns false.
Expected<void, QString> readPieces(const QString& path, const std::function<bool(const QByteArray&)>& take);

/// Writes all of `bytes` to a file opened as Unbuffered; otherwise Qt loses the cause of a failure.
Expected<void, QString> writeAll(QFileDevice& file, QByteArrayView bytes);

/// 1 for /dev/stdout, 3 for /dev/fd/3; nothing for the name of a file.
std::optional<int> descriptorNamedBy(const QString& path);

/// Writes an AtomicFile piece by piece, and remembers the first failure. A name such as
/// /dev/stdout is not replaced, but written to as the caller of the program opened it.
class WholeFileWriter {
public:
    explicit WholeFileWriter(const QString& path);

    const QString& path() const { return path_; }
    bool isStream() const { return stream_.isOpen(); }
    void write(QByteArrayView bytes);
    /// Whether all has gone well so far, for a caller with much work ahead.
    const Expected<void, QString>& status() const { return status_; }
    Expected<void, QString> commit();

private:
    void note(const Expected<void, std::error_code>& step);

    QString path_;
    std::optional<AtomicFile> file_;
    QFile stream_;
    Expected<void, QString> status_;
};

/// Replaces the file, or leaves it as it was and gives the cause.
Expected<void, QString> writeWholeFile(const QString& path, QByteArrayView bytes);

} // namespace shashki
