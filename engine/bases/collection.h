#pragma once

#include "bases/collected_game.h"
#include "bases/pdn_file_writer.h"

#include <stop_token>

namespace shashki {

struct CollectionOptions {
    /// Detected if not given.
    std::optional<Encoding> encoding;
    OpeningNames openingNames;
};

/// What to do if the file has a game of the very same text.
enum class IfPresent : std::uint8_t { Add, Skip };

/// The games of one PDN file, readable or not. Games that are not edited keep their text exactly.
/// A copy shares the games, so it is cheap to hand one to another thread.
class Collection {
public:
    using Progress = std::function<void(double)>;

    /// Empty, for a file that need not exist. Games that it does have are taken in by save().
    explicit Collection(QString path = {}, OpeningNames openingNames = {});

    static Expected<Collection, PdnFileError> load(const QString& path, const CollectionOptions& options = {},
                                                   const std::stop_token& stop = {},
                                                   const Progress& onProgress = {});

    const QString& path() const { return path_; }
    Encoding encoding() const { return encoding_; }
    const std::vector<SharedGame>& games() const { return games_; }
    int unreadableCount() const;
    /// Whether it differs from the file as last read or written.
    bool isModified() const { return games_ != saved_; }

    /// Refuses a game that could not be read back, as it is past the limits.
    Expected<SharedGame, PdnError> add(const GameRecord& game, PdnDialect dialect = PdnDialect::Standard);
    /// Adds the game if `old` is no longer there.
    Expected<SharedGame, PdnError> replace(const SharedGame& old, const GameRecord& game,
                                           PdnDialect dialect = PdnDialect::Standard);
    /// Adds those of another collection that are not doubles of a game here, or of each other, as they are.
    /// Returns how many that were.
    int addWithoutDoubles(std::span<const SharedGame> games);
    void remove(std::span<const SharedGame> games);
    /// Makes two games change places.
    void exchange(std::size_t one, std::size_t other);

    /// Makes the edits in the file as it is now, whatever another program has done to it, and leaves it in
    /// UTF-8. One in another encoding is copied to `.bak`. A failure leaves the file as it was. Games
    /// that were only added are put at its end, in a time that does not depend on its size.
    Expected<void, PdnFileError> save();

private:
    friend Expected<std::string, PdnFileError> appendGame(const QString& path, const GameRecord& game,
                                                          IfPresent ifPresent, PdnDialect dialect);

    Expected<void, PdnFileError> append(const PdnFileLock& lock);
    Expected<void, PdnFileError> rewrite(const PdnFileLock& lock);
    Expected<void, PdnFileError> takeInChanges();

    QString path_;
    OpeningNames openingNames_;
    Encoding encoding_ = Encoding::Utf8;
    bool encodingWasGiven_ = false;
    std::vector<SharedGame> games_;
    std::vector<SharedGame> saved_;
    /// Of the file that `saved_` stands for.
    FileDigest digest_;
};

/// Adds a game to a file, which need not exist, as save() would, and gives its text as stored. Only
/// IfPresent::Skip, which is for filing again after a crash, has to read the other games.
Expected<std::string, PdnFileError> appendGame(const QString& path, const GameRecord& game,
                                               IfPresent ifPresent,
                                               PdnDialect dialect = PdnDialect::Standard);

/// Writes `games` as the whole of a file: as they are, or those that can be read anew in `dialect`.
Expected<void, PdnFileError> exportGames(const QString& path, std::span<const SharedGame> games,
                                         std::optional<PdnDialect> dialect = {});

} // namespace shashki
