#pragma once

// The players that answer before they return: settings of our own engine, Hub engines, and a random mover.

#include "game/game_session.h"
#include "hub/hub_client.h"
#include "levels/computer_player.h"

namespace shashki {

struct EngineAnswer : EngineMove {
    /// By our own watch.
    Microseconds time{};
    /// It was the only legal move, so its time and score mean little.
    bool forced = false;
};

/// Plays one game at a time, on the thread that made it. One that fails forfeits the game.
class EnginePlayer : public Player {
public:
    struct Terms {
        /// For each move. The session fills in the clock.
        SearchLimits limits;
        std::uint64_t seed = 0;
        /// How long past its time a silent engine is waited for; with no time limit, how long in all.
        std::optional<Milliseconds> patience;
        std::stop_token stop;
    };

    /// Also brings back a player that failed in its last game.
    Expected<void, EngineFault> newGame(Terms terms);
    bool isPerson() const final { return false; }
    void go(GameSession& session) final;

    /// To the last go().
    const Expected<EngineAnswer, EngineFault>& answer() const { return answer_; }

protected:
    /// A player in this process cannot hang, and need not heed the deadline.
    virtual Expected<void, EngineFault> prepare(QDeadlineTimer /*deadline*/) { return {}; }
    virtual Expected<EngineMove, EngineFault> think(const Line& line, const SearchLimits& limits,
                                                    QDeadlineTimer deadline) = 0;

    const std::stop_token& stop() const { return terms_.stop; }
    Random& random() { return random_; }

private:
    Milliseconds longestWait(const SearchLimits& limits) const;

    Terms terms_;
    Random random_{0};
    Expected<EngineAnswer, EngineFault> answer_ = EngineAnswer();
};

std::unique_ptr<EnginePlayer> ownPlayer(const EngineOptions& options, const ComputerPlayer& player);
std::unique_ptr<EnginePlayer> hubPlayer(const QStringList& command,
                                        const std::vector<HubArgument>& parameters,
                                        Variant variant = Variant::Russian);
std::unique_ptr<EnginePlayer> randomPlayer();

} // namespace shashki
