#pragma once

#include "collection/game_finder.h"
#include "pdn/collection.h"

namespace shashki {

/// Where a game is kept: its file, and its text there. The text names it even after other games
/// have come and gone, and is empty for a game that is yet to be added.
struct GameOrigin {
    QString path;
    std::string text;
};

/// The collection that is open. Files are read and written off the GUI thread. An edit is written at
/// once, and takes effect only if that succeeds, so there is never anything unsaved here.
class CollectionController : public QObject {
    Q_OBJECT

public:
    /// For the collections opened from now on.
    void setOpeningNames(OpeningNames names) { openingNames_ = std::move(names); }

    /// For the games stored or exported from now on.
    void setDialect(PdnDialect dialect) { dialect_ = dialect; }

    /// The open collection stays until the new one has been read, and then `onOpened` is called.
    void open(const QString& path, std::optional<Encoding> encoding = {},
              const std::function<void()>& onOpened = {});
    void cancelLoading();
    /// Empty unless a file is being read.
    const QString& loadingPath() const { return loadingPath_; }

    /// Its path is empty while none is open.
    const Collection& collection() const { return collection_; }
    std::optional<Encoding> chosenEncoding() const { return chosenEncoding_; }
    GameFinder& finder() { return finder_; }

    /// Writes `game` in the place of `origin`, in any file. `onDone` gets where it now is.
    void store(const GameOrigin& origin, const GameRecord& game,
               const std::function<void(const Expected<GameOrigin, QString>&)>& onDone);
    void remove(const std::vector<SharedGame>& games);
    void exportTo(const QString& path, const std::vector<SharedGame>& games, bool forLidraughts = false);

signals:
    /// collection() or loadingPath() has changed.
    void changed();
    void progressed(double share);
    void exported(const QString& path, int games);
    /// In plain, translated text.
    void failed(const QString& why);

private:
    void adopt(Collection collection);

    OpeningNames openingNames_;
    PdnDialect dialect_ = PdnDialect::Standard;
    Collection collection_;
    std::optional<Encoding> chosenEncoding_;
    QString loadingPath_;

    GameFinder finder_;
    Worker files_;
};

/// A file's name as the user knows it.
QString collectionName(const QString& path);

} // namespace shashki
