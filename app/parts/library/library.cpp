// The open bases of the Library, and their reading.

#include "library/library.h"

#include "bases/base_index.h"
#include "book/named_positions.h"
#include "platform/free_memory.h"

#include <QDir>

namespace shashki {
namespace {

constexpr JsonSetting encodingsSetting{"encodings"};

/// A file keeps it when it is moved or restored, and loses it when it is rewritten as UTF-8.
QString encodingKeyOf(const QString& path) {
    const QFileInfo file(path);
    return file.fileName() + '/' + QString::number(file.size());
}

std::optional<Encoding> encodingIn(const QJsonValue& choices, const QString& path) {
    const QJsonValue name = choices[encodingKeyOf(path)];
    return name.isString() ? encodingFromName(name.toString()) : std::nullopt;
}

QString indexFolder() {
    return dataFolder() + "/index";
}

bool isWithinReach(const QString& path) {
    return path == myGamesPath() || QFile::exists(path);
}

} // namespace

Library::Library(Notices& notices, Settings& settings, const BookShelf& shelf)
    : notices_(notices), settings_(settings) {
    connect(&shelf, &BookShelf::changed, this, [this, &shelf] {
        if (std::exchange(ownBook_, shelf.books().own) != shelf.books().own)
            renameOpenings();
    });
    returnLargeBlocksAtOnce();
    tidying_.setSingleShot(true);
    tidying_.setInterval(std::chrono::seconds(1));
    connect(&tidying_, &QTimer::timeout, this, &Library::tidy);
    reads_.queue([folder = indexFolder()](const Task& /*task*/) { return BaseIndex::removeUnused(folder); },
                 [](int /*removed*/) {});
}

Library::OpenBase* Library::openBase(const QString& path) {
    const auto found = std::ranges::find(bases_, path, &OpenBase::path);
    return found == bases_.end() ? nullptr : &*found;
}

SharedGames Library::gamesOf(const QString& path) const {
    const auto found = std::ranges::find(bases_, path, &OpenBase::path);
    return found == bases_.end() ? nullptr : found->games;
}

QStringList Library::targets() const {
    QStringList paths{myGamesPath()};
    for (const OpenBase& base : bases_)
        paths << base.path;
    paths.removeDuplicates();
    return paths;
}

std::optional<Encoding> Library::chosenEncoding(const QString& path) const {
    const auto open = std::ranges::find(bases_, path, &OpenBase::path);
    return open != bases_.end() && open->encoding ? open->encoding
                                                  : encodingIn(settings_.get(encodingsSetting), path);
}

void Library::chooseEncoding(const QString& path, Encoding encoding) {
    QJsonObject choices = settings_.get(encodingsSetting).toObject();
    choices[encodingKeyOf(path)] = encoding.name();
    settings_.set(encodingsSetting, choices);
    if (openBase(path))
        enqueue({path, encoding});
}

std::shared_ptr<Base> Library::baseFor(const QString& path) {
    std::shared_ptr<Base> base = basesInUse_[path].lock();
    if (base)
        return base;
    std::shared_ptr<BaseIndex> index = indexes_[path].lock();
    if (!index)
        indexes_[path] = index = std::make_shared<BaseIndex>(indexFolder(), path);
    basesInUse_[path] = base = std::make_shared<Base>(path, index);
    return base;
}

std::function<BaseOptions()> Library::optionsFor(const QString& path, bool namesOpenings) {
    const OpenBase* open = openBase(path);
    return [this, path, namesOpenings, own = ownBook_, choices = settings_.get(encodingsSetting),
            encoding = open ? open->encoding : std::nullopt] {
        const auto onCutShort = [this, path](const QString& copy, int games) {
            QMetaObject::invokeMethod(this, [=, this] { tellCutShort(path, copy, games); });
        };
        const auto onRecoded = [this, path](const QString& copy) {
            QMetaObject::invokeMethod(this, [=, this] {
                notices_.post({tr("“%1” is now in UTF-8. The file as it was is kept as %2.")
                                   .arg(baseName(path), QDir::toNativeSeparators(copy))});
            });
        };
        const std::optional<Encoding> ofFile = encoding ? std::nullopt : encodingIn(choices, path);
        return BaseOptions{.encoding = encoding ? encoding : ofFile,
                           .isEncodingForced = ofFile.has_value(),
                           .openings =
                               namesOpenings ? std::make_shared<OpeningNames>(namedPositions(own)) : nullptr,
                           .onCutShort = onCutShort,
                           .onRecoded = onRecoded};
    };
}

void Library::tellCutShort(const QString& path, const QString& copy, int games) {
    const Notice notice{
        .text =
            tr("“%1” has lost its end since it was last read. The %Ln game(s) that it had are kept in %2.",
               nullptr, games)
                .arg(baseName(path), QDir::toNativeSeparators(copy)),
        .kind = Notice::Kind::Problem,
        .offer = tr("Open the copy"),
        .onAccepted = [this, copy] { open(copy); }};
    // After the answer of a write that has found this out, whose "saved" would cover it.
    writes_.queue([](const Task& /*task*/) { return true; },
                  [this, notice](bool /*isDue*/) { notices_.post(notice); });
}

void Library::open(const QString& path, std::optional<Encoding> encoding,
                   const std::function<void(const SharedGames&)>& onOpened) {
    // A file has many names: through links, and on Windows in either case.
    const QFileInfo file(path);
    const auto known =
        std::ranges::find(bases_, file, [](const OpenBase& base) { return QFileInfo(base.path); });
    enqueue({file.exists() && known != bases_.end() ? known->path : file.absoluteFilePath(), encoding,
             onOpened ? onOpened : [](const SharedGames& /*games*/) {}});
}

void Library::close(const QString& path) {
    const QString closed = path;
    std::erase_if(bases_, [&](const OpenBase& base) { return base.path == closed; });
    if (loadingPath() == closed) {
        reads_.cancel();
        readings_.pop_front();
        readNext();
    }
    collator_.cancel();
    tidying_.start();
    emit changed();
}

void Library::restore(std::vector<OpenBase> bases) {
    bases_ = std::move(bases);
    for (OpenBase& open : bases_)
        open.base = baseFor(open.path);
    emit changed();
}

void Library::setInSight(bool inSight) {
    isInSight_ = inSight;
    if (inSight)
        readDue();
}

void Library::outdate(const QString& path) {
    if (OpenBase* open = openBase(path))
        open->isDue = true;
    else if (loadingPath() == path)
        enqueue({path});
    setInSight(isInSight_);
}

void Library::renameOpenings() {
    for (OpenBase& open : bases_)
        open.isDue = true;
    setInSight(isInSight_);
}

void Library::readDue() {
    std::vector<Reading> due;
    for (OpenBase& open : bases_) {
        const qint64 size = QFileInfo(open.path).size();
        const bool hasOtherSize = open.games && size != open.games->file.size && size != open.triedSize &&
                                  std::ranges::count(readings_, open.path, &Reading::path) == 0;
        if (!(open.isDue || hasOtherSize) || !isWithinReach(open.path))
            continue;
        open.isDue = false;
        open.triedSize = size;
        due.push_back({open.path});
        // Every list is shown before any file is checked.
        if (!open.games && QFile::exists(open.path))
            reads_.queue([base = open.base](const Task& /*task*/) { return base->recall() != nullptr; },
                         [this, path = open.path](bool /*isKnown*/) { takeGames(path); });
    }
    for (Reading& reading : due)
        enqueue(std::move(reading));
}

void Library::enqueue(Reading reading) {
    reading.base = baseFor(reading.path);
    readings_.push_back(std::move(reading));
    if (readings_.size() == 1)
        readNext();
}

void Library::readNext() {
    if (readings_.empty())
        return;
    const Reading& next = readings_.front();
    const auto job = [this, base = next.base, chosen = next.encoding,
                      makeOptions = optionsFor(next.path, true)](const Task& task) -> Base::Outcome {
        if (!isWithinReach(base->path()))
            return PdnFileError{PdnFileError::Reason::CannotRead, base->path(), qt_error_string(ENOENT)};
        const bool isKnown = QFile::exists(base->path()) && base->recall();
        if (isKnown)
            task.post([this] { list(readings_.front()); });
        BaseOptions options = makeOptions();
        options.encoding = chosen ? chosen : options.encoding;
        options.isEncodingForced |= chosen || (options.encoding && !isKnown);
        options.stop = task.stop;
        options.onProgress = [&](double share) { task.post([this, share] { emit progressed(share); }); };
        return base->read(options);
    };
    reads_.replace(job, [this](const Base::Outcome& games) { takeRead(games); });
    emit progressed(0);
    emit changed();
}

void Library::list(const Reading& reading) {
    const QString path = reading.path;
    const bool isAskedFor = static_cast<bool>(reading.onOpened);
    if (isAskedFor && !openBase(path))
        bases_.push_back({.path = path, .isDue = false, .base = reading.base});
    takeGames(path);
    if (isAskedFor)
        emit opened(path);
}

void Library::takeRead(const Base::Outcome& games) {
    const Reading done = std::move(readings_.front());
    readings_.pop_front();
    readNext();
    if (games)
        list(done);
    tidying_.start();
    emit changed();
    if (!games)
        notices_.postProblem(describe(games.error()));
    else if (done.onOpened)
        done.onOpened(*games);
}

void Library::takeGames(const QString& path) {
    OpenBase* open = openBase(path);
    const SharedGames games = open ? open->base->games() : nullptr;
    if (!games || games == open->games)
        return;
    open->encoding = games->isEncodingChosen ? std::optional(games->encoding) : std::nullopt;
    const SharedGames before = std::exchange(open->games, games);
    emit gamesChanged(before, games);
    emit changed();
    tidying_.start();
}

void Library::tidy() {
    returnFreeMemory();
    std::vector<NameTable> names;
    for (const OpenBase& each : bases_)
        if (each.games)
            names.push_back(each.games->names);
    collator_.replace(
        [names](const Task& task) {
            for (const NameTable& each : names)
                each.collated(task.stop);
            return true;
        },
        [](bool /*isDone*/) {});
}

void Library::cancelLoading() {
    reads_.cancel();
    for (const Reading& reading : std::exchange(readings_, {}))
        if (OpenBase* open = openBase(reading.path))
            open->isDue = true;
    tidying_.start();
    emit changed();
}

QString baseName(const QString& path) {
    return path == myGamesPath() ? Library::tr("My games") : QFileInfo(path).fileName();
}

} // namespace shashki
