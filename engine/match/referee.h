#pragma once

// One game of a match: a session between two engines, with forfeits and adjudication.

#include "match/engine_player.h"

namespace shashki {

struct RefereeRules {
    /// For the arbiter, and for `byTables`. May be null.
    std::shared_ptr<const Tables> tables;
    /// End a game as soon as the tables know its result.
    bool byTables = false;
    /// End a game when both players see one side at least this far ahead.
    std::optional<Score> winScore;
    /// Past the opening, draw when both players keep seeing no more than this for either side.
    std::optional<Score> drawScore;
    /// By how much a clock may be overdrawn: the time that an answer takes to arrive.
    Milliseconds clockMargin{50};
    /// See EnginePlayer::Terms.
    std::optional<Milliseconds> patience;
};

/// It has no ending only if the match was stopped.
struct MatchGame : GameState {
    /// One for each move of `line`.
    std::vector<EngineAnswer> answers;
    /// The loser's, for a forfeit or a loss on time.
    std::optional<EngineFault> fault;
};

/// One side of a match. Games that run at the same time each get a player of their own.
struct Entrant {
    QString name;
    std::function<std::unique_ptr<EnginePlayer>()> makePlayer;
    /// For each move.
    SearchLimits limits;
    /// The increment is added before each move, the first too.
    std::optional<Clock::Setting> clock;
};

/// An entrant and the player that plays for it.
struct Seat {
    const Entrant* entrant = nullptr;
    EnginePlayer* player = nullptr;
};

MatchGame playMatchGame(const Position& start, const BySide<Seat>& seats, const RefereeRules& rules,
                        std::uint64_t seed, const std::stop_token& stop = {});

/// How a finished game ended, as a sentence.
QString describeEnding(const MatchGame& game);

} // namespace shashki
