#include "storage/user_folders.h"

#include "storage/whole_file.h"

#include <QDir>
#include <QStandardPaths>

namespace shashki {
namespace {

QString folderFor(QStandardPaths::StandardLocation usual) {
    const QString home = qEnvironmentVariable("SHASHKI_HOME");
    return home.isEmpty() ? QStandardPaths::writableLocation(usual) + "/shashki" : QDir(home).absolutePath();
}

QString tablesNotePath() {
    return usualTablesFolder() + "/folder.txt";
}

/// Empty if none was. The note may have been written by hand, in any editor.
QString chosenTablesFolder() {
    constexpr qint64 mostNoteBytes = 1 << 16;
    const auto note = readWholeFile(tablesNotePath(), mostNoteBytes);
    const QString stored = note ? QString::fromUtf8(*note).remove(QChar::ByteOrderMark).trimmed() : QString();
    return fromStoredPath(QDir::fromNativeSeparators(stored));
}

} // namespace

QString homeFolder() {
#ifdef Q_OS_WIN
    // Qt asks the account there, so that nothing could stand in for the real home.
    return QDir::fromNativeSeparators(qEnvironmentVariable("USERPROFILE", QDir::homePath()));
#else
    return QDir::homePath();
#endif
}

QString dataFolder() {
    return folderFor(QStandardPaths::GenericDataLocation);
}

QString configFolder() {
    return folderFor(QStandardPaths::GenericConfigLocation);
}

QString settingsPath() {
    return configFolder() + "/settings.json";
}

QString statePath() {
    return dataFolder() + "/state.sqlite";
}

QString recentStatePath() {
    return dataFolder() + "/state.recent.sqlite";
}

QString analysisPath() {
    return dataFolder() + "/analysis.sqlite";
}

QString migratedFolder() {
    return dataFolder() + "/migrated";
}

QString tablesFolder() {
    const QString chosen = chosenTablesFolder();
    return !chosen.isEmpty() && QFileInfo(chosen).isDir() ? chosen : usualTablesFolder();
}

QString usualTablesFolder() {
    return dataFolder() + "/tables";
}

QString unreachableTablesFolder() {
    const QString chosen = chosenTablesFolder();
    return QFileInfo(chosen).isDir() ? QString() : chosen;
}

Expected<void, QString> chooseTablesFolder(const QString& folder) {
    QDir().mkpath(usualTablesFolder());
    return writeWholeFile(tablesNotePath(), toStoredPath(folder).toUtf8() + '\n');
}

QString myGamesPath() {
    return dataFolder() + "/My games.pdn";
}

QString documentsFolder() {
    if (!qEnvironmentVariableIsEmpty("SHASHKI_HOME"))
        return dataFolder();
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QFileInfo::exists(documents) ? documents : homeFolder();
}

QString toStoredPath(const QString& path) {
    if (const QString data = dataFolder() + '/'; path.startsWith(data))
        return "./" + path.mid(data.size());
    const QString home = homeFolder() + '/';
    return path.startsWith(home) ? "~/" + path.mid(home.size()) : path;
}

QString fromStoredPath(const QString& stored) {
    if (stored.startsWith("./"))
        return dataFolder() + stored.mid(1);
    return stored.startsWith("~/") ? homeFolder() + stored.mid(1) : stored;
}

std::filesystem::path toPath(const QString& path) {
    return path.toStdU16String();
}

QString fromPath(const std::filesystem::path& path) {
    return QString::fromUtf8(path.u8string().c_str());
}

} // namespace shashki
