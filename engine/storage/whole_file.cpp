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
        failure_ = QCoreApplication::translate("WholeFile", "it is not an ordinary file");
    else if (!file_.open(QIODevice::WriteOnly))
        failure_ = file_.errorString();
}

void WholeFileWriter::write(QByteArrayView bytes) {
    if (!failure_ && file_.write(bytes.data(), bytes.size()) != bytes.size())
        failure_ = file_.errorString();
}

std::optional<QString> WholeFileWriter::commit() {
    // QSaveFile::commit() alone reports success after a short write to a full disk.
    if (!failure_ && !(file_.flush() && file_.commit()))
        failure_ = file_.errorString();
    return failure_;
}

std::optional<QString> writeWholeFile(const QString& path, QByteArrayView bytes) {
    WholeFileWriter writer(path);
    writer.write(bytes);
    return writer.commit();
}

} // namespace shashki
