#include "collection/collection_controller.h"

#include <QFileInfo>

namespace shashki {
namespace {

struct StoredGame {
    Collection collection;
    std::string text;
};

/// A file that is not there yet is an empty collection.
Expected<Collection, PdnFileError> loadOrBegin(const QString& path, const OpeningNames& names) {
    if (QFileInfo(path).isFile())
        return Collection::load(path, {.openingNames = names});
    return Collection(path, names);
}

Expected<StoredGame, QString> storeIn(Collection collection, const std::string& oldText,
                                      const GameRecord& game) {
    const std::vector<SharedGame>& games = collection.games();
    const auto old =
        std::ranges::find_if(games, [&](const SharedGame& each) { return each->text == oldText; });
    const auto stored = collection.replace(old == games.end() ? nullptr : SharedGame(*old), game);
    if (!stored)
        return describeReason(stored.error());
    if (const auto saved = collection.save(); !saved)
        return describe(saved.error());
    return StoredGame{std::move(collection), (*stored)->text};
}

} // namespace

CollectionController::~CollectionController() {
    loading_.request_stop();
}

void CollectionController::open(const QString& path, std::optional<Encoding> encoding,
                                const std::function<void()>& onOpened) {
    std::exchange(loading_, {}).request_stop();
    loadingPath_ = QFileInfo(path).absoluteFilePath();
    const std::stop_token stop = loading_.get_token();
    files_.run(
        [this, file = loadingPath_, options = CollectionOptions{encoding, openingNames_}, stop] {
            if (file == myGamesPath() && !QFileInfo::exists(file))
                return loadOrBegin(file, options.openingNames);
            return Collection::load(file, options, stop, [this](double share) {
                files_.post([this, share] { emit progressed(share); });
            });
        },
        [this, encoding, onOpened, stop](Expected<Collection, PdnFileError> loaded) {
            if (stop.stop_requested())
                return;
            loadingPath_.clear();
            if (!loaded) {
                emit changed();
                emit failed(describe(loaded.error()));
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
    loading_.request_stop();
    loadingPath_.clear();
    emit changed();
}

void CollectionController::store(const GameOrigin& origin, const GameRecord& game,
                                 const std::function<void(std::optional<GameOrigin>)>& onDone) {
    const auto open = origin.path == collection_.path() ? std::optional(collection_) : std::nullopt;
    files_.run(
        [origin, game, open, names = openingNames_]() -> Expected<StoredGame, QString> {
            auto collection = open ? *open : loadOrBegin(origin.path, names);
            if (!collection)
                return describe(collection.error());
            return storeIn(std::move(*collection), origin.text, game);
        },
        [this, path = origin.path, onDone](Expected<StoredGame, QString> stored) {
            if (!stored)
                emit failed(tr("The game was not saved. %1").arg(stored.error()));
            else if (path == collection_.path())
                adopt(std::move(stored->collection));
            onDone(stored ? std::optional(GameOrigin{path, stored->text}) : std::nullopt);
        });
}

void CollectionController::remove(const std::vector<SharedGame>& games) {
    files_.run(
        [collection = collection_, games]() mutable -> Expected<Collection, PdnFileError> {
            collection.remove(games);
            if (const auto saved = collection.save(); !saved)
                return saved.error();
            return std::move(collection);
        },
        [this](Expected<Collection, PdnFileError> rest) {
            if (!rest)
                emit failed(tr("Nothing was deleted. %1").arg(describe(rest.error())));
            else if (rest->path() == collection_.path())
                adopt(std::move(*rest));
        });
}

void CollectionController::exportTo(const QString& path, const std::vector<SharedGame>& games) {
    // To QFileInfo, all files that do not exist are equal.
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(collection_.path())) {
        emit failed(tr("Exporting into %1 would wipe out its other games. Choose another file.")
                        .arg(collectionName(path)));
        return;
    }
    files_.run(
        [path, games] { return exportGames(path, games); },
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
