#pragma once

#include "bases/base_reader.h"
#include "bases/pdn_file_writer.h"

#include <mutex>

namespace shashki {

/// A PDN file whose games, readable or not, have ids. Games that are not edited keep their text exactly.
/// Any thread may call it; reads and writes take turns.
class Base {
public:
    /// Fails, or makes its changes to the games as they are in the file now. It may be called twice.
    using Edit = std::function<Expected<void, PdnFileError>(TableDraft&)>;
    using Outcome = Expected<SharedGames, PdnFileError>;

    /// Touches no file yet. Without an index, all is held in memory.
    explicit Base(QString path, std::shared_ptr<BaseIndex> index = nullptr);

    const QString& path() const { return path_; }
    /// As last recalled, read or written; null before that. It does not wait for work that is under way.
    SharedGames games() const;

    /// Takes the games from the index, without a look at the file, unless they are known already.
    SharedGames recall();
    /// Checks the games against the file's bytes, and takes in what has changed. A file that does not exist
    /// has no games, unless it has had some since this was made.
    Outcome read(const BaseOptions& options = {});
    /// Reads, edits and writes under the file's lock, and leaves it in UTF-8; one in another encoding is
    /// copied to `.bak`. A failure leaves the file as it was.
    Outcome write(const Edit& edit, const BaseOptions& options = {});

private:
    Outcome guarded(const std::function<Outcome()>& work);
    void recallOnce();
    Outcome check(const BaseOptions& options);
    Outcome takeIn(const GameTable& before, const Digest& file, Reuse reuse, const BaseOptions& options);
    Outcome change(const Edit& edit, const PdnFileLock& lock, const BaseOptions& options);
    Outcome rewrite(GameTable after, const PdnFileLock& lock, const BaseOptions& options);
    SharedGames publish(GameTable table);

    QString path_;
    std::shared_ptr<BaseIndex> index_;

    std::mutex turn_;
    bool isRecalled_ = false;
    /// Whether the games have been seen in the file, rather than only in the index.
    bool isChecked_ = false;

    mutable std::mutex gamesMutex_;
    SharedGames games_;
};

/// What to do if the file has the game already: by its tagged id, or without one by its text.
enum class IfPresent : std::uint8_t { Add, Skip };

/// Adds a game to a file, which need not exist, without an index. Only IfPresent::Skip, which is for filing
/// again after a crash, has to look at the other games.
Expected<void, PdnFileError> appendGame(const QString& path, const GameRecord& game, IfPresent ifPresent,
                                        PdnDialect dialect = PdnDialect::Standard);

} // namespace shashki
