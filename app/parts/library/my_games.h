#pragma once

#include "game/game_record.h"
#include "library/library.h"
#include "state/profiles.h"

namespace shashki {

/// PDN's way to say that a side was played by a program.
void markAsComputer(Tags& tags, Side side);
bool isComputer(const Tags& tags, Side side);
/// The side that has the person's name.
std::optional<Side> sideOf(const Profile& person, const Tags& tags);

/// A row of the queue for "My games".
struct UnfiledGame {
    static constexpr auto prefix = "unfiled/";

    GameRecord game;
};

void listFields(Fields& fields, UnfiledGame& unfiled);

/// Files games in "My games". A game first goes into the state store, and leaves that only once the file has
/// it, so a failed write or a crash only puts its filing off until the next game or the next start.
class MyGames : public QObject {
    Q_OBJECT

public:
    MyGames(Storage& storage, Notices& notices, Library& library);

    /// Gives the link that the game will have.
    GameLink add(GameRecord game);

private:
    void file(const QString& key, const GameRecord& game);

    Storage& storage_;
    Notices& notices_;
    Library& library_;
    /// By the keys of their rows, the oldest first.
    std::vector<std::pair<QString, GameRecord>> failed_;
};

} // namespace shashki
