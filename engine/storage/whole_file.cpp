#include "storage/whole_file.h"

#include "storage/file_names.h"
#include "storage/user_folders.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace shashki {
namespace {

/// Windows ends its messages with one.
QString withoutFullStop(const QString& cause) {
    return cause.endsWith('.') ? cause.chopped(1) : cause;
}

} // namespace

QString causeOf(const QIODevice& device) {
    return withoutFullStop(device.errorString());
}

QString causeOf(std::error_code error) {
    // Qt translates the commonest codes of the system, which on Windows are not those of errno.
    const bool isNative = std::system_category().message(error.value()) == error.message();
    return withoutFullStop(isNative ? qt_error_string(error.value())
                                    : QString::fromLocal8Bit(error.message()));
}

bool openFile(QFile& file, QIODevice::OpenMode mode) {
    return withPatience(toPath(file.fileName()), [&] { return file.open(mode); });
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
    if (auto named = checkFileName(path); !named)
        return named;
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

WholeFileWriter::WholeFileWriter(const QString& path) : path_(path), status_(checkFileName(path)) {
    if (!status_)
        return;
    if (const std::optional<int> descriptor = descriptorNamedBy(path)) {
        if (!stream_.open(*descriptor, QIODevice::WriteOnly | QIODevice::Unbuffered))
            status_ = causeOf(stream_);
    } else if (const QFileInfo old(path); old.exists() && !old.isFile()) {
        // A file would take the place of a device or a pipe.
        status_ = QCoreApplication::translate("WholeFile", "it is not an ordinary file");
    } else if (auto file = AtomicFile::create(toPath(path))) {
        file_.emplace(*std::move(file));
    } else {
        note(file.error());
    }
}

void WholeFileWriter::note(const Expected<void, std::error_code>& step) {
    if (step)
        return;
    status_ = causeOf(step.error());
    file_.reset();
}

void WholeFileWriter::write(QByteArrayView bytes) {
    if (file_)
        note(file_->write({reinterpret_cast<const std::uint8_t*>(bytes.data()), std::size_t(bytes.size())}));
    else if (status_)
        status_ = writeAll(stream_, bytes);
}

Expected<void, QString> WholeFileWriter::commit() {
    if (file_)
        note(file_->commit());
    file_.reset();
    return status_;
}

Expected<void, QString> writeWholeFile(const QString& path, QByteArrayView bytes) {
    WholeFileWriter writer(path);
    writer.write(bytes);
    return writer.commit();
}

} // namespace shashki
