#pragma once

#include "bases/game_table.h"
#include "platform/file_lock.h"
#include "storage/database.h"

#include <atomic>
#include <map>
#include <mutex>

namespace shashki {

/// Keeps a base's table between runs, and the texts and moves of its games out of memory, in a SQLite file.
/// Nothing depends on its success: what it cannot keep stays in memory, and what it has lost is read again.
/// One window has the file to itself, and a second takes another. Any thread may call it.
class BaseIndex : public std::enable_shared_from_this<BaseIndex> {
public:
    enum class Part : std::uint8_t { Head, Rows, Names, BlockKeys, Summaries, Lines, Texts };

    /// Touches no file yet.
    BaseIndex(QString folder, QString basePath);

    /// Deletes the indexes in `folder` that have not been used for months, and counts them.
    static int removeUnused(const QString& folder);

    /// The table that was last kept. If it is missing, damaged or another release's, the index is emptied.
    std::optional<GameTable> recall();
    /// Takes over the block's lines and texts, if it can.
    SharedBlock add(GameBlock block);
    /// Makes it the table to be recalled, and drops the blocks that nobody holds any more.
    void keep(const GameTable& table);

    /// Of a block. Empty if it cannot be read, and the index then counts as damaged.
    QByteArray fetch(Part part, qint64 key);
    void markDamaged() { isDamaged_ = true; }
    bool isDamaged() const { return isDamaged_; }
    /// Begins afresh. The blocks so far lose their texts.
    void clear();

private:
    struct Head;

    void claimFile();
    void connect();
    void recreate();
    std::optional<GameTable> load();
    SharedBlock loadBlock(qint64 key);
    void put(Part part, qint64 number, QByteArrayView bytes);
    void putChanged(Part part, QByteArrayView bytes);
    template <typename Array>
    bool get(Part part, qint64 number, Array& array);
    template <typename Array>
    bool getAll(Part part, std::size_t size, Array& array);

    QString folder_;
    QString basePath_;
    std::atomic<bool> isDamaged_ = false;

    std::mutex mutex_;
    QString path_;
    std::optional<FileLock> lock_;
    std::optional<Database> database_;
    /// All that the file has, by their keys.
    std::map<qint64, std::weak_ptr<const GameBlock>> blocks_;
};

} // namespace shashki
