#pragma once

#include "game/game_result.h"

namespace shashki {

/// How some games ended. Unfinished ones count only in `games`.
struct GameTally {
    int games = 0;
    int whiteWins = 0;
    int draws = 0;
    int blackWins = 0;

    void add(GameResult result) {
        ++games;
        whiteWins += result == GameResult::WhiteWins;
        draws += result == GameResult::Draw;
        blackWins += result == GameResult::BlackWins;
    }

    int wins(Side side) const { return side == Side::White ? whiteWins : blackWins; }

    /// From 0 to 1; nothing if no game has a result.
    std::optional<double> score(Side side) const {
        const int ended = whiteWins + draws + blackWins;
        return ended == 0 ? std::nullopt : std::optional((wins(side) + draws / 2.0) / ended);
    }

    bool operator==(const GameTally&) const = default;
};

} // namespace shashki
