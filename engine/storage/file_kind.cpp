#include "storage/file_kind.h"

#include "storage/whole_file.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

namespace shashki {

FileKind kindOfFile(const QString& path) {
    constexpr qint64 endBytes = 1 << 13;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !openToRead(file))
        return FileKind::Other;
    const QByteArray head = file.read(endBytes);
    file.seek(std::max<qint64>(0, file.size() - endBytes));
    // In the order of FileKind. A backup is CBOR, and the others are JSON, whose keys come in any order.
    static const QRegularExpression formats(
        R"re((?s)^(?:\xEF\xBB\xBF)?\s*\{\s*".*?\bformat"\s*:\s*"shashki-(results)"|^.{0,4}fformatnshashki-(backup))re"
        R"re(|^(?:\xEF\xBB\xBF)?\s*\{\s*".*?\bformat"\s*:\s*"shashki-(book)")re");
    const QString ends = QString::fromLatin1(head + file.read(endBytes));
    return static_cast<FileKind>(std::max(0, formats.match(ends).lastCapturedIndex()));
}

QString describe(FileKind kind) {
    switch (kind) {
    case FileKind::Results: return QCoreApplication::translate("FileKind", "a pupil's results");
    case FileKind::Backup: return QCoreApplication::translate("FileKind", "a backup");
    case FileKind::Book: return QCoreApplication::translate("FileKind", "a book");
    case FileKind::Other: break;
    }
    return {};
}

} // namespace shashki
