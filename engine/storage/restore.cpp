#include "storage/restore.h"

#include "storage/database.h"
#include "storage/file_names.h"
#include "storage/file_swap.h"
#include "storage/user_folders.h"
#include "storage/whole_file.h"

#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <thread>

namespace shashki {
namespace {

struct RestorePlan {
    /// By their paths from the data folder.
    QMap<QString, QByteArray> files;
    /// The files, and the folders of files, that move in.
    QStringList entries;
    /// From one stored path to another.
    QMap<QString, QString> movedPaths;
    QString documentsName;
};

QString livePathOf(const QString& name) {
    return folderOfBackedUp(name) + '/' + name;
}

/// What has to move for a file to come into its place: itself, or its first folder that does not exist or is
/// the program's. Nothing if the way leads through a link, or is barred.
std::optional<QString> entryFor(const QString& name) {
    const QStringList steps = name.split('/');
    if (!isBackedUp(name))
        return std::nullopt;
    if (isProgramFile(name)) {
        const bool isFolder = !steps.front().contains('.');
        return isFolder == (steps.size() > 1) ? std::optional(steps.front()) : std::nullopt;
    }
    for (qsizetype count = 1; count <= steps.size(); ++count) {
        const QString entry = steps.first(count).join('/');
        const QFileInfo there(livePathOf(entry));
        if (there.isSymbolicLink() || there.isJunction() ||
            (there.exists() && there.isDir() == (entry == name)))
            return std::nullopt;
        if (!there.exists())
            return entry;
    }
    return name;
}

bool holdsJust(const QString& path, const QByteArray& bytes) {
    if (const QFileInfo file(path); !file.isFile() || file.size() != bytes.size())
        return false;
    const auto content = readWholeFile(path, bytes.size());
    return content && *content == bytes;
}

RestorePlan planRestore(const Backup& backup) {
    RestorePlan plan;
    QMap<QString, QByteArray> documents = backup.documents;
    for (const auto& [name, bytes] : backup.files.asKeyValueRange()) {
        if (const std::optional<QString> entry = entryFor(name)) {
            plan.files[name] = bytes;
            plan.entries << *entry;
        } else {
            documents["./" + name] = bytes;
        }
    }
    plan.entries.removeDuplicates();

    QStringList taken;
    std::ranges::transform(plan.entries, std::back_inserter(taken), livePathOf);
    const QString folder = QFileInfo(unusedPath(livePathOf("restored"), {}, taken)).fileName();
    QHash<QString, int> uses;
    for (const auto& [stored, bytes] : documents.asKeyValueRange()) {
        if (holdsJust(fromStoredPath(stored), bytes))
            continue;
        // A set is called by its file's name, so a second one of that name gets a folder.
        const QString fileName = portableFileName(stored.section('/', -1));
        const int number = ++uses[fileName.toLower()];
        const QString name =
            folder + '/' + (number == 1 ? QString() : QString::number(number) + '/') + fileName;
        plan.files[name] = bytes;
        plan.movedPaths[stored] = "./" + name;
        plan.documentsName = folder;
    }
    if (!plan.documentsName.isEmpty())
        plan.entries << folder;
    return plan;
}

/// As it stands in our JSON, with its quotation marks.
QByteArray jsonString(const QString& text) {
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

Expected<void, BackupError> movePathsInStore(const QString& store, const QMap<QString, QString>& movedPaths) {
    auto database = Database::open(store);
    const auto written = !database ? database.error() : database->write([&] {
        database->runScript("PRAGMA secure_delete = ON");
        for (const auto& [from, to] : movedPaths.asKeyValueRange())
            database->run("UPDATE state SET json = replace(json, ?1, ?2) WHERE instr(json, ?1) > 0",
                          QString::fromUtf8(jsonString(from)), QString::fromUtf8(jsonString(to)));
    });
    if (!written)
        return BackupError{BackupError::Reason::System, statePath(), written.error().cause};
    return {};
}

Expected<void, BackupError> stageFile(const QString& name, QByteArray bytes, const RestorePlan& plan) {
    if (name.endsWith(".json") && isProgramFile(name))
        for (const auto& [from, to] : plan.movedPaths.asKeyValueRange())
            bytes.replace(jsonString(from), jsonString(to));
    const auto path = stagedPathFor(name);
    if (!path)
        return path.error();
    if (const auto written = writeWholeFile(*path, bytes); !written)
        return BackupError{BackupError::Reason::System, livePathOf(name), written.error()};
    if (livePathOf(name) == statePath() && !bytes.isEmpty() && !plan.movedPaths.empty())
        return movePathsInStore(*path, plan.movedPaths);
    return {};
}

Expected<void, BackupError> stageWhatIsThere(const QString& keptName, const RestorePlan& plan) {
    const auto path = stagedPathFor(keptName);
    const auto omissions = path ? writeBackup(*path) : path.error();
    if (!omissions)
        return omissions.error();
    for (const BackupError& omission : *omissions)
        if (const QString name = QDir(dataFolder()).relativeFilePath(omission.path);
            isProgramFile(name) || plan.files.contains(name))
            return omission;
    return {};
}

} // namespace

WindowLock lockUserFolders() {
    for (;; std::this_thread::sleep_for(std::chrono::milliseconds(10)))
        if (const std::optional<WindowLock> lock = lockWork("starting"))
            return *lock;
}

Expected<void, BackupError> recoverUserFolders() {
    for (const QString& folder : {configFolder(), dataFolder(), dataFolder() + "/books"})
        removeUnfinishedFiles(toPath(folder));
    const bool wasUnfinished = isSwapUnfinished();
    auto takenBack = takeBackSwap();
    if (isSwapUnfinished())
        return takenBack;
    if (wasUnfinished)
        return BackupError{BackupError::Reason::Interrupted};
    return {};
}

QString folderForDocuments(const Backup& backup) {
    const QString name = planRestore(backup).documentsName;
    return name.isEmpty() ? name : livePathOf(name);
}

Expected<Restored, BackupError> restoreBackup(const Backup& backup) {
    if (openWindowCount() > 0)
        return BackupError{BackupError::Reason::OtherWindow};
    auto step = takeBackSwap();
    const RestorePlan plan = planRestore(backup);
    const QString now = QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss");
    const QString keptName =
        QFileInfo(unusedPath(livePathOf("before-" + now), QString('.') + backupSuffix)).fileName();
    step = step ? stageWhatIsThere(keptName, plan) : step;
    for (const auto& [name, bytes] : plan.files.asKeyValueRange())
        step = step ? stageFile(name, bytes, plan) : step;
    // An index would take the backup's shorter "My games" for one that has lost its end.
    QStringList outgoing = programFileNames() << "index";
    // The journal of a killed write would be played back into the backup's file.
    if (const QString analysis = QFileInfo(analysisPath()).fileName(); plan.files.contains(analysis))
        outgoing << analysis + "-journal";
    step = step ? swapFiles(QStringList{keptName} + plan.entries, outgoing) : step;
    // Where this fails, the next start does it.
    std::ignore = takeBackSwap();
    // The kept backup comes in with the rest, so it tells whether a swap stands that could not be taken back.
    if (!step && (isSwapUnfinished() || !QFileInfo::exists(livePathOf(keptName))))
        return step.error();
    return Restored{livePathOf(keptName),
                    plan.documentsName.isEmpty() ? QString() : livePathOf(plan.documentsName), step};
}

} // namespace shashki
