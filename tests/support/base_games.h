#pragma once

#include "bases/base.h"

namespace shashki::test {

/// As the file has them now; none if it cannot be read.
inline SharedGames gamesIn(const QString& path) {
    const Base::Outcome games = Base(path).read();
    return games ? *games : std::make_shared<GameTable>();
}

/// The game has to be readable.
inline GameRecord recordIn(const QString& path, int row) {
    return *(*gamesIn(path))[row].read()->game;
}

/// With a "!" after those whose game cannot be read.
inline QString whitePlayersOf(const GameTable& games) {
    QStringList names;
    for (int row = 0; row < games.size(); ++row)
        names << games[row].player(Side::White) + (games[row].summary().isReadable() ? "" : "!");
    return names.join(' ');
}

} // namespace shashki::test
