#pragma once

#include "pdn/collected_game.h"

#include <QDateTime>

#include <stop_token>

namespace shashki {

struct CollectionOptions {
    /// Detected if not given.
    std::optional<Encoding> encoding;
    OpeningNames openingNames;
};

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
    Expected<SharedGame, PdnError> add(const GameRecord& game);
    /// Adds the game if `old` is no longer there.
    Expected<SharedGame, PdnError> replace(const SharedGame& old, const GameRecord& game);
    void remove(std::span<const SharedGame> games);

    /// Writes the file as UTF-8, first taking in the games that another program has added or removed
    /// since. A file in another encoding is copied to `.bak`. A failure leaves the file as it was.
    Expected<void, PdnFileError> save();

private:
    struct FileStamp {
        qint64 size = 0;
        QDateTime modified;

        bool operator==(const FileStamp&) const = default;
    };

    FileStamp currentStamp() const;
    Expected<void, PdnFileError> takeInChanges();

    QString path_;
    OpeningNames openingNames_;
    Encoding encoding_ = Encoding::Utf8;
    bool encodingWasGiven_ = false;
    std::vector<SharedGame> games_;
    std::vector<SharedGame> saved_;
    FileStamp stamp_;
};

/// Writes `games` as the whole of a file.
Expected<void, PdnFileError> exportGames(const QString& path, std::span<const SharedGame> games);

/// "My games", where finished games go.
QString myGamesPath();

} // namespace shashki
