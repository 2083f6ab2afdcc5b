#pragma once

#include "game_result.h"
#include "game_setup.h"

namespace shashki {

struct GameEnding {
    enum class Cause : std::uint8_t { Rules, Resignation, Agreement, Time };

    GameResult result;
    Cause cause;
    /// For Cause::Rules.
    EndReason reason = EndReason::None;

    bool operator==(const GameEnding&) const = default;
};

/// A game in the Play place, with all it takes to go on with it after a restart.
struct PlayedGame {
    struct TimedMove {
        Move move;
        /// The clocks just after it; zero in a game without them.
        Clock::Reading clocks;

        bool operator==(const TimedMove&) const = default;
    };

    static PlayedGame begin(const GameSetup& setup, Side personSide);

    bool isComputer(Side side) const;
    Side toMove() const { return line.position().toMove(); }
    /// The clocks as they stood when the last position of `line` arose.
    Clock::Reading clocksAtLastMove() const;

    bool operator==(const PlayedGame&) const = default;

    GameSetup setup;
    /// Against the computer.
    Side personSide = Side::White;
    Line line;
    /// The moves of `line`, then those that were taken back and can be redone.
    std::vector<TimedMove> moves;
    Clock::Reading clocks;
    std::optional<GameEnding> ending;
};

inline constexpr int playedGameVersion = 1;

QJsonObject toJson(const PlayedGame& game);

/// Nothing unless every field is sound and every move legal.
std::optional<PlayedGame> playedGameFromJson(const QJsonObject& json);

} // namespace shashki
