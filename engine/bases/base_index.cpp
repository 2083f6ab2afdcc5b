#include "bases/base_index.h"

#include "platform/files.h"
#include "storage/user_folders.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QRandomGenerator>

#include <cstring>

namespace shashki {
namespace {

/// Goes up whenever a stored record changes, or a text is read as another game than before.
constexpr int indexFormat = 3;
/// An array is stored in pieces, so that a change near its end rewrites little. Whole records fit one.
constexpr qsizetype indexPieceBytes = 3 << 17;

static_assert(std::has_unique_object_representations_v<GameRow> && indexPieceBytes % sizeof(GameRow) == 0);
static_assert(std::has_unique_object_representations_v<GameSummary>);

template <typename Array>
QByteArrayView rawBytes(const Array& array) {
    return {reinterpret_cast<const char*>(array.data()),
            static_cast<qsizetype>(array.size() * sizeof(*array.data()))};
}

qint64 checksumOf(QByteArrayView bytes) {
    return static_cast<qint64>(Digest::of(bytes).value());
}

} // namespace

struct BaseIndex::Head {
    /// An index of another release, kind of machine or base has another.
    static qint64 signatureFor(const QString& basePath) {
        return checksumOf(QStringList{QString::number(indexFormat), QCoreApplication::applicationVersion(),
                                      QSysInfo::buildAbi(), basePath}
                              .join('\n')
                              .toUtf8());
    }

    /// After a power cut, pieces that are each sound may be of different times.
    static qint64 contentsOf(const GameTable& table, const QString& names, const std::vector<qint64>& keys) {
        return checksumOf(rawBytes(table.rows)) ^ checksumOf(rawBytes(names)) ^ checksumOf(rawBytes(keys));
    }

    qint64 signature = 0;
    qint64 contents = 0;
    Digest file;
    std::uint64_t openingsDigest = 0;
    std::uint64_t rows = 0;
    std::uint64_t letters = 0;
    std::uint64_t blocks = 0;
    std::uint64_t isEncodingChosen = 0;
    Encoding encoding = Encoding::Utf8;
};

BaseIndex::BaseIndex(QString folder, QString basePath)
    : folder_(std::move(folder)), basePath_(std::move(basePath)) {}

int BaseIndex::removeUnused(const QString& folder) {
    int removed = 0;
    const QDateTime longAgo = QDateTime::currentDateTime().addMonths(-3);
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.sqlite"}, QDir::Files)) {
        if (file.lastModified() > longAgo)
            continue;
        if (const auto lock = FileLock::acquire(toPath(file.filePath() + ".lock"))) {
            QFile::remove(file.filePath() + "-journal");
            removed += QFile::remove(file.filePath()) ? 1 : 0;
        }
    }
    return removed;
}

void BaseIndex::claimFile() {
    constexpr int mostWindows = 16;
    QDir().mkpath(folder_);
    const QString name = QString::number(Digest::of(basePath_.toUtf8()).value(), 16);
    for (int window = 1; window <= mostWindows && !lock_; ++window) {
        path_ = QStringLiteral("%1/%2-%3.sqlite").arg(folder_, name, QString::number(window));
        if (auto lock = FileLock::acquire(toPath(path_ + ".lock")))
            lock_.emplace(*std::move(lock));
    }
    // For removeUnused(). Closing a file lets go of SQLite's locks on it, so this comes first.
    if (QFile file(path_); lock_ && file.open(QIODevice::ReadWrite))
        file.setFileTime(QDateTime::currentDateTime(), QFile::FileModificationTime);
}

void BaseIndex::connect() {
    auto opened = Database::open(path_);
    const auto prepare = [&] {
        opened->runScript("PRAGMA page_size = 16384; PRAGMA auto_vacuum = FULL; PRAGMA synchronous = OFF;"
                          "CREATE TABLE IF NOT EXISTS parts (part INTEGER, number INTEGER, checksum INTEGER,"
                          " bytes BLOB, UNIQUE (part, number))");
        for (Statement keys =
                 opened->query("SELECT number FROM parts WHERE part = ?", static_cast<qint64>(Part::Texts));
             keys.next();)
            blocks_.try_emplace(keys.number(0));
    };
    if (opened && opened->read(prepare))
        database_ = *std::move(opened);
}

void BaseIndex::recreate() {
    database_.reset();
    blocks_.clear();
    isDamaged_ = false;
    if (!lock_)
        return;
    std::ignore = removeFile(toPath(path_ + "-journal"));
    std::ignore = removeFile(toPath(path_));
    connect();
}

void BaseIndex::clear() {
    const std::scoped_lock guard(mutex_);
    recreate();
}

void BaseIndex::put(Part part, qint64 number, QByteArrayView bytes) {
    database_->run("REPLACE INTO parts VALUES (?, ?, ?, ?)", static_cast<qint64>(part), number,
                   checksumOf(bytes), bytes);
}

void BaseIndex::putChanged(Part part, QByteArrayView bytes) {
    qint64 number = 0;
    for (qsizetype start = 0; start < bytes.size(); start += indexPieceBytes, ++number) {
        const QByteArrayView piece = bytes.sliced(start, std::min(indexPieceBytes, bytes.size() - start));
        if (!database_
                 ->query("SELECT 1 FROM parts WHERE part = ? AND number = ? AND checksum = ?",
                         static_cast<qint64>(part), number, checksumOf(piece))
                 .next())
            put(part, number, piece);
    }
    database_->run("DELETE FROM parts WHERE part = ? AND number >= ?", static_cast<qint64>(part), number);
}

/// Adds a piece to the end of `array`, unless it is missing or damaged.
template <typename Array>
bool BaseIndex::get(Part part, qint64 number, Array& array) {
    Statement found = database_->query("SELECT checksum, bytes FROM parts WHERE part = ? AND number = ?",
                                       static_cast<qint64>(part), number);
    const QByteArrayView bytes = found.next() ? found.bytes(1) : QByteArrayView();
    constexpr qsizetype itemBytes = sizeof(*array.data());
    if (bytes.empty() || bytes.size() % itemBytes != 0 || found.number(0) != checksumOf(bytes))
        return false;
    const auto known = array.size();
    array.resize(known + bytes.size() / itemBytes);
    std::memcpy(static_cast<void*>(array.data() + known), bytes.data(), bytes.size());
    return true;
}

template <typename Array>
bool BaseIndex::getAll(Part part, std::size_t size, Array& array) {
    array.reserve(static_cast<decltype(array.size())>(size));
    for (qint64 number = 0; std::cmp_less(array.size(), size); ++number)
        if (!get(part, number, array))
            return false;
    return true;
}

std::optional<GameTable> BaseIndex::recall() {
    const std::scoped_lock guard(mutex_);
    if (!lock_)
        claimFile();
    if (lock_ && !database_)
        connect();
    std::optional<GameTable> table;
    if (database_ && !isDamaged_ && database_->read([&] { table = load(); }) && table)
        return table;
    recreate();
    return std::nullopt;
}

std::optional<GameTable> BaseIndex::load() {
    std::vector<Head> heads;
    if (!get(Part::Head, 0, heads) || heads.front().signature != Head::signatureFor(basePath_))
        return std::nullopt;
    const Head& head = heads.front();
    GameTable table{basePath_, head.file, head.encoding, head.isEncodingChosen != 0, head.openingsDigest};
    QString names;
    std::vector<qint64> keys;
    if (!getAll(Part::Rows, head.rows, table.rows) || !getAll(Part::Names, head.letters, names) ||
        !getAll(Part::BlockKeys, head.blocks, keys) || head.contents != Head::contentsOf(table, names, keys))
        return std::nullopt;
    table.names = NameTable(std::move(names));
    for (const qint64 key : keys) {
        table.blocks.push_back(key == 0 ? nullptr : loadBlock(key));
        if (key != 0 && !table.blocks.back())
            return std::nullopt;
    }
    return table;
}

SharedBlock BaseIndex::loadBlock(qint64 key) {
    if (SharedBlock held = blocks_[key].lock())
        return held;
    GameBlock block{.index = shared_from_this(), .key = key};
    if (!get(Part::Summaries, key, block.games))
        return nullptr;
    SharedBlock shared = std::make_shared<const GameBlock>(std::move(block));
    blocks_[key] = shared;
    return shared;
}

SharedBlock BaseIndex::add(GameBlock block) {
    const std::scoped_lock guard(mutex_);
    // Keys rise, so that the blocks are read in the order of the file, and begin anew at no old one.
    const qint64 key =
        (blocks_.empty() ? QRandomGenerator::global()->generate() : blocks_.rbegin()->first) + 1;
    const auto store = [&] {
        put(Part::Summaries, key, rawBytes(block.games));
        put(Part::Lines, key, block.packedLines);
        put(Part::Texts, key, block.packedTexts);
    };
    const auto shared = std::make_shared<GameBlock>();
    if (database_ && database_->write(store)) {
        block.packedLines = {};
        block.packedTexts = {};
        block.index = shared_from_this();
        block.key = key;
        blocks_[key] = shared;
    }
    *shared = std::move(block);
    return shared;
}

void BaseIndex::keep(const GameTable& table) {
    const std::scoped_lock guard(mutex_);
    std::vector<qint64> keys;
    for (const SharedBlock& block : table.blocks) {
        if (block && !block->index)
            return;
        keys.push_back(block ? block->key : 0);
    }
    const QString& names = table.names.text();
    const std::array head{Head{Head::signatureFor(basePath_), Head::contentsOf(table, names, keys),
                               table.file, table.openingsDigest, table.rows.size(),
                               static_cast<std::uint64_t>(names.size()), keys.size(), table.isEncodingChosen,
                               table.encoding}};
    std::vector<qint64> unused;
    for (const auto& [key, block] : blocks_)
        if (block.expired())
            unused.push_back(key);
    const auto store = [&] {
        putChanged(Part::Rows, rawBytes(table.rows));
        putChanged(Part::Names, rawBytes(names));
        putChanged(Part::BlockKeys, rawBytes(keys));
        put(Part::Head, 0, rawBytes(head));
        for (const qint64 key : unused)
            for (const Part part : {Part::Summaries, Part::Lines, Part::Texts})
                database_->run("DELETE FROM parts WHERE part = ? AND number = ?", static_cast<qint64>(part),
                               key);
    };
    if (database_ && database_->write(store))
        for (const qint64 key : unused)
            blocks_.erase(key);
}

QByteArray BaseIndex::fetch(Part part, qint64 key) {
    const std::scoped_lock guard(mutex_);
    QByteArray bytes;
    if (!database_ || !database_->read([&] { get(part, key, bytes); }) || bytes.isEmpty())
        isDamaged_ = isDamaged_ || blocks_.contains(key);
    return bytes;
}

} // namespace shashki
