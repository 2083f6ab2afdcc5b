#include "storage/whole_file.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace shashki {

Expected<QByteArray, ReadFailure> readWholeFile(const QString& path, qint64 maxBytes) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return ReadFailure{.cause = file.errorString()};
    if (file.size() > maxBytes)
        return ReadFailure{.isTooLarge = true};

    constexpr qint64 pieceBytes = 1 << 20;
    QByteArray bytes;
    bytes.reserve(file.size());
    for (QByteArray piece = file.read(pieceBytes); !piece.isEmpty(); piece = file.read(pieceBytes)) {
        if (bytes.size() + piece.size() > maxBytes)
            return ReadFailure{.isTooLarge = true};
        bytes += piece;
    }
    if (file.error() != QFileDevice::NoError)
        return ReadFailure{.cause = file.errorString()};
    return bytes;
}

WholeFileWriter::WholeFileWriter(const QString& path) : file_(path) {
    // QSaveFile would put a file in the place of a device or a pipe.
    if (const QFileInfo old(path); old.exists() && !old.isFile())
        status_ = QCoreApplication::translate("WholeFile", "it is not an ordinary file");
    else if (!file_.open(QIODevice::WriteOnly))
        status_ = file_.errorString();
}

void WholeFileWriter::write(QByteArrayView bytes) {
    if (status_ && file_.write(bytes.data(), bytes.size()) != bytes.size())
        status_ = file_.errorString();
}

Expected<void, QString> WholeFileWriter::commit() {
    // QSaveFile::commit() alone reports success after a short write to a full disk.
    if (status_ && !(file_.flush() && file_.commit()))
        status_ = file_.errorString();
    return status_;
}

Expected<void, QString> writeWholeFile(const QString& path, QByteArrayView bytes) {
    WholeFileWriter writer(path);
    writer.write(bytes);
    return writer.commit();
}

} // namespace shashki
