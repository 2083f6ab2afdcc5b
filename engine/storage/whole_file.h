#pragma once

// Files that are read or replaced as a whole. A cause is a phrase with no full stop, in the system's
// words or translated.

#include "platform/expected.h"

#include <QSaveFile>

namespace shashki {

struct ReadFailure {
    bool isTooLarge = false;
    /// Empty if it is too large.
    QString cause;
};

/// The limit also holds for a pipe, which has no size and may have no end.
Expected<QByteArray, ReadFailure> readWholeFile(const QString& path, qint64 maxBytes);

/// Writes a file piece by piece. Nothing happens to the old one until commit() succeeds.
class WholeFileWriter {
public:
    explicit WholeFileWriter(const QString& path);

    QString path() const { return file_.fileName(); }
    void write(QByteArrayView bytes);
    /// Whether all has gone well so far, for a caller with much work ahead.
    const Expected<void, QString>& status() const { return status_; }
    Expected<void, QString> commit();

private:
    QSaveFile file_;
    Expected<void, QString> status_;
};

/// Replaces the file, or leaves it as it was and gives the cause.
Expected<void, QString> writeWholeFile(const QString& path, QByteArrayView bytes);

} // namespace shashki
