#pragma once

#include "bases/base.h"
#include "bases/game_search.h"
#include "library/book_shelf.h"
#include "state/settings.h"

#include <QTimer>

#include <deque>
#include <map>

namespace shashki {

/// Owns the bases that are open, and the one queue through which the window writes games, to any file. An
/// edit takes effect only if its write succeeds, so there is never anything unsaved here. Nothing is
/// answered to an `owner` that has gone.
class Library : public QObject {
    Q_OBJECT

public:
    struct OpenBase {
        QString path;
        /// As the user has chosen it.
        std::optional<Encoding> encoding;
        /// Null until they are known.
        SharedGames games;
        /// It waits to be checked against its file: it is from the last run, is out of reach, or has grown.
        bool isDue = true;
        std::shared_ptr<Base> base;
        /// Of the file when readDue() last took it up, so that one that cannot be read is not tried over and
        /// over.
        qint64 triedSize = -1;
    };

    struct Saving {
        /// The last two are somebody else's doing, and nothing has been written then.
        enum class Outcome : std::uint8_t { Saved, GameChanged, GameGone };

        Outcome outcome = Outcome::Saved;
        /// To the game as the file has it now.
        GameLink link;
    };

    template <typename Value>
    using Answer = std::function<void(const Expected<Value, PdnFileError>&)>;

    Library(Notices& notices, Settings& settings, const BookShelf& shelf);

    const std::vector<OpenBase>& bases() const { return bases_; }
    /// Null unless that file is open and its games are known.
    SharedGames gamesOf(const QString& path) const;
    /// The files that are offered for a game to go into: "My games", and then the bases.
    QStringList targets() const;
    /// How games are written.
    PdnDialect dialect() const;

    /// What the user has said that a file is in, whether or not it is open.
    std::optional<Encoding> chosenEncoding(const QString& path) const;
    /// Holds for all later reading and writing, until the file changes.
    void chooseEncoding(const QString& path, Encoding encoding);

    /// Reads a file, again if it is open. `onOpened` gets its games once they have been checked.
    void open(const QString& path, std::optional<Encoding> encoding = {},
              const std::function<void(const SharedGames&)>& onOpened = {});
    void close(const QString& path);
    /// Takes the paths and encodings of bases that are to be open.
    void restore(std::vector<OpenBase> bases);
    /// Bases are read only while somebody looks at them.
    void setInSight(bool inSight);
    /// Has it checked against its file again, if it is open.
    void outdate(const QString& path);
    /// For a change of language.
    void renameOpenings();
    void readDue();
    void cancelLoading();
    /// Empty unless a file is being read.
    QString loadingPath() const { return readings_.empty() ? QString() : readings_.front().path; }

    /// While it is held, a file that is not open keeps its games between writes, as an open one does.
    std::shared_ptr<const Base> hold(const QString& path) { return baseFor(path); }
    /// The games of a file as they are after the writes so far. One that does not exist has none.
    void read(const QString& path, QObject* owner, const Answer<SharedGames>& onDone);
    /// `edit` runs on another thread.
    void write(const QString& path, const Base::Edit& edit, QObject* owner,
               const Answer<SharedGames>& onDone);
    /// Writes `game` in the place of the linked one, or at the end of the file if the link has none. A game
    /// of the very same text is then taken for it, unless the link's `twinsBefore` forbids that.
    void save(const GameLink& link, const GameRecord& game, QObject* owner, const Answer<Saving>& onDone);
    /// Writes the games as the whole of a file: as they are, if the dialect is the standard one.
    void exportTo(const QString& path, const GameList& games, PdnDialect dialect, QObject* owner,
                  const Answer<void>& onDone);

    /// Tags `game` with a new id, and gives the link that it will have once addOnce() has put it in `path`.
    GameLink giveId(const QString& path, GameRecord& game) const;
    /// Adds a game to a file, which need not be open or exist, unless that has it already: by its id, or
    /// without one by its text. So it may be repeated after a crash.
    void addOnce(const QString& path, const GameRecord& game, const Answer<void>& onDone);

    /// Blocks until every write has been made and answered. Gives the files in which a write() has failed
    /// meanwhile, as nobody may be left to read the notice.
    QStringList finish();

signals:
    /// bases() or loadingPath() has changed.
    void changed();
    /// A file that open() was given is among the bases.
    void opened(const QString& path);
    /// An open base has other games. `before` is null the first time.
    void gamesChanged(const shashki::SharedGames& before, const shashki::SharedGames& after);
    void progressed(double share);
    /// finish() begins: whoever has held writes back makes them now.
    void finishing();

private:
    struct Reading {
        QString path;
        std::optional<Encoding> encoding;
        /// Set if the user has asked for the file.
        std::function<void(const SharedGames&)> onOpened;
        std::shared_ptr<Base> base;
    };

    OpenBase* openBase(const QString& path);
    /// There is one for a path at a time, open or not.
    std::shared_ptr<Base> baseFor(const QString& path);
    /// To be called on the thread that uses them.
    std::function<BaseOptions()> optionsFor(const QString& path, bool namesOpenings);
    void tellCutShort(const QString& path, const QString& copy, int games);
    template <typename Value, typename Job>
    void queue(const QString& path, Job job, QObject* owner, const Answer<Value>& onDone);

    void enqueue(Reading reading);
    void readNext();
    void takeRead(const Base::Outcome& games);
    void list(const Reading& reading);
    /// Shows the games that the base has now.
    void takeGames(const QString& path);
    /// Returns memory, and collates the names ahead of the first sort. It comes a moment after a change, when
    /// the lists have been shown and have let go of the old games.
    void tidy();

    Notices& notices_;
    Settings& settings_;
    SharedBook ownBook_;
    std::vector<OpenBase> bases_;
    std::map<QString, std::weak_ptr<Base>> basesInUse_;
    /// An index lives on while a list or a review holds games of a base that has been closed.
    std::map<QString, std::weak_ptr<BaseIndex>> indexes_;
    bool isInSight_ = false;
    /// The first is under way.
    std::deque<Reading> readings_;
    QStringList failedFiles_;
    QTimer tidying_;

    Worker writes_;
    Worker reads_;
    Worker collator_;
};

/// A file's name as the user knows it.
QString baseName(const QString& path);

} // namespace shashki
