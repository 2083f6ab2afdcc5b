#pragma once

// The players of a match: Hub engines, settings of our own engine, and a random mover.

#include "hub/hub_client.h"
#include "levels/computer_player.h"

namespace shashki {

/// Plays one game at a time, on the thread that made it.
class Contestant {
public:
    /// How long to wait for an answer. A player in this process cannot hang, and heeds only `stop`.
    struct Wait {
        Milliseconds atMost;
        std::stop_token stop;
    };

    virtual ~Contestant() = default;

    /// Also brings back a player that failed in its last game.
    virtual Expected<void, EngineFault> newGame(std::uint64_t seed, const Wait& wait) = 0;
    virtual Expected<EngineMove, EngineFault> play(const Line& line, const SearchLimits& limits,
                                                   const Wait& wait) = 0;
};

std::unique_ptr<Contestant> ownContestant(const EngineOptions& options, const ComputerPlayer& player);
std::unique_ptr<Contestant> hubContestant(const QStringList& command,
                                          const std::vector<HubArgument>& parameters,
                                          Variant variant = Variant::Russian);
std::unique_ptr<Contestant> randomContestant();

/// A Fischer clock. The increment is added before each move.
struct MatchClock {
    Milliseconds base{};
    Milliseconds increment{};
};

/// One side of a match. Games that run at the same time each get a contestant of their own.
struct Entrant {
    QString name;
    std::function<std::unique_ptr<Contestant>()> makeContestant;
    /// For each move. The referee fills in the clock.
    SearchLimits limits;
    std::optional<MatchClock> clock;
};

} // namespace shashki
