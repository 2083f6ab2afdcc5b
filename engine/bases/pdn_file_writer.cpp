#include "bases/pdn_file_writer.h"

#include "pdn/pdn_text.h"
#include "pdn/pdn_writer.h"
#include "printed/game_parser.h"
#include "storage/user_folders.h"

#include <QBuffer>
#include <QDir>

namespace shashki {
namespace {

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

Expected<std::string, PdnFileError> textForFile(const QString& path, const GameRecord& game,
                                                PdnDialect dialect) {
    auto stored = storedGame(game, dialect);
    if (!stored)
        return cannotWrite(path, describeReason(stored.error()).chopped(1));
    return std::move(stored->text);
}

Expected<PdnFileLock, PdnFileError> lockToWrite(const QString& path) {
    const QString folder = QFileInfo(path).absolutePath();
    if ((folder + '/').startsWith(QDir(dataFolder()).absolutePath() + '/'))
        QDir().mkpath(folder);
    return PdnFileLock::acquire(path);
}

QString backupPathFor(const QString& path, const std::optional<Digest>& content) {
    QString backup = path + ".bak";
    for (int number = 2; QFile::exists(backup) && (!content || Digest::ofFile(backup) != content); ++number)
        backup = path + '.' + QString::number(number) + ".bak";
    return backup;
}

void PdnFileWriter::add(std::string_view text, bool isReadable) {
    QByteArray bytes(text.data(), std::ssize(text));
    // A bad game may lack an end, and then only tags can show where the next one begins.
    if (std::exchange(afterBadGame_, !isReadable) && isReadable && !text.starts_with('[')) {
        const auto game = parseGame(text);
        if (const auto tagged = game ? storedGame(*game) : game.error())
            bytes = QByteArray::fromStdString(tagged->text);
        hasAlteredGames_ = true;
    }
    bytes += "\n\n";
    nextLine_ += static_cast<int>(std::ranges::count(bytes, '\n'));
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
    const Digest now = Digest::ofFile(path);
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
    while (std::optional<PdnEntry> entry = reader.cutEntry())
        last = std::move(entry->text);
    return last == text;
}

QByteArray appendixFor(const QString& path, const std::string& text) {
    QFile file(path);
    const bool isOpenEnded = file.size() > 0 && openToRead(file) &&
                             file.seek(std::max<qint64>(0, file.size() - 2)) && file.read(2) != "\n\n";
    return (isOpenEnded ? "\n\n" : "") + QByteArray::fromStdString(text) + "\n\n";
}

} // namespace shashki
