#pragma once

// One game of a match: the clocks, the rules, forfeits and adjudication.

#include "game/arbiter.h"
#include "match/contestant.h"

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
    /// How long past its time a silent engine is waited for; with no time limit, how long in all.
    std::optional<Milliseconds> patience;
};

struct TimedMove {
    EngineMove answer;
    /// By the referee's watch.
    Microseconds time{};
    /// It was the only legal move, so its time and score mean little.
    bool forced = false;
};

struct MatchGame {
    enum class Ending : std::uint8_t { Rules, Tables, Scores, Forfeit };

    Line line;
    /// One for each move of `line`.
    std::vector<TimedMove> moves;
    /// Unfinished only if the match was stopped.
    GameResult result = GameResult::Unfinished;
    Ending ending = Ending::Rules;
    EndReason reason = EndReason::None;
    /// The loser's, for a forfeit.
    std::optional<EngineFault> fault;
};

/// An entrant and the contestant that plays for it.
struct Seat {
    const Entrant* entrant = nullptr;
    Contestant* contestant = nullptr;
};

MatchGame playMatchGame(const Position& start, const BySide<Seat>& seats, const RefereeRules& rules,
                        std::uint64_t seed, const std::stop_token& stop = {});

/// How a finished game ended, as a sentence.
QString describeEnding(const MatchGame& game);

} // namespace shashki
