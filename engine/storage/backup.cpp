#include "storage/backup.h"

#include "storage/database.h"
#include "storage/user_folders.h"
#include "storage/whole_file.h"

#include <QCborMap>
#include <QCborValue>
#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QtEndian>

namespace shashki {
namespace {

struct BackupWords {
    Q_DECLARE_TR_FUNCTIONS(BackupWords)
};

constexpr int backupVersion = 2;
constexpr auto backupFormat = "shashki-backup";
constexpr qint64 maxBackupBytes = qint64{1} << 30;

QString fileNameOf(const QString& path) {
    return QFileInfo(path).fileName();
}

bool staysInside(const QString& name) {
    static const QRegularExpression escape(R"(\A/|/\z|//|[:\\\0]|(\A|/)\.\.?(/|\z))");
    return !name.isEmpty() && !name.contains(escape);
}

/// What can be made again, what belongs to a running program, and older copies of the data.
bool isLeftOut(const QString& name) {
    static const QRegularExpression leftOut(
        R"(\A(tables|index|windows|migrated)(/|\z)|\A(state|analysis)\.((?!sqlite\z).*sqlite|sqlite.))"
        R"(|(\A|/)\.shashki-|\.(lock|adding|shashki-backup)\z|\Aopen/.*\.open\z)",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(leftOut);
}

void addToChecksum(QCryptographicHash& checksum, const QString& name, const QByteArray& bytes) {
    checksum.addData(name.toUtf8());
    checksum.addData(bytes);
}

/// Writes the CBOR by hand, so that no more than one file is in memory.
class BackupWriter {
public:
    explicit BackupWriter(const QString& path) : file_(path) {
        file_.write(beginMap);
        put("format", backupFormat);
        put("version", backupVersion);
    }

    void beginSection(const char* key) { file_.write(QCborValue(key).toCbor() + beginMap); }
    void endSection() { file_.write(endMap); }

    Expected<void, BackupError> add(const QString& name, const QString& path) {
        const auto bytes = contentOf(path);
        if (!bytes)
            return bytes.error();
        const auto size = qToBigEndian(static_cast<quint32>(bytes->size()));
        const QByteArray head = QCborValue(name).toCbor() + beginBytes +
                                QByteArray(reinterpret_cast<const char*>(&size), sizeof size);
        if (head.size() + bytes->size() > room_)
            return BackupError{BackupError::Reason::DoesNotFit, path};
        room_ -= head.size() + bytes->size();
        file_.write(head);
        file_.write(*bytes);
        addToChecksum(checksum_, name, *bytes);
        return {};
    }

    Expected<void, BackupError> commit() {
        put("sha1", checksum_.result());
        file_.write(endMap);
        if (const auto written = file_.commit(); !written)
            return BackupError{BackupError::Reason::System, file_.path(), written.error()};
        return {};
    }

private:
    static constexpr auto beginMap = "\xBF";
    static constexpr auto endMap = "\xFF";
    /// Four bytes of length follow.
    static constexpr auto beginBytes = '\x5A';

    void put(const char* key, const QCborValue& value) {
        file_.write(QCborValue(key).toCbor() + value.toCbor());
    }

    Expected<QByteArray, BackupError> contentOf(const QString& path) const {
        using enum BackupError::Reason;
        // Opening a pipe might wait for ever.
        if (const QFileInfo file(path); file.exists() && !file.isFile())
            return BackupError{System, path,
                               QCoreApplication::translate("WholeFile", "it is not an ordinary file")};
        if (path == statePath() || path == analysisPath()) {
            auto snapshot = snapshotOf(path);
            if (snapshot)
                return *std::move(snapshot);
            // A damaged store is taken as it is, or it would stop the restore that is to replace it.
            if (!snapshot.error().isDamaged)
                return BackupError{System, path, snapshot.error().cause};
        }
        auto bytes = readWholeFile(path, room_);
        if (!bytes)
            return BackupError{bytes.error().isTooLarge ? DoesNotFit : System, path, bytes.error().cause};
        return *std::move(bytes);
    }

    WholeFileWriter file_;
    QCryptographicHash checksum_{QCryptographicHash::Sha1};
    /// The rest is for the keys and the checksum.
    qint64 room_ = maxBackupBytes - 1024;
};

/// Adds the paths below `prefix` in the data folder. One that leads to something unreadable is added as it
/// is, so that it gets reported. Linked folders are entered, each once.
void listDataFolder(const QString& prefix, QSet<QString>& entered, QStringList& names) {
    const QDir folder(dataFolder() + '/' + prefix);
    for (const QFileInfo& entry :
         folder.entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot)) {
        const QString name = prefix + entry.fileName();
        if (isLeftOut(name) || (entry.isDir() && entered.contains(entry.canonicalFilePath())))
            continue;
        if (entry.isDir() && entry.isReadable()) {
            entered << entry.canonicalFilePath();
            listDataFolder(name + '/', entered, names);
        } else {
            names << name;
        }
    }
}

/// The program's own come first, and the state store before My games, so that a game on its way from one to
/// the other is not missed.
QStringList userFileNames() {
    QStringList names;
    for (const QString& path : {statePath(), settingsPath()})
        if (QFileInfo::exists(path))
            names << fileNameOf(path);
    QSet<QString> entered{QFileInfo(dataFolder()).canonicalFilePath()};
    listDataFolder({}, entered, names);
    names.removeDuplicates();
    std::stable_partition(names.begin(), names.end(), isProgramFile);
    // It may be large, and must not take the room of what a person has made.
    if (const QString analysis = fileNameOf(analysisPath()); names.removeOne(analysis))
        names << analysis;
    return names;
}

/// False if an entry is no file.
bool readSection(const QCborValue& section, QMap<QString, QByteArray>& files, QCryptographicHash& checksum) {
    const QCborMap entries = section.toMap();
    for (const auto& [name, content] : entries) {
        if (!name.isString() || !content.isByteArray())
            return false;
        addToChecksum(checksum, name.toString(), *files.insert(name.toString(), content.toByteArray()));
    }
    return section.isMap();
}

} // namespace

QStringList programFileNames() {
    const QString state = fileNameOf(statePath());
    const QString myGames = fileNameOf(myGamesPath());
    return {state,
            state + "-journal",
            fileNameOf(recentStatePath()),
            fileNameOf(settingsPath()),
            myGames,
            myGames + ".adding",
            "books",
            "repertoires",
            "profiles.json",
            "profiles",
            "open",
            "class.json"};
}

bool isProgramFile(const QString& name) {
    return programFileNames().contains(name.section('/', 0, 0));
}

QString folderOfBackedUp(const QString& name) {
    return name == fileNameOf(settingsPath()) ? configFolder() : dataFolder();
}

bool isBackedUp(const QString& name) {
    return staysInside(name) && !isLeftOut(name);
}

QString describe(const BackupError& error) {
    using enum BackupError::Reason;
    const auto at = [&](const QString& cause) {
        return QDir::toNativeSeparators(error.path) + ": " + cause + '.';
    };
    switch (error.reason) {
    case System: return at(error.cause);
    case TooLarge: return at(BackupWords::tr("It is larger than the limit of 1 GiB"));
    case DoesNotFit: return at(BackupWords::tr("It does not fit into a backup's limit of 1 GiB"));
    case NotABackup: return at(BackupWords::tr("This is not a whole backup of Shashki"));
    case Newer: return at(BackupWords::tr("This backup comes from a newer version of the program"));
    case Damaged: return at(BackupWords::tr("This backup is damaged"));
    case OtherWindow: return BackupWords::tr("Another window of Shashki is open. Close it first.");
    case Interrupted: break;
    }
    return BackupWords::tr("The program was stopped while restoring it.");
}

Expected<std::vector<BackupError>, BackupError> writeBackup(const QString& path,
                                                            const QStringList& documents) {
    BackupWriter writer(path);
    std::vector<BackupError> omissions;
    QStringList others = documents;
    QSet<QString> seen{QString(), QFileInfo(path).absoluteFilePath()};
    writer.beginSection("files");
    for (const QString& name : userFileNames()) {
        const QString place = folderOfBackedUp(name) + '/' + name;
        if (!staysInside(name)) {
            // Not every system could give it this name again.
            others << place;
        } else if (!seen.contains(place)) {
            seen << place;
            const auto added = writer.add(name, place);
            if (!added && (place == statePath() || place == settingsPath()))
                return added.error();
            if (!added)
                omissions.push_back(added.error());
        }
    }
    writer.endSection();
    writer.beginSection("documents");
    others.removeDuplicates();
    for (const QString& document : others)
        if (!seen.contains(document))
            if (const auto added = writer.add(toStoredPath(document), document); !added)
                omissions.push_back(added.error());
    writer.endSection();
    if (const auto written = writer.commit(); !written)
        return written.error();
    return omissions;
}

Expected<Backup, BackupError> readBackup(const QString& path) {
    using enum BackupError::Reason;
    auto bytes = readWholeFile(path, maxBackupBytes);
    if (!bytes)
        return BackupError{bytes.error().isTooLarge ? TooLarge : System, path, bytes.error().cause};
    QCborParserError error;
    const QCborMap read = QCborValue::fromCbor(std::exchange(*bytes, {}), &error).toMap();
    if (error.error != QCborError::NoError || read.value("format") != backupFormat)
        return BackupError{NotABackup, path};
    const qint64 version = read.value("version").toInteger();
    if (version > backupVersion)
        return BackupError{Newer, path};

    Backup backup;
    QCryptographicHash checksum(QCryptographicHash::Sha1);
    // Version 1 has no checksum, and keeps its documents among the files.
    const bool isFirst = version == 1 && !read.contains(QLatin1String("sha1"));
    if (!readSection(read.value("files"), backup.files, checksum) ||
        (!isFirst &&
         (version != backupVersion || !readSection(read.value("documents"), backup.documents, checksum) ||
          read.value("sha1").toByteArray() != checksum.result())))
        return BackupError{Damaged, path};
    for (const QString& name : backup.files.keys()) {
        if (!staysInside(name))
            return BackupError{Damaged, path};
        if (isFirst && name.startsWith("~/"))
            backup.documents[name] = backup.files.take(name);
        else if (isProgramFile(name) && isLeftOut(name))
            backup.files.remove(name);
    }
    return backup;
}

} // namespace shashki
