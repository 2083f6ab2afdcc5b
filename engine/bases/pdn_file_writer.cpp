#include "bases/pdn_file_writer.h"

#include "pdn/pdn_text.h"
#include "pdn/pdn_writer.h"
#include "printed/game_parser.h"

#include <QBuffer>
#include <QFileInfo>

namespace shashki {
namespace {

/// The first of `NAME.bak`, `NAME.2.bak` and so on that is free, or has this content already.
QString backupPathFor(const QString& path, const FileDigest& content) {
    QString backup = path + ".bak";
    for (int number = 2; QFile::exists(backup) && FileDigest::of(backup) != content; ++number)
        backup = path + '.' + QString::number(number) + ".bak";
    return backup;
}

Expected<void, QString> copyWholeFile(const QString& from, const QString& to) {
    WholeFileWriter copy(to);
    Expected<void, QString> done = readPieces(from, [&](const QByteArray& piece) {
        copy.write(piece);
        return static_cast<bool>(copy.status());
    });
    done = done ? copy.commit() : done;
    if (done)
        QFile::setPermissions(to, QFile::permissions(from));
    return done;
}

bool isPlainAscii(QByteArrayView bytes) {
    return std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; });
}

bool takesUtf8(QFile& file, QByteArray ends, std::string_view text) {
    QBuffer sample(&ends);
    sample.open(QIODevice::ReadOnly);
    // ASCII reads the same in whichever encoding of single bytes the middle of the file may be.
    if (detectEncoding(sample) == Encoding::Utf8 && (!isPlainAscii(ends) || isPlainAscii(text)))
        return true;
    return file.seek(0) && detectEncoding(file) == Encoding::Utf8;
}

} // namespace

Expected<PdnEntry, PdnError> storedGame(const GameRecord& game, PdnDialect dialect) {
    std::string text(trimmed(writePdn(game, dialect)));
    auto readBack = parseGame(text);
    if (!readBack)
        return readBack.error();
    return PdnEntry{1, 1, std::move(text), std::move(readBack)};
}

FileDigest FileDigest::of(const QString& path) {
    FileDigest digest;
    const auto take = [&](const QByteArray& piece) {
        digest.add(piece);
        return digest.size <= maxPdnFileBytes;
    };
    return QFileInfo(path).isFile() && readPieces(path, take) ? digest : FileDigest();
}

void FileDigest::add(QByteArrayView bytes) {
    // FNV, which unlike QCryptographicHash can be copied and carried on.
    constexpr std::uint64_t prime = 0x100'0000'01B3;
    for (const char byte : bytes)
        hash = (hash ^ static_cast<std::uint8_t>(byte)) * prime;
    size += bytes.size();
}

void PdnFileWriter::add(std::string_view text, bool isReadable) {
    QByteArray bytes(text.data(), std::ssize(text));
    // A bad game may lack an end, and then only tags can show where the next one begins.
    if (std::exchange(afterBadGame_, !isReadable) && isReadable && !text.starts_with('[')) {
        const auto game = parseGame(text);
        if (const auto tagged = game ? storedGame(*game) : game.error())
            bytes = QByteArray::fromStdString(tagged->text);
    }
    bytes += "\n\n";
    new_.add(bytes);
    file_.write(bytes);
}

Expected<void, PdnFileError> PdnFileWriter::status() const {
    if (!file_.status())
        return cannotWrite(file_.path(), file_.status().error());
    if (new_.size > maxPdnFileBytes)
        return PdnFileError{PdnFileError::Reason::WouldBeTooLarge, file_.path()};
    return {};
}

Expected<QString, PdnFileError> PdnFileWriter::commit(Copy copy) {
    if (!status())
        return status().error();
    if (file_.isStream())
        return QString();
    if (isLocked_)
        return replaceFile(copy);
    const auto lock = PdnFileLock::acquire(file_.path());
    return lock ? replaceFile(copy) : lock.error();
}

Expected<QString, PdnFileError> PdnFileWriter::replaceFile(Copy copy) {
    const QString path = file_.path();
    const FileDigest now = FileDigest::of(path);
    const bool needsCopy = now.size > 0 && now != new_ && (copy == Copy::Always || now != old_);
    const QString backup = needsCopy ? backupPathFor(path, now) : QString();
    if (needsCopy && !QFile::exists(backup))
        if (const auto copied = copyWholeFile(path, backup); !copied)
            return cannotWrite(backup, copied.error());
    if (!file_.commit())
        return status().error();
    return backup;
}

bool canAppend(const QString& path, std::string_view text) {
    constexpr qint64 endBytes = 1 << 13;
    QFile file(path);
    if (!file.exists())
        return true;
    if (!QFileInfo(path).isFile() || file.size() + std::ssize(text) + endBytes > maxPdnFileBytes ||
        !openToRead(file))
        return false;
    const QByteArray head = file.read(endBytes);
    file.seek(std::max<qint64>(0, file.size() - endBytes));
    const QByteArray tail = file.read(endBytes);
    if (!takesUtf8(file, head + tail, text))
        return false;
    // The last game may lack an end, and take in what follows.
    PdnReader reader(tail + "\n\n" + QByteArray(text.data(), std::ssize(text)), {.encoding = Encoding::Utf8});
    std::string last;
    while (std::optional<PdnEntry> entry = reader.next())
        last = std::move(entry->text);
    return last == text;
}

} // namespace shashki
