#pragma once

// Says whether a game is over by the rules, and why.

#include "game/game_result.h"
#include "rules/line.h"

namespace shashki {

class Tables;

struct Ruling {
    GameResult result = GameResult::Unfinished;
    EndReason reason = EndReason::None;
    /// The count of 7.2.7 or 7.2.8 has run out, and it takes the four-piece tables to say whether
    /// that draws. Ask again when they are built.
    bool waitsForTables = false;

    bool isOver() const { return result != GameResult::Unfinished; }
    bool operator==(const Ruling&) const = default;
};

/// Rules on the last position of `line`. `tables` may be null.
Ruling arbitrate(const Line& line, DrawRules rules, const Tables* tables);

} // namespace shashki
