#include "storage/whole_file.h"

#include "platform/files.h"
#include "storage/user_folders.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace shashki {

QString causeOf(const QIODevice& device) {
    // Windows ends its messages with a full stop.
    const QString cause = device.errorString();
    return cause.endsWith('.') ? cause.chopped(1) : cause;
}

bool openToRead(QFile& file) {
    if (file.open(QIODevice::ReadOnly))
        return true;
    waitForReaders(toPath(file.fileName()));
    return file.open(QIODevice::ReadOnly);
}

Expected<QByteArray, ReadFailure> readWholeFile(const QString& path, qint64 maxBytes) {
    const qint64 size = QFileInfo(path).size();
    if (size > maxBytes)
        return ReadFailure{.isTooLarge = true};
    QByteArray bytes;
    bytes.reserve(size);
    const auto read =
        readPieces(path, [&](const QByteArray& piece) { return bytes.append(piece).size() <= maxBytes; });
    if (!read)
        return ReadFailure{.cause = read.error()};
    if (bytes.size() > maxBytes)
        return ReadFailure{.isTooLarge = true};
    return bytes;
}

Expected<void, QString> readPieces(const QString& path, const std::function<bool(const QByteArray&)>& take) {
    constexpr qint64 pieceBytes = 1 << 20;
    QFile file(path);
    if (!openToRead(file))
        return causeOf(file);
    for (QByteArray piece = file.read(pieceBytes); !piece.isEmpty() && take(piece);)
        piece = file.read(pieceBytes);
    if (file.error() != QFileDevice::NoError)
        return causeOf(file);
    return {};
}

Expected<void, QString> writeAll(QFileDevice& file, QByteArrayView bytes) {
    // A short write has no cause; the next attempt gives it.
    while (!bytes.empty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return causeOf(file);
        bytes = bytes.sliced(written);
    }
    return {};
}

std::optional<int> descriptorNamedBy(const QString& path) {
    constexpr int mostLinks = 8;
    const QString descriptors = QFileInfo("/dev/fd").canonicalFilePath();
    QFileInfo step(path);
    for (int links = 0; links < mostLinks && step.isSymLink(); ++links) {
        if (QFileInfo(step.path()).canonicalFilePath() == descriptors)
            return step.fileName().toInt();
        step.setFile(step.symLinkTarget());
    }
    return std::nullopt;
}

WholeFileWriter::WholeFileWriter(const QString& path) : file_(path) {
    constexpr auto mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    if (const std::optional<int> descriptor = descriptorNamedBy(path)) {
        if (!stream_.open(*descriptor, mode))
            status_ = causeOf(stream_);
    } else if (const QFileInfo old(path); old.exists() && !old.isFile()) {
        // QSaveFile would put a file in the place of a device or a pipe.
        status_ = QCoreApplication::translate("WholeFile", "it is not an ordinary file");
    } else if (!file_.open(mode)) {
        status_ = causeOf(file_);
    }
}

void WholeFileWriter::write(QByteArrayView bytes) {
    if (status_)
        status_ = isStream() ? writeAll(stream_, bytes) : writeAll(file_, bytes);
}

Expected<void, QString> WholeFileWriter::commit() {
    if (!status_ || isStream())
        return status_;
    waitForReaders(toPath(path()));
    if (!file_.commit())
        status_ = causeOf(file_);
    return status_;
}

Expected<void, QString> writeWholeFile(const QString& path, QByteArrayView bytes) {
    WholeFileWriter writer(path);
    writer.write(bytes);
    return writer.commit();
}

} // namespace shashki
