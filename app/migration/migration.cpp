#include "migration/migration.h"

#include "migration/old_formats.h"
#include "state/profiles.h"
#include "storage/file_names.h"
#include "storage/whole_file.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDirIterator>
#include <QJsonDocument>

namespace shashki {
namespace {

struct OldFile {
    /// Inside the data folder.
    QString name;
    /// A row of this key says that the store has the file's content.
    QString receipt;
    Import import;
};

/// Inside the data folder, the oldest first, so that the work that was written last is still the latest.
QStringList oldFileNames() {
    const QDir data(dataFolder());
    QFileInfoList files = data.entryInfoList({"profiles.json", "class.json"}, QDir::Files);
    for (const char* folder : {"profiles", "open"})
        for (QDirIterator each(data.filePath(folder), QDir::Files, QDirIterator::Subdirectories);
             each.hasNext();)
            files << each.nextFileInfo();
    std::ranges::stable_sort(files, {}, [](const QFileInfo& file) { return file.lastModified(); });
    QStringList names;
    for (const QFileInfo& file : std::as_const(files))
        names << data.relativeFilePath(file.filePath());
    return names;
}

/// Nothing for a file that is to stay where it is, or that has been set aside.
std::optional<OldFile> readOldFile(const QString& name, const ReportProblem& report) {
    const int newest = newestVersionOf(name);
    if (newest == 0)
        return OldFile{name};
    const QString path = dataFolder() + '/' + name;
    const auto json = readVersionedJson(path, newest, report);
    if (!json)
        report(json.error());
    if (!json || !QFileInfo::exists(path))
        return std::nullopt;
    const std::optional<Import> import = importOf(name, *json);
    if (!import) {
        if (const auto moved = setAside(path, StateProblem::Kind::Damaged, report); !moved)
            report(moved.error());
        return std::nullopt;
    }
    const QByteArray content = name.toUtf8() + QJsonDocument(*json).toJson(QJsonDocument::Compact);
    return OldFile{name, "migrated/" + QCryptographicHash::hash(content, QCryptographicHash::Sha1).toHex(),
                   *import};
}

/// Version 0.1 left the folder of a removed player on the disk. Returns whether there is any.
bool passOverRemovedPlayers(std::vector<OldFile>& files) {
    const QString list = dataFolder() + "/profiles.json";
    const auto json = readVersionedJson(list, 1, [](const StateProblem& /*problem*/) {});
    const std::optional<ProfileList> players = json ? fromJson<ProfileList>(*json) : std::nullopt;
    bool isAny = false;
    for (OldFile& file : files) {
        if (players && file.name.startsWith("profiles/") && !players->has(file.name.section('/', 1, 1))) {
            file.import = {};
            isAny = true;
        }
    }
    return isAny;
}

void migrateSettings(const ReportProblem& report) {
    auto settings = readVersionedJson(settingsPath(), 1, report);
    if (!settings || !relativiseSettings(*settings))
        return;
    if (const auto merged = mergeSettings(*settings, report); !merged)
        report(merged.error());
}

/// It never replaces a file that an earlier migration has put there. Returns whether the file has gone.
bool moveAside(const QString& name) {
    const QString to = unusedPath(migratedFolder() + '/' + name, {});
    QDir().mkpath(QFileInfo(to).path());
    if (!moveFile(toPath(dataFolder() + '/' + name), toPath(to)))
        return false;
    if (name.contains('/'))
        QDir(dataFolder()).rmpath(QFileInfo(name).path());
    return true;
}

} // namespace

Migration migrateOldFiles() {
    Migration migration;
    const ReportProblem report = [&](const StateProblem& problem) { migration.problems.push_back(problem); };
    const QStringList names = oldFileNames();
    if (!names.empty() || !QFileInfo::exists(statePath()))
        migrateSettings(report);
    std::vector<OldFile> files;
    for (const QString& name : names)
        if (std::optional<OldFile> file = readOldFile(name, report))
            files.push_back(*std::move(file));
    if (files.empty())
        return migration;

    const bool hasRemovedPlayers = passOverRemovedPlayers(files);
    StateStore store(report);
    const auto written = store.write([&](StateRows& rows) {
        for (const OldFile& file : files) {
            if (file.import && !rows.json(file.receipt)) {
                file.import(rows);
                rows.putJson(file.receipt, {});
            }
        }
    });
    if (!written) {
        report(written.error());
        return migration;
    }
    store.keepCopy();
    migration.hadRemovedPlayers = hasRemovedPlayers;
    // The list goes last, as it tells whose folders are not to be read.
    std::stable_partition(files.begin(), files.end(),
                          [](const OldFile& file) { return file.name != "profiles.json"; });
    for (const OldFile& file : files)
        if (!moveAside(file.name))
            break;
    return migration;
}

void Migration::tell(Notices& notices) const {
    for (const StateProblem& problem : problems)
        notices.postProblem(describe(problem));
    if (hadRemovedPlayers)
        notices.post({QCoreApplication::translate("Migration",
                                                  "The data of players who were removed earlier was still on "
                                                  "this computer. It is now in %1, which you may delete.")
                          .arg(QDir::toNativeSeparators(migratedFolder()))});
}

} // namespace shashki
