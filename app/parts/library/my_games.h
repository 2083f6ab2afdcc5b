#pragma once

#include "game/game_record.h"
#include "state/profiles.h"
#include "state/settings.h"

namespace shashki {

/// PDN's way to say that a side was played by a program.
void markAsComputer(Tags& tags, Side side);
bool isComputer(const Tags& tags, Side side);
/// The side that has the person's name.
std::optional<Side> sideOf(const Profile& person, const Tags& tags);

/// Files games in "My games". A game first goes on a stored list, and leaves that only once the file has
/// it, so a failed write or a crash only puts its filing off until the next game or the next start.
class MyGames : public QObject {
    Q_OBJECT

public:
    MyGames(Storage& storage, Notices& notices, const Settings& settings);

    void add(const GameRecord& game);
    /// The text that `game` has in the file once it is added.
    std::string filedText(const GameRecord& game) const;

signals:
    /// The file has another game.
    void added();

private:
    struct Unfiled {
        QString text;
        /// An earlier attempt may have got it into the file.
        bool wasTried;
    };

    void fileAll();

    Storage& storage_;
    Notices& notices_;
    const Settings& settings_;
    /// As PDN. It has the games of other running copies too, which are theirs to file.
    Stored<QStringList> list_;
    std::vector<Unfiled> unfiled_;
    bool isWanted_ = false;
};

} // namespace shashki
