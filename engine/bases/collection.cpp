#include "bases/collection.h"

#include "storage/user_folders.h"

#include <QDir>

#include <deque>
#include <unordered_map>
#include <unordered_set>

namespace shashki {
namespace {

using Games = std::vector<SharedGame>;

/// `theirs`, in their order, with the edits that made `ours` of `base`. Where both have edited a game,
/// our version is added at the end.
Games mergeGames(const Games& base, const Games& ours, const Games& theirs) {
    const std::unordered_set<SharedGame> unedited(base.begin(), base.end());
    // What became of each game with a text: itself, its replacement, or null.
    std::unordered_map<std::string_view, std::deque<SharedGame>> fates;
    auto next = ours.begin();
    for (const SharedGame& game : base) {
        const bool remains = next != ours.end() && (*next == game || !unedited.contains(*next));
        fates[game->text].push_back(remains ? *next++ : nullptr);
    }
    Games merged;
    for (SharedGame game : theirs) {
        if (const auto fate = fates.find(game->text); fate != fates.end() && !fate->second.empty()) {
            if (!unedited.contains(fate->second.front()))
                game = fate->second.front();
            fate->second.pop_front();
        }
        if (game)
            merged.push_back(std::move(game));
    }
    const std::unordered_set<SharedGame> placed(merged.begin(), merged.end());
    std::ranges::copy_if(ours, std::back_inserter(merged), [&](const SharedGame& game) {
        return !unedited.contains(game) && !placed.contains(game);
    });
    return merged;
}

Expected<PdnFileLock, PdnFileError> lockInItsFolder(const QString& path) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    return PdnFileLock::acquire(path);
}

std::string textIn(PdnDialect dialect, const CollectedGame& game) {
    const auto record = game.record();
    const auto stored = record ? storedGame(*record, dialect) : record.error();
    return stored ? stored->text : game.text;
}

Expected<FileDigest, PdnFileError> writeGames(PdnFileWriter& writer, std::span<const SharedGame> games,
                                              PdnFileWriter::Copy copy,
                                              std::optional<PdnDialect> dialect = {}) {
    for (const SharedGame& game : games)
        writer.add(dialect && !game->error ? textIn(*dialect, *game) : game->text, !game->error);
    if (const auto written = writer.commit(copy); !written)
        return written.error();
    return writer.written();
}

/// `text` with a blank line before it, unless the file ends with one, and after it.
QByteArray appendixFor(const QString& path, const std::string& text) {
    QFile file(path);
    const bool isOpenEnded = file.size() > 0 && openToRead(file) &&
                             file.seek(std::max<qint64>(0, file.size() - 2)) && file.read(2) != "\n\n";
    return (isOpenEnded ? "\n\n" : "") + QByteArray::fromStdString(text) + "\n\n";
}

Expected<bool, PdnFileError> holdsGame(const QString& path, const std::string& text) {
    if (!QFileInfo(path).isFile())
        return false;
    auto reader = PdnReader::open(path);
    if (!reader)
        return reader.error();
    // A title may have been put above it.
    while (const std::optional<PdnEntry> entry = reader->next())
        if (entry->text.ends_with(text))
            return true;
    return false;
}

} // namespace

Collection::Collection(QString path, OpeningNames openingNames)
    : path_(std::move(path)), openingNames_(std::move(openingNames)) {}

Expected<Collection, PdnFileError> Collection::load(const QString& path, const CollectionOptions& options,
                                                    const std::stop_token& stop, const Progress& onProgress) {
    Collection collection(path, options.openingNames);
    collection.digest_ = FileDigest::of(path);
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
    if (!reader->status())
        return reader->status().error();
    collection.encoding_ = reader->encoding();
    collection.encodingWasGiven_ = options.encoding.has_value();
    collection.saved_ = collection.games_;
    return collection;
}

int Collection::unreadableCount() const {
    return static_cast<int>(
        std::ranges::count_if(games_, [](const SharedGame& game) { return game->error != nullptr; }));
}

Expected<SharedGame, PdnError> Collection::add(const GameRecord& game, PdnDialect dialect) {
    return replace(nullptr, game, dialect);
}

Expected<SharedGame, PdnError> Collection::replace(const SharedGame& old, const GameRecord& game,
                                                   PdnDialect dialect) {
    auto stored = storedGame(game, dialect);
    if (!stored)
        return stored.error();
    const SharedGame added = std::make_shared<CollectedGame>(*std::move(stored), openingNames_);
    if (const auto place = std::ranges::find(games_, old); place != games_.end())
        *place = added;
    else
        games_.push_back(added);
    return added;
}

int Collection::addWithoutDoubles(std::span<const SharedGame> games) {
    const auto keyOfGame = [](const CollectedGame& game) {
        return qHashMulti(game.mainLine.hash(), game.players[Side::White].toCaseFolded(),
                          game.players[Side::Black].toCaseFolded());
    };
    std::unordered_map<std::size_t, Games> known;
    for (const SharedGame& game : games_)
        known[keyOfGame(*game)].push_back(game);
    const auto before = std::ssize(games_);
    for (const SharedGame& game : games) {
        Games& alike = known[keyOfGame(*game)];
        if (std::ranges::none_of(alike, [&](const SharedGame& each) { return areDoubles(*each, *game); })) {
            alike.push_back(game);
            games_.push_back(game);
        }
    }
    return static_cast<int>(std::ssize(games_) - before);
}

void Collection::exchange(std::size_t one, std::size_t other) {
    std::swap(games_[one], games_[other]);
    // A merge with another program's changes knows of games that are replaced, but not of games that move.
    for (const std::size_t place : {one, other}) {
        const SharedGame old = games_[place];
        games_[place] = std::make_shared<const CollectedGame>(
            PdnEntry{0, 0, old->text, old->record(), old->warnings}, openingNames_);
    }
}

void Collection::remove(std::span<const SharedGame> games) {
    const std::unordered_set<SharedGame> doomed(games.begin(), games.end());
    std::erase_if(games_, [&](const SharedGame& game) { return doomed.contains(game); });
}

Expected<void, PdnFileError> Collection::save() {
    const auto lock = lockInItsFolder(path_);
    if (!lock)
        return lock.error();
    // With another size, the file has games to take in, so that games() can show them.
    const bool onlyAdded =
        games_.size() > saved_.size() && std::equal(saved_.begin(), saved_.end(), games_.begin());
    // Each game that is put at the end waits for the disk.
    constexpr std::size_t mostAppended = 16;
    const bool isQuick = onlyAdded && games_.size() <= saved_.size() + mostAppended &&
                         encoding_ == Encoding::Utf8 && QFileInfo(path_).size() == digest_.size;
    return isQuick ? append(*lock) : rewrite(*lock);
}

Expected<void, PdnFileError> Collection::append(const PdnFileLock& lock) {
    while (saved_.size() < games_.size()) {
        const SharedGame& game = games_[saved_.size()];
        if (!canAppend(path_, game->text))
            return rewrite(lock);
        const QByteArray bytes = appendixFor(path_, game->text);
        if (auto appended = lock.append(bytes); !appended)
            return appended;
        digest_.add(bytes);
        saved_.push_back(game);
    }
    return {};
}

Expected<void, PdnFileError> Collection::rewrite(const PdnFileLock& lock) {
    PdnFileWriter writer(path_, &lock);
    if (auto ready = writer.status() ? takeInChanges() : writer.status(); !ready)
        return ready;
    using Copy = PdnFileWriter::Copy;
    const auto written =
        writeGames(writer, games_, encoding_ == Encoding::Utf8 ? Copy::IfChanged : Copy::Always);
    if (!written)
        return written.error();
    encoding_ = Encoding::Utf8;
    encodingWasGiven_ = false;
    saved_ = games_;
    digest_ = *written;
    return {};
}

Expected<void, PdnFileError> Collection::takeInChanges() {
    // A file that cannot be read has the digest of an empty one.
    if (!QFile::exists(path_) || (digest_.size > 0 && FileDigest::of(path_) == digest_))
        return {};
    auto theirs = load(path_, {.openingNames = openingNames_});
    // If another copy of this program wrote the file, it is UTF-8 now, whatever it was.
    if (theirs && encodingWasGiven_ && theirs->encoding_ != Encoding::Utf8)
        theirs = load(path_, {encoding_, openingNames_});
    if (!theirs)
        return theirs.error();
    theirs->games_ = mergeGames(saved_, games_, theirs->games_);
    *this = *std::move(theirs);
    return {};
}

Expected<std::string, PdnFileError> appendGame(const QString& path, const GameRecord& game,
                                               IfPresent ifPresent, PdnDialect dialect) {
    Collection collection(path);
    const auto added = collection.add(game, dialect);
    if (!added)
        return cannotWrite(path, describeReason(added.error()).chopped(1));
    const auto lock = lockInItsFolder(path);
    if (!lock)
        return lock.error();
    const std::string text = (*added)->text;
    const auto isThere = ifPresent == IfPresent::Skip ? holdsGame(path, text) : false;
    if (!isThere)
        return isThere.error();
    if (const auto appended = *isThere ? Expected<void, PdnFileError>() : collection.append(*lock); !appended)
        return appended.error();
    return text;
}

Expected<void, PdnFileError> exportGames(const QString& path, std::span<const SharedGame> games,
                                         std::optional<PdnDialect> dialect) {
    PdnFileWriter writer(path);
    if (const auto written = writeGames(writer, games, PdnFileWriter::Copy::IfChanged, dialect); !written)
        return written.error();
    return {};
}

} // namespace shashki
