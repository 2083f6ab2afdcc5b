#pragma once

// Finding, ordering and summing up the games of a collection.

#include "bases/collected_game.h"
#include "game/game_tally.h"

namespace shashki {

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

struct FoundGame {
    SharedGame game;
    /// In the collection, from 1.
    int number;
    /// Which collection, where several are searched.
    int base = 0;
};

std::vector<FoundGame> findGames(std::span<const SharedGame> games, const GameFilter& filter, int base = 0);

enum class GameOrder : std::uint8_t { White, Black, Result, Date, Event, Opening, Length, Number, Base };

/// Names go in the order of the user's alphabet. Games that tie keep their order.
void sortGames(std::vector<FoundGame>& games, GameOrder order, Qt::SortOrder direction);

struct PlayedMove {
    Move move;
    GameTally tally;
};

/// What was played in `position`, the commonest move first. A game counts once, for its first visit.
std::vector<PlayedMove> movesPlayed(std::span<const FoundGame> games, const Position& position);

} // namespace shashki
