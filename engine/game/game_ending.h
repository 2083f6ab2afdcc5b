#pragma once

#include "game/game_result.h"
#include "rules/draw_counters.h"

namespace shashki {

/// How a game that was played came to its end.
struct GameEnding {
    enum class Cause : std::uint8_t {
        Rules,
        Resignation,
        Agreement,
        Time,
        /// The loser's engine failed.
        Forfeit,
        /// Adjudicated by the endgame tables, or by the scores of both players.
        Tables,
        Scores,
    };

    GameResult result;
    Cause cause;
    /// For Cause::Rules.
    EndReason reason = EndReason::None;

    bool operator==(const GameEnding&) const = default;
};

} // namespace shashki
