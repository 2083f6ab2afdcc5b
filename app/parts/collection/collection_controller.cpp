#include "collection/collection_controller.h"

#include <QFileInfo>

namespace shashki {
namespace {

struct StoredGame {
    std::string text;
    /// Nothing where the game was added without reading the others.
    std::optional<Collection> collection;
};

/// `open` is the file's collection, if that has been read.
Expected<StoredGame, QString> storeAt(const GameOrigin& origin, const GameRecord& game, PdnDialect dialect,
                                      std::optional<Collection> open) {
    if (!open && (origin.text.empty() || !QFileInfo(origin.path).isFile())) {
        const auto text = appendGame(origin.path, game, IfPresent::Add, dialect);
        if (!text)
            return describe(text.error());
        return StoredGame{*text};
    }
    auto collection = open ? *std::move(open) : Collection::load(origin.path);
    if (!collection)
        return describe(collection.error());
    const std::vector<SharedGame>& games = collection->games();
    const auto old = std::ranges::find(games, origin.text, &CollectedGame::text);
    const auto stored = collection->replace(old == games.end() ? nullptr : SharedGame(*old), game, dialect);
    if (!stored)
        return describeReason(stored.error());
    if (const auto saved = collection->save(); !saved)
        return describe(saved.error());
    return StoredGame{(*stored)->text, *std::move(collection)};
}

} // namespace

void CollectionController::open(const QString& path, std::optional<Encoding> encoding,
                                const std::function<void()>& onOpened) {
    loadingPath_ = QFileInfo(path).absoluteFilePath();
    files_.replace(
        [this, file = loadingPath_, options = CollectionOptions{encoding, openingNames_}](
            const Task& task) -> Expected<Collection, QString> {
            if (file == myGamesPath() && !QFileInfo::exists(file))
                return Collection(file, options.openingNames);
            auto loaded = Collection::load(file, options, task.stop, [&](double share) {
                task.post([this, share] { emit progressed(share); });
            });
            if (!loaded)
                return describe(loaded.error());
            return *std::move(loaded);
        },
        [this, encoding, onOpened](Expected<Collection, QString> loaded) {
            loadingPath_.clear();
            if (!loaded) {
                emit changed();
                emit failed(loaded.error());
                return;
            }
            chosenEncoding_ = encoding;
            adopt(std::move(*loaded));
            if (onOpened)
                onOpened();
        });
    emit progressed(0);
    emit changed();
}

void CollectionController::cancelLoading() {
    files_.cancel();
    loadingPath_.clear();
    emit changed();
}

void CollectionController::store(const GameOrigin& origin, const GameRecord& game,
                                 const std::function<void(const Expected<GameOrigin, QString>&)>& onDone) {
    const auto open = origin.path == collection_.path() ? std::optional(collection_) : std::nullopt;
    files_.queue(
        [origin, game, dialect = dialect_, open](const Task& /*task*/) {
            return storeAt(origin, game, dialect, open);
        },
        [this, path = origin.path, wasOpen = open.has_value(), onDone](Expected<StoredGame, QString> stored) {
            if (!stored) {
                onDone(stored.error());
                return;
            }
            if (path == collection_.path() && wasOpen)
                adopt(*std::move(stored->collection));
            else if (path == collection_.path() && loadingPath_.isEmpty())
                this->open(path);
            onDone(GameOrigin{path, stored->text});
        });
}

void CollectionController::remove(const std::vector<SharedGame>& games) {
    files_.queue(
        [open = collection_, games](const Task& /*task*/) -> Expected<Collection, PdnFileError> {
            Collection collection = open;
            collection.remove(games);
            if (const auto saved = collection.save(); !saved)
                return saved.error();
            return collection;
        },
        [this](Expected<Collection, PdnFileError> rest) {
            if (!rest)
                emit failed(tr("Nothing was deleted. %1").arg(describe(rest.error())));
            else if (rest->path() == collection_.path())
                adopt(std::move(*rest));
        });
}

void CollectionController::exportTo(const QString& path, const std::vector<SharedGame>& games,
                                    bool forLidraughts) {
    // To QFileInfo, all files that do not exist are equal.
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(collection_.path())) {
        emit failed(tr("Exporting into %1 would wipe out its other games. Choose another file.")
                        .arg(collectionName(path)));
        return;
    }
    const PdnDialect dialect = forLidraughts ? PdnDialect::Lidraughts : dialect_;
    files_.queue(
        [path, games, dialect](const Task& /*task*/) {
            return exportGames(path, games,
                               dialect == PdnDialect::Standard ? std::nullopt : std::optional(dialect));
        },
        [this, path, count = static_cast<int>(games.size())](const Expected<void, PdnFileError>& written) {
            if (!written)
                emit failed(describe(written.error()));
            else
                emit exported(path, count);
        });
}

void CollectionController::adopt(Collection collection) {
    collection_ = std::move(collection);
    if (chosenEncoding_ != collection_.encoding())
        chosenEncoding_.reset();
    finder_.setGames(collection_.games());
    emit changed();
}

QString collectionName(const QString& path) {
    return path == myGamesPath() ? CollectionController::tr("My games") : QFileInfo(path).fileName();
}

} // namespace shashki
