#pragma once

// Finding, ordering and summing up the games of bases.

#include "bases/game_table.h"
#include "game/game_tally.h"

namespace shashki {

/// Some games of some tables, in eight bytes each.
struct GameList {
    struct Entry {
        int base;
        int row;
    };

    int size() const { return static_cast<int>(entries.size()); }
    bool isEmpty() const { return entries.empty(); }
    BaseGame gameOf(Entry entry) const { return (*bases[entry.base])[entry.row]; }
    BaseGame operator[](int index) const { return gameOf(entries[index]); }

    /// Hands each game with its text to `take`, in order, until that returns false.
    Expected<void, PdnFileError>
    readTexts(const std::function<bool(const BaseGame&, std::string_view)>& take) const;

    std::vector<SharedGames> bases;
    std::vector<Entry> entries;
};

/// Whatever is left empty lets every game through. Texts match any part of a name, in either case.
struct GameFilter {
    QString player;
    /// The colour that `player` had.
    std::optional<Side> colour;
    QString event;
    QString opening;
    /// A game whose date is only partly known passes if it can lie between the two.
    GameDate from;
    GameDate to;
    std::optional<GameResult> result;
    /// The main line has to pass through such a position.
    std::optional<PositionQuery> position;
    bool onlyUnreadable = false;
    std::optional<Variant> variant;

    bool operator==(const GameFilter&) const = default;
};

/// In the order of the bases and their files.
GameList findGames(std::vector<SharedGames> bases, const GameFilter& filter = {});
GameList gamesReaching(const GameList& games, const PositionQuery& query);

enum class GameOrder : std::uint8_t {
    White,
    Black,
    Result,
    Date,
    Event,
    Opening,
    Length,
    Number,
    Accuracy,
    Errors,
    Base
};

/// Names go in the order of the user's alphabet. Games that tie keep their order.
void sortGames(GameList& games, GameOrder order, Qt::SortOrder direction);

struct PlayedMove {
    Move move;
    GameTally tally;
};

/// What was played in `position`, the commonest move first. A game counts once, for its first visit.
std::vector<PlayedMove> movesPlayed(const GameList& games, const Position& position);

} // namespace shashki
