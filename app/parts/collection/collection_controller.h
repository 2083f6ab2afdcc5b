#pragma once

#include "bases/collection.h"
#include "collection/game_finder.h"
#include "collection/game_origin.h"

#include <deque>

namespace shashki {

/// The bases of games that are open. Files are read and written off the GUI thread. An edit is written at
/// once, and takes effect only if that succeeds, so there is never anything unsaved here.
class CollectionController : public QObject {
    Q_OBJECT

public:
    struct Base {
        QString path;
        /// As the user has chosen it.
        std::optional<Encoding> encoding;
        /// Nothing until it has been read.
        std::optional<Collection> collection;
        /// It waits for readDue(): it is from the last run, is out of reach, or has grown.
        bool isDue = true;
    };

    /// What store() does where the game is no longer in its file.
    enum class IfGone : std::uint8_t { Add, Skip };
    using OnStored = std::function<void(const Expected<GameOrigin, QString>&)>;

    /// For the collections opened from now on.
    void setOpeningNames(OpeningNames names) { openingNames_ = std::move(names); }
    /// For the games stored or exported from now on.
    void setDialect(PdnDialect dialect) { dialect_ = dialect; }

    /// Reads a file, again if it is open. Then it is the base that is shown, and `onOpened` is called.
    void open(const QString& path, std::optional<Encoding> encoding = {},
              const std::function<void()>& onOpened = {});
    void close(const QString& path);
    /// Takes bases that have not been read.
    void restore(std::vector<Base> bases, const QString& shown);
    /// Makes the base of that file due, if it is open.
    void outdate(const QString& path);
    void readDue();
    void cancelLoading();
    /// Empty unless a file is being read.
    QString loadingPath() const { return readings_.empty() ? QString() : readings_.front().path; }

    const std::vector<Base>& bases() const { return bases_; }
    /// The files that are offered for a game to go into: "My games", and then the bases.
    QStringList targets() const;
    /// Null unless that file is open and has been read.
    const Collection* collectionOf(const QString& path) const;
    /// With an empty path, the games of all bases are searched together.
    void show(const QString& path);
    const QString& shownPath() const { return shown_; }
    /// Of those that are shown.
    int gameCount() const;
    int unreadableCount() const;
    GameFinder& finder() { return finder_; }

    /// Writes `game` in the place of `origin`, in any file. `onDone` gets where it now is: nowhere, if it
    /// was skipped.
    void store(const GameOrigin& origin, const GameRecord& game, IfGone ifGone, const OnStored& onDone);
    /// Adds games to any file, but for the doubles.
    void copyTo(const QString& path, const std::vector<SharedGame>& games);
    void remove(const QString& path, const std::vector<SharedGame>& games);
    void exportTo(const QString& path, const std::vector<SharedGame>& games, bool forLidraughts = false);

signals:
    /// bases(), shownPath() or loadingPath() has changed.
    void changed();
    void progressed(double share);
    /// Both in plain, translated text.
    void succeeded(const QString& what);
    void failed(const QString& why);

private:
    struct Reading {
        QString path;
        std::optional<Encoding> encoding;
        /// Set if the user has asked for the file.
        std::function<void()> onOpened;
    };

    Base* baseOf(const QString& path);
    std::optional<Collection> copyOf(const QString& path) const;
    std::optional<Encoding> chosenEncoding(const QString& path) const;
    bool isShown(const Base& base) const {
        return base.collection && (shown_.isEmpty() || base.path == shown_);
    }
    void read(Reading reading);
    void readNext();
    void takeRead(Expected<Collection, QString> loaded);
    /// A write has left the file as `collection`, or with nothing in some state that has not been read.
    void takeWritten(const QString& path, std::optional<Collection> collection);
    void announce();

    OpeningNames openingNames_;
    PdnDialect dialect_ = PdnDialect::Standard;
    std::vector<Base> bases_;
    QString shown_;
    /// The first is under way.
    std::deque<Reading> readings_;

    GameFinder finder_;
    Worker files_;
};

/// A file's name as the user knows it.
QString collectionName(const QString& path);

} // namespace shashki
