#include "pdn/collection.h"

#include "pdn/game_parser.h"
#include "pdn/pdn_file_writer.h"
#include "pdn/pdn_text.h"
#include "pdn/pdn_writer.h"
#include "storage/user_folders.h"

#include <QDir>
#include <QLockFile>

#include <unordered_map>
#include <unordered_set>

namespace shashki {
namespace {

constexpr int collectionLockWaitMs = 10'000;

/// `games` without those that have the text of one of `others`; equal texts cancel one for one.
std::vector<SharedGame> withoutTexts(const std::vector<SharedGame>& games,
                                     const std::vector<SharedGame>& others) {
    std::unordered_map<std::string_view, int> unmatched;
    for (const SharedGame& other : others)
        ++unmatched[other->text];
    std::vector<SharedGame> rest;
    for (const SharedGame& game : games)
        if (--unmatched[game->text] < 0)
            rest.push_back(game);
    return rest;
}

Expected<void, PdnFileError> keepBackup(const QString& path) {
    QString backup = path + ".bak";
    for (int number = 2; QFile::exists(backup); ++number)
        backup = path + '.' + QString::number(number) + ".bak";
    QFile original(path);
    if (original.copy(backup))
        return {};
    return PdnFileError{PdnFileError::Reason::CannotWrite, backup, original.errorString()};
}

} // namespace

Collection::Collection(QString path, OpeningNames openingNames)
    : path_(std::move(path)), openingNames_(std::move(openingNames)) {}

Expected<Collection, PdnFileError> Collection::load(const QString& path, const CollectionOptions& options,
                                                    const std::stop_token& stop, const Progress& onProgress) {
    Collection collection(path, options.openingNames);
    collection.stamp_ = collection.currentStamp();
    auto reader = PdnReader::open(path, {.encoding = options.encoding});
    if (!reader)
        return reader.error();
    while (std::optional<PdnEntry> entry = reader->next()) {
        if (stop.stop_requested())
            return PdnFileError{PdnFileError::Reason::Cancelled, path};
        collection.games_.push_back(std::make_shared<CollectedGame>(std::move(*entry), options.openingNames));
        if (onProgress && collection.games_.size() % 1024 == 0)
            onProgress(reader->progress());
    }
    if (reader->failure())
        return *reader->failure();
    collection.encoding_ = reader->encoding();
    collection.encodingWasGiven_ = options.encoding.has_value();
    collection.saved_ = collection.games_;
    return collection;
}

int Collection::unreadableCount() const {
    return static_cast<int>(
        std::ranges::count_if(games_, [](const SharedGame& game) { return game->error != nullptr; }));
}

Expected<SharedGame, PdnError> Collection::add(const GameRecord& game) {
    return replace(nullptr, game);
}

Expected<SharedGame, PdnError> Collection::replace(const SharedGame& old, const GameRecord& game) {
    std::string text(trimmed(writePdn(game)));
    auto readBack = parseGame(text);
    if (!readBack)
        return readBack.error();
    const SharedGame added =
        std::make_shared<CollectedGame>(PdnEntry{1, 1, std::move(text), std::move(readBack)}, openingNames_);
    if (const auto place = std::ranges::find(games_, old); place != games_.end())
        *place = added;
    else
        games_.push_back(added);
    return added;
}

void Collection::remove(std::span<const SharedGame> games) {
    const std::unordered_set<SharedGame> doomed(games.begin(), games.end());
    std::erase_if(games_, [&](const SharedGame& game) { return doomed.contains(game); });
}

Expected<void, PdnFileError> Collection::save() {
    QDir().mkpath(QFileInfo(path_).absolutePath());
    QLockFile lock(path_ + ".lock");
    lock.setStaleLockTime(0);
    // Where not even a lock can be created, the write below fails too, and says why.
    if (!lock.tryLock(collectionLockWaitMs) && lock.error() == QLockFile::LockFailedError)
        return PdnFileError{PdnFileError::Reason::Locked, path_};
    Expected<void, PdnFileError> done = takeInChanges();
    if (done && encoding_ != Encoding::Utf8 && QFile::exists(path_))
        done = keepBackup(path_);
    if (done)
        done = exportGames(path_, games_);
    if (!done)
        return done;
    encoding_ = Encoding::Utf8;
    saved_ = games_;
    stamp_ = currentStamp();
    return {};
}

Collection::FileStamp Collection::currentStamp() const {
    const QFileInfo file(path_);
    return {file.size(), file.lastModified()};
}

Expected<void, PdnFileError> Collection::takeInChanges() {
    if (!QFileInfo(path_).isFile() || currentStamp() == stamp_)
        return {};
    auto theirs = load(path_, {.openingNames = openingNames_});
    // If another copy of this program wrote the file, it is UTF-8 now, whatever it was.
    if (theirs && encodingWasGiven_ && theirs->encoding_ != Encoding::Utf8)
        theirs = load(path_, {encoding_, openingNames_});
    if (!theirs)
        return theirs.error();
    games_ = withoutTexts(games_, withoutTexts(saved_, theirs->games_));
    std::ranges::copy(withoutTexts(theirs->games_, saved_), std::back_inserter(games_));
    saved_ = std::move(theirs->games_);
    stamp_ = theirs->stamp_;
    encoding_ = theirs->encoding_;
    return {};
}

Expected<void, PdnFileError> exportGames(const QString& path, std::span<const SharedGame> games) {
    PdnFileWriter writer(path);
    bool afterBadGame = false;
    for (const SharedGame& game : games) {
        // A bad game may lack an end, and then only tags can show where the next one begins.
        if (afterBadGame && !game->error && !game->text.starts_with('['))
            writer.add(*game->record());
        else
            writer.addText(game->text);
        afterBadGame = game->error != nullptr;
    }
    return writer.commit();
}

QString myGamesPath() {
    return dataFolder() + "/My games.pdn";
}

} // namespace shashki
