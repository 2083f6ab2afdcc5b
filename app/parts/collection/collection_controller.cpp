// The bases of CollectionController, and their reading.

#include "collection/collection_controller.h"

#include <QFileInfo>

namespace shashki {

CollectionController::Base* CollectionController::baseOf(const QString& path) {
    const auto found = std::ranges::find(bases_, path, &Base::path);
    return found == bases_.end() ? nullptr : &*found;
}

const Collection* CollectionController::collectionOf(const QString& path) const {
    const auto found = std::ranges::find(bases_, path, &Base::path);
    return found == bases_.end() || !found->collection ? nullptr : &*found->collection;
}

QStringList CollectionController::targets() const {
    QStringList paths{myGamesPath()};
    for (const Base& base : bases_)
        paths << base.path;
    paths.removeDuplicates();
    return paths;
}

int CollectionController::gameCount() const {
    int count = 0;
    for (const Base& base : bases_)
        count += isShown(base) ? static_cast<int>(base.collection->games().size()) : 0;
    return count;
}

int CollectionController::unreadableCount() const {
    int count = 0;
    for (const Base& base : bases_)
        count += isShown(base) ? base.collection->unreadableCount() : 0;
    return count;
}

void CollectionController::open(const QString& path, std::optional<Encoding> encoding,
                                const std::function<void()>& onOpened) {
    // A file has many names: through links, and on Windows in either case.
    const QFileInfo file(path);
    const auto known = std::ranges::find(bases_, file, [](const Base& base) { return QFileInfo(base.path); });
    read({file.exists() && known != bases_.end() ? known->path : file.absoluteFilePath(), encoding,
          onOpened ? onOpened : [] {}});
}

void CollectionController::close(const QString& path) {
    std::erase_if(bases_, [path](const Base& base) { return base.path == path; });
    show(shown_);
}

void CollectionController::restore(std::vector<Base> bases, const QString& shown) {
    bases_ = std::move(bases);
    show(shown);
}

void CollectionController::show(const QString& path) {
    if (path.isEmpty() ? bases_.size() > 1 : baseOf(path) != nullptr)
        shown_ = path;
    else
        shown_ = bases_.empty() ? QString() : bases_.back().path;
    announce();
}

void CollectionController::outdate(const QString& path) {
    if (Base* base = baseOf(path))
        base->isDue = true;
    else if (loadingPath() == path)
        read({path});
}

void CollectionController::readDue() {
    for (Base& base : bases_) {
        if (base.isDue && (base.path == myGamesPath() || QFile::exists(base.path))) {
            base.isDue = false;
            read({base.path, base.encoding});
        }
    }
}

void CollectionController::read(Reading reading) {
    readings_.push_back(std::move(reading));
    if (readings_.size() == 1)
        readNext();
}

void CollectionController::readNext() {
    files_.replace(
        [this, file = loadingPath(), options = CollectionOptions{readings_.front().encoding, openingNames_}](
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
        [this](Expected<Collection, QString> loaded) { takeRead(std::move(loaded)); });
    emit progressed(0);
    emit changed();
}

void CollectionController::takeRead(Expected<Collection, QString> loaded) {
    const Reading done = std::move(readings_.front());
    readings_.pop_front();
    if (!readings_.empty())
        readNext();
    if (!loaded) {
        emit changed();
        emit failed(loaded.error());
        return;
    }
    if (done.onOpened) {
        if (!baseOf(done.path))
            bases_.push_back({done.path});
        shown_ = done.path;
    }
    // It may have been closed meanwhile.
    if (Base* base = baseOf(done.path))
        *base = {done.path, done.encoding, *std::move(loaded), false};
    announce();
    if (done.onOpened)
        done.onOpened();
}

void CollectionController::cancelLoading() {
    files_.cancel();
    for (const Reading& reading : std::exchange(readings_, {}))
        if (!reading.onOpened)
            outdate(reading.path);
    emit changed();
}

void CollectionController::announce() {
    std::vector<GameFinder::Source> sources;
    for (const Base& base : bases_)
        if (isShown(base))
            sources.push_back({base.path, base.collection->games()});
    finder_.setSources(std::move(sources));
    emit changed();
}

QString collectionName(const QString& path) {
    return path == myGamesPath() ? CollectionController::tr("My games") : QFileInfo(path).fileName();
}

} // namespace shashki
