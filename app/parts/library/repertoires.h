#pragma once

#include "library/library.h"
#include "state/profiles.h"

namespace shashki {

struct Exercise;
class Repertoire;

/// The current player's prepared lines for White and for Black. Each is a PDN file in the data folder, which
/// is read off the GUI thread, so both are empty for the first moment.
class Repertoires : public QObject {
    Q_OBJECT

public:
    /// Runs on another thread, perhaps twice.
    using Edit = std::function<void(std::vector<GameRecord>&)>;
    using Then = std::function<void()>;

    Repertoires(Notices& notices, const Profiles& profiles, Library& library);

    /// Never null.
    std::shared_ptr<const Repertoire> of(Side side) const;
    /// A drill for each line.
    const std::vector<Exercise>& lines(Side side) const;
    QString path(Side side) const;

    /// Takes in what has been changed elsewhere.
    void refresh();
    /// Reads them again in any case, as a change of language needs.
    void reload();
    /// Calls `then` once the file has the change and of() shows it. Otherwise a notice says why not.
    void edit(Side side, const Edit& edit, QObject* owner, const Then& then = {});
    /// Copies the games of a file, and tells the user how that ended. With no side given, they go to the one
    /// for which they seem to be written, or to both. `onEnd` gets why the file could not be read.
    void addFile(const QString& path, std::optional<Side> side, QObject* owner,
                 const Library::Answer<void>& onEnd);

signals:
    void changed();

private:
    struct Contents;

    void take(Side side, const SharedGames& games, const Then& then = {});
    void addRead(const QString& name, Side side, const std::shared_ptr<const std::vector<GameRecord>>& games,
                 const Then& then);

    Notices& notices_;
    const Profiles& profiles_;
    Library& library_;
    BySide<std::shared_ptr<const Contents>> contents_;
    /// Of the file that was last sent to be read.
    BySide<std::optional<Digest>> taken_;
    Worker worker_;
};

/// "for White", to follow the word "repertoire". Translated.
QString forSide(Side side);

} // namespace shashki
