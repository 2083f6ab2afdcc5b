#pragma once

// Finding one player's games under the spellings of his name, and summing them up.

#include "bases/game_search.h"
#include "codec/fields.h"

namespace shashki {

/// One player, in some of his years.
struct PlayerFilter {
    /// Any part of a name, in either case and with ё as е.
    QString name;
    /// Whole names that are his though `name` does not fit them, and that are not though it does.
    QStringList joined;
    QStringList parted;
    /// 0 is any.
    int fromYear = 0;
    int toYear = 0;

    bool operator==(const PlayerFilter&) const = default;
};

void listFields(Fields& fields, PlayerFilter& filter);

/// The readable games in which he had `colour`.
GameList gamesOfPlayer(std::vector<SharedGames> bases, const PlayerFilter& filter, Side colour);

struct Spelling {
    QString name;
    int games = 0;
    bool isHis = false;
};

/// The `most` commonest names that are his or have his surname in them, his own first. With no name to look
/// for, they are those of all players.
std::vector<Spelling> spellingsOf(const std::vector<SharedGames>& bases, const PlayerFilter& filter,
                                  int most);

/// Games with something in common.
struct NamedTally {
    /// Empty where it is not known.
    QString name;
    GameTally tally;
};

/// The commonest first.
std::vector<NamedTally> tallyByOpening(const GameList& games);
/// The latest first.
std::vector<NamedTally> tallyByYear(const GameList& games);
GameTally tallyOf(const GameList& games);

} // namespace shashki
