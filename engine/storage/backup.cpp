#include "storage/backup.h"

#include "storage/saved_slot.h"
#include "storage/user_folders.h"
#include "storage/whole_file.h"

#include <QCborMap>
#include <QCborValue>
#include <QCoreApplication>
#include <QDirIterator>

namespace shashki {
namespace {

struct BackupWords {
    Q_DECLARE_TR_FUNCTIONS(BackupWords)
};

constexpr int backupVersion = 1;
constexpr qint64 maxBackupBytes = qint64{1} << 30;
constexpr auto settingsName = "settings.json";

bool isDocument(const QString& name) {
    return name.startsWith("~/") && name.endsWith(".pdn", Qt::CaseInsensitive);
}

QString placeOf(const QString& name) {
    if (isDocument(name))
        return fromStoredPath(name);
    return (name == settingsName ? configFolder() : dataFolder()) + '/' + name;
}

QString faultAt(const QString& path, const QString& cause) {
    return QDir::toNativeSeparators(path) + ": " + cause + '.';
}

/// A name from a file must not lead out of the data folder, on any system.
bool isBackedUp(const QString& name) {
    return !name.isEmpty() && QDir::cleanPath(name) == name && !name.startsWith('/') &&
           !name.split('/').contains("..") && !name.contains('\\') && !name.contains(':') &&
           !name.startsWith("tables/") && !name.endsWith(".lock") && !name.endsWith(backupSuffix);
}

/// Such a file is the lock of an open window, which Windows lets nobody read. An old backup may have some.
bool isSlotLock(const QString& name) {
    return name.startsWith("open/") && name.endsWith(slotLockSuffix);
}

QStringList userFiles() {
    QStringList names;
    for (QDirIterator files(dataFolder(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        if (const QString name = QDir(dataFolder()).relativeFilePath(files.next());
            isBackedUp(name) && !isSlotLock(name) && name != settingsName)
            names << name;
    if (QFile::exists(placeOf(settingsName)))
        names << settingsName;
    return names;
}

} // namespace

Expected<void, QString> writeBackup(const QString& path, const QStringList& documents) {
    QStringList names = userFiles();
    for (const QString& document : documents)
        if (const QString name = toStoredPath(document);
            isDocument(name) && isBackedUp(name) && QFile::exists(document))
            names << name;
    names.removeDuplicates();
    const QString tooLarge = BackupWords::tr("Your data is larger than a backup's limit of 1 GiB.");
    QCborMap files;
    qint64 room = maxBackupBytes - (1 << 20);
    for (const QString& name : names) {
        const auto bytes = readWholeFile(placeOf(name), room);
        if (!bytes)
            return bytes.error().isTooLarge ? tooLarge : faultAt(placeOf(name), bytes.error().cause);
        room -= bytes->size();
        files.insert(name, *bytes);
    }
    const QCborMap backup{{"format", "shashki-backup"}, {"version", backupVersion}, {"files", files}};
    if (const auto written = writeWholeFile(path, backup.toCborValue().toCbor()); !written)
        return faultAt(path, written.error());
    return {};
}

Expected<Backup, QString> readBackup(const QString& path) {
    const auto bytes = readWholeFile(path, maxBackupBytes);
    if (!bytes)
        return faultAt(path, bytes.error().isTooLarge
                                 ? BackupWords::tr("It is larger than the limit of 1 GiB")
                                 : bytes.error().cause);
    QCborParserError error;
    const QCborMap read = QCborValue::fromCbor(*bytes, &error).toMap();
    if (error.error != QCborError::NoError || read.value("format") != "shashki-backup")
        return faultAt(path, BackupWords::tr("This is not a whole backup of Shashki"));
    if (read.value("version").toInteger() > backupVersion)
        return faultAt(path, BackupWords::tr("This backup comes from a newer version of the program"));
    Backup backup;
    const QCborMap files = read.value("files").toMap();
    for (const auto& [name, content] : files) {
        if (!isBackedUp(name.toString()) || !content.isByteArray())
            return faultAt(path, BackupWords::tr("This backup is damaged"));
        if (!isSlotLock(name.toString()))
            backup.files[name.toString()] = content.toByteArray();
    }
    return backup;
}

Expected<void, QString> restoreBackup(const Backup& backup, const QString& kept) {
    QDir().mkpath(dataFolder());
    if (const auto written = writeBackup(kept); !written)
        return written.error();
    const QStringList before = userFiles();
    for (auto file = backup.files.begin(); file != backup.files.end(); ++file) {
        if (isDocument(file.key()) && QFile::exists(placeOf(file.key())))
            continue;
        QDir().mkpath(QFileInfo(placeOf(file.key())).path());
        if (const auto written = writeWholeFile(placeOf(file.key()), file.value()); !written)
            return faultAt(placeOf(file.key()), written.error());
    }
    // The program's own state would mix with what has come. Documents stay.
    for (const QString& name : before)
        if (!backup.files.contains(name) &&
            (name.startsWith("profiles") || name.startsWith("open/") || name.startsWith("books/")))
            QFile::remove(placeOf(name));
    return {};
}

} // namespace shashki
