#include "bases/base.h"

#include "bases/base_index.h"
#include "storage/user_folders.h"

#include <QDir>

namespace shashki {
namespace {

/// Also sets each row's line, if `rows` is given.
Expected<void, PdnFileError> addAllTo(PdnFileWriter& writer, const GameTable& games,
                                      std::vector<GameRow>* rows = nullptr) {
    GameTexts texts;
    for (int row = 0; row < games.size() && writer.status(); ++row) {
        const auto text = texts.of(games[row]);
        if (!text)
            return text.error();
        if (rows)
            (*rows)[row].line = writer.nextLine();
        writer.add(*text, games[row].summary().isReadable());
    }
    return writer.status();
}

/// A search could not say that it has missed games whose lines an index has lost.
bool hasAllLines(const GameTable& games) {
    return std::ranges::all_of(games.blocks,
                               [](const SharedBlock& block) { return !block || !block->lines().isEmpty(); });
}

/// Whether `part` is what is left of `game` when its end is torn off, perhaps within a letter.
bool isTornFrom(const BaseGame& part, const BaseGame& game) {
    const auto whole = game.text();
    const auto rest = part.text();
    if (!whole || !rest || *whole == *rest)
        return false;
    QString left = QString::fromStdString(*rest);
    left.chop(left.endsWith("\n*") ? 2 : 0);
    // What half a letter is read as depends on the encoding that it suggests.
    while (!left.isEmpty() && left.back().unicode() >= 0x80)
        left.chop(1);
    return QString::fromStdString(*whole).startsWith(left);
}

/// Whether the last game of `before` is torn or gone, whatever has been added since. Between two runs a file
/// is often replaced on purpose, so one that was not `isWatched` also has to begin as it did.
bool hasLostEnd(const GameTable& before, const GameTable& after, bool isWatched) {
    if (const std::optional<int> last = after.rowOf(before.rows.back().id))
        return isTornFrom(after[*last], before[before.size() - 1]);
    return isWatched || after.size() == 0 || after.rowOf(before.rows.front().id) ||
           isTornFrom(after[0], before[0]) || isTornFrom(before[0], after[0]);
}

/// Beside the file, or where that cannot be written to, in the data folder. Gives the copy's path.
Expected<QString, PdnFileError> keepCopyOf(const GameTable& games) {
    const auto writeBeside = [&](const QString& path) -> Expected<QString, PdnFileError> {
        QString copy = backupPathFor(path);
        PdnFileWriter writer(copy);
        const auto added = addAllTo(writer, games);
        if (const auto written = added ? writer.commit(PdnFileWriter::Copy::IfChanged) : added.error();
            !written)
            return written.error();
        return copy;
    };
    auto copy = writeBeside(games.path);
    return copy ? copy : writeBeside(QDir(dataFolder()).filePath(QFileInfo(games.path).fileName()));
}

/// The texts that `after` has at the end of `before`, if they can simply be put at the end of the file.
std::optional<std::string> appendedText(const GameTable& before, const GameTable& after) {
    if (after.size() <= before.size() || before.encoding != Encoding::Utf8 ||
        !std::equal(before.rows.begin(), before.rows.end(), after.rows.begin()) ||
        (before.size() > 0 && !QFile::exists(before.path)))
        return std::nullopt;
    GameTexts texts;
    std::string all;
    for (int row = before.size(); row < after.size(); ++row) {
        const auto text = texts.of(after[row]);
        if (!text || !after[row].summary().isReadable() || all.size() + text->size() > maxGameBytes ||
            !(all.empty() ? canAppend(before.path, *text) : text->starts_with('[')))
            return std::nullopt;
        all.append(all.empty() ? "" : "\n\n").append(*text);
    }
    return before.file.size + std::ssize(all) + 4 <= maxPdnFileBytes ? std::optional(all) : std::nullopt;
}

Expected<bool, PdnFileError> fileContains(const QString& path, const QByteArray& wanted) {
    bool isFound = false;
    QByteArray window;
    const auto look = [&](const QByteArray& piece) {
        window = window.right(wanted.size()) + piece;
        isFound = window.contains(wanted);
        return !isFound;
    };
    if (const auto read = QFileInfo(path).isFile() ? readPieces(path, look) : Expected<void, QString>();
        !read)
        return PdnFileError{PdnFileError::Reason::CannotRead, path, read.error()};
    return isFound;
}

} // namespace

Base::Base(QString path, std::shared_ptr<BaseIndex> index)
    : path_(std::move(path)), index_(std::move(index)) {}

SharedGames Base::games() const {
    const std::scoped_lock guard(gamesMutex_);
    return games_;
}

SharedGames Base::publish(GameTable table) {
    SharedGames games = std::make_shared<const GameTable>(std::move(table));
    SharedGames old;
    {
        const std::scoped_lock guard(gamesMutex_);
        old = std::exchange(games_, games);
    }
    if (index_ && isChecked_)
        index_->keep(*games);
    return games;
}

Base::Outcome Base::guarded(const std::function<Outcome()>& work) {
    const std::scoped_lock guard(turn_);
    try {
        recallOnce();
        Outcome outcome = work();
        // The second time, the index is built again first.
        return outcome || outcome.error().reason != PdnFileError::Reason::IndexDamaged ? outcome : work();
    } catch (const std::bad_alloc&) {
        return PdnFileError{PdnFileError::Reason::OutOfMemory, path_};
    }
}

void Base::recallOnce() {
    if (index_ && !std::exchange(isRecalled_, true))
        if (std::optional<GameTable> table = index_->recall())
            publish(*std::move(table));
}

SharedGames Base::recall() {
    const Outcome recalled = guarded([this] { return games(); });
    return recalled ? *recalled : nullptr;
}

Base::Outcome Base::read(const BaseOptions& options) {
    return guarded([&] {
        PdnFileLock::recover(path_);
        return check(options);
    });
}

Base::Outcome Base::check(const BaseOptions& options) {
    SharedGames known = games();
    const GameTable none{.path = path_};
    const GameTable& before = known ? *known : none;
    if (!QFile::exists(path_))
        return isChecked_ ? known : publish(none);
    if (QFileInfo(path_).size() > maxPdnFileBytes)
        return PdnFileError{PdnFileError::Reason::TooLarge, path_};

    Digest file = Digest::ofFile(path_, std::max<qint64>(0, before.file.size));
    const bool beginsAsBefore = known && file == before.file && QFileInfo(path_).isFile();
    file.addRestOf(path_);
    if (index_ && (index_->isDamaged() || (!isChecked_ && !hasAllLines(before)))) {
        index_->clear();
        auto rebuilt = takeIn(before, file, Reuse::OnlyIds, options);
        if (!rebuilt)
            index_->markDamaged();
        return rebuilt;
    }
    if (!beginsAsBefore || file != before.file || file.size == 0 ||
        (options.isEncodingForced && options.encoding != before.encoding))
        return takeIn(before, file, beginsAsBefore ? Reuse::AllGames : Reuse::KnownGames, options);
    isChecked_ = true;
    if (options.openings && options.openings->digest() != before.openingsDigest)
        return publish(TableDraft(before, index_.get()).finish(options.openings.get()));
    return known;
}

Base::Outcome Base::takeIn(const GameTable& before, const Digest& file, Reuse reuse,
                           const BaseOptions& options) {
    auto after = readTable(before, file, reuse, index_.get(), options);
    if (!after)
        return after.error();
    if (reuse == Reuse::KnownGames && before.size() > 0 && hasLostEnd(before, *after, isChecked_)) {
        const auto copy = keepCopyOf(before);
        if (!copy)
            return copy.error();
        if (options.onCutShort)
            options.onCutShort(*copy, before.size());
    }
    isChecked_ = true;
    return publish(*std::move(after));
}

Base::Outcome Base::write(const Edit& edit, const BaseOptions& options) {
    return guarded([&]() -> Outcome {
        // Indexing may take longer than another writer waits for the lock.
        if (!games() && QFileInfo(path_).isFile())
            if (Outcome indexed = check(options); !indexed)
                return indexed;
        const auto lock = lockToWrite(path_);
        return lock ? change(edit, *lock, options) : lock.error();
    });
}

Base::Outcome Base::change(const Edit& edit, const PdnFileLock& lock, const BaseOptions& options) {
    if (QFileInfo(path_).isDir())
        return cannotWrite(path_, std::make_error_code(std::errc::is_a_directory));
    Outcome checked = check(options);
    if (!checked)
        return checked;
    const GameTable& before = **checked;
    TableDraft draft(before, index_.get());
    if (const auto edited = edit(draft); !edited)
        return edited.error();
    if (draft.size() > maxGamesInBase)
        return PdnFileError{PdnFileError::Reason::TooManyGames, path_};
    GameTable after = draft.finish(options.openings.get());
    if (after.rows == before.rows)
        return checked;
    const std::optional<std::string> text = appendedText(before, after);
    if (!text)
        return rewrite(std::move(after), lock, options);

    after = {};
    const QByteArray bytes = appendixFor(path_, *text);
    if (const auto appended = lock.append(bytes); !appended)
        return appended.error();
    Digest file = before.file;
    file.add(bytes);
    return takeIn(before, file, Reuse::AllGames, {.openings = options.openings});
}

Base::Outcome Base::rewrite(GameTable after, const PdnFileLock& lock, const BaseOptions& options) {
    PdnFileWriter writer(path_, &lock, after.file);
    using Copy = PdnFileWriter::Copy;
    const auto added = addAllTo(writer, after, &after.rows);
    const auto written =
        added ? writer.commit(after.encoding == Encoding::Utf8 ? Copy::IfChanged : Copy::Always)
              : added.error();
    if (!written)
        return written.error();
    if (after.encoding != Encoding::Utf8 && !written->isEmpty() && options.onRecoded)
        options.onRecoded(*written);
    after.file = writer.written();
    after.encoding = Encoding::Utf8;
    after.isEncodingChosen = false;
    isChecked_ = true;
    if (writer.hasAlteredGames())
        if (auto reread =
                readTable(after, after.file, Reuse::KnownGames, index_.get(), {.openings = options.openings}))
            after = *std::move(reread);
    return publish(std::move(after));
}

Expected<void, PdnFileError> appendGame(const QString& path, const GameRecord& game, IfPresent ifPresent,
                                        PdnDialect dialect) {
    const auto text = textForFile(path, game, dialect);
    if (!text)
        return text.error();
    const auto unlessPresent = [&](const std::function<Expected<void, PdnFileError>()>& add) {
        const GameId id = taggedId(game.tags);
        const QByteArray mark = id == GameId::None ? QByteArray::fromStdString(*text) : idTagText(id);
        const auto isPresent = ifPresent == IfPresent::Skip ? fileContains(path, mark) : false;
        if (!isPresent)
            return Expected<void, PdnFileError>(isPresent.error());
        return *isPresent ? Expected<void, PdnFileError>() : add();
    };
    {
        const auto lock = lockToWrite(path);
        if (!lock)
            return lock.error();
        if (canAppend(path, *text))
            return unlessPresent([&] { return lock->append(appendixFor(path, *text)); });
    }
    const Base::Outcome written = Base(path).write([&](TableDraft& draft) {
        return unlessPresent([&] {
            draft.add(*text);
            return Expected<void, PdnFileError>();
        });
    });
    return written ? Expected<void, PdnFileError>() : written.error();
}

} // namespace shashki
