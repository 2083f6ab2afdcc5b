#include "storage/file_swap.h"

#include "storage/user_folders.h"
#include "storage/whole_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace shashki {
namespace {

using SwapStep = Expected<void, BackupError>;

/// The settings may be on another file system than the data, so each folder has its own.
constexpr auto stagingName = "/.shashki-restoring";

struct SwapPlaces {
    explicit SwapPlaces(const QString& name)
        : live(folderOfBackedUp(name) + '/' + name),
          staged(folderOfBackedUp(name) + stagingName + "/new/" + name),
          old(folderOfBackedUp(name) + stagingName + "/old/" + name) {}

    QString live;
    QString staged;
    QString old;
};

QString swapJournalPath() {
    return dataFolder() + stagingName + "/journal";
}

bool isThere(const QString& path) {
    const QFileInfo file(path);
    return file.exists() || file.isSymbolicLink();
}

SwapStep failureAt(const QString& path, std::error_code error) {
    return error ? BackupError{BackupError::Reason::System, path, causeOf(error)} : SwapStep();
}

SwapStep flushFolderOf(const QString& path) {
    const QString folder = QFileInfo(path).path();
    const auto flushed = flushFolder(toPath(folder));
    return flushed ? SwapStep() : failureAt(folder, flushed.error());
}

SwapStep makeFolderOf(const QString& path) {
    const QString folder = QFileInfo(path).path();
    if (folder == path || QFileInfo(folder).isDir())
        return {};
    if (SwapStep above = makeFolderOf(folder); !above)
        return above;
    std::error_code error;
    std::filesystem::create_directory(toPath(folder), error);
    return error ? failureAt(folder, error) : flushFolderOf(folder);
}

SwapStep moveIfThere(const QString& from, const QString& to, const QString& shown) {
    if (!isThere(from))
        return {};
    if (SwapStep made = makeFolderOf(to); !made)
        return made;
    const auto renamed = moveFile(toPath(from), toPath(to));
    const SwapStep moved = renamed ? flushFolderOf(to) : failureAt(shown, renamed.error());
    return moved ? flushFolderOf(from) : moved;
}

SwapStep removeSwapJournal() {
    const auto removed = removeFile(toPath(swapJournalPath()));
    return removed ? flushFolderOf(swapJournalPath()) : failureAt(swapJournalPath(), removed.error());
}

SwapStep writeSwapJournal(const QStringList& incoming, const QStringList& outgoing) {
    const QJsonObject journal{{"incoming", QJsonArray::fromStringList(incoming)},
                              {"outgoing", QJsonArray::fromStringList(outgoing)}};
    if (SwapStep made = makeFolderOf(swapJournalPath()); !made)
        return made;
    if (const auto written = writeWholeFile(swapJournalPath(), QJsonDocument(journal).toJson()); !written)
        return BackupError{BackupError::Reason::System, swapJournalPath(), written.error()};
    return {};
}

/// Each move is told from where things lie, so this may be cut short and repeated.
SwapStep moveBack() {
    const auto bytes = readWholeFile(swapJournalPath(), std::numeric_limits<int>::max());
    if (!bytes)
        return BackupError{BackupError::Reason::System, swapJournalPath(), bytes.error().cause};
    const QJsonObject journal = QJsonDocument::fromJson(*bytes).object();
    const QStringList incoming = journal["incoming"].toVariant().toStringList();
    for (const QString& name : incoming + journal["outgoing"].toVariant().toStringList()) {
        const SwapPlaces places(name);
        const bool hasComeIn = incoming.contains(name) && !isThere(places.staged);
        SwapStep step = hasComeIn ? moveIfThere(places.live, places.staged, places.live) : SwapStep();
        step = step ? moveIfThere(places.old, places.live, places.live) : step;
        if (!step)
            return step;
    }
    return removeSwapJournal();
}

} // namespace

Expected<QString, BackupError> stagedPathFor(const QString& name) {
    QString path = SwapPlaces(name).staged;
    if (const SwapStep made = makeFolderOf(path); !made)
        return made.error();
    return path;
}

Expected<void, BackupError> swapFiles(const QStringList& incoming, const QStringList& outgoing) {
    SwapStep step = writeSwapJournal(incoming, outgoing);
    for (const QString& name : outgoing + incoming) {
        const SwapPlaces places(name);
        step = step ? moveIfThere(places.live, places.old, places.live) : step;
    }
    for (const QString& name : incoming) {
        const SwapPlaces places(name);
        step = step ? moveIfThere(places.staged, places.live, places.live) : step;
    }
    step = step ? removeSwapJournal() : step;
    // Where the disk did not confirm that the journal is gone, it is needed again.
    if (!step && !isSwapUnfinished() && !isThere(SwapPlaces(incoming.value(0)).staged))
        std::ignore = writeSwapJournal(incoming, outgoing);
    return step;
}

Expected<void, BackupError> takeBackSwap() {
    if (isSwapUnfinished()) {
        if (SwapStep moved = moveBack(); !moved)
            return moved;
    } else if (isThere(dataFolder() + stagingName)) {
        // The old files may go only once the journal is sure not to come back.
        if (SwapStep flushed = flushFolderOf(swapJournalPath()); !flushed)
            return flushed;
    }
    for (const QString& folder : {configFolder(), dataFolder()}) {
        std::error_code error;
        waitForReaders(toPath(folder + stagingName));
        if (isThere(folder + stagingName))
            std::filesystem::remove_all(toPath(folder + stagingName), error);
        if (error)
            return failureAt(folder + stagingName, error);
    }
    return {};
}

bool isSwapUnfinished() {
    return isThere(swapJournalPath());
}

} // namespace shashki
