#pragma once

#include "rules/line.h"
#include "rules/zobrist.h"
#include "tables/tables.h"

#include <functional>
#include <unordered_map>

namespace shashki {

/// Finds out whether a table win also beats the counts that a move of a man does not restart: 7.2.6, and
/// 7.2.7 and 7.2.8 where they just count. It plays the ending out with all the counters, the winner trying
/// the quickest wins first, until the tables' lengths show that there is time to spare.
class MaterialCounts {
public:
    /// For the moves at the end of `game`.
    MaterialCounts(const Tables& tables, const Line& game, DrawRules rules, std::function<bool()> mustStop);

    /// `move` must be known to let `winner` make progress in time. Nothing if it could not be settled.
    std::optional<bool> areBeaten(Move move, Side winner);

private:
    /// The counters with which a position was last won, and last not won.
    struct Finding {
        std::optional<DrawCounters> won;
        std::optional<DrawCounters> drawn;
    };

    bool wins(const Position& position, DrawCounters counters, bool progressesInTime);
    bool winsByMoves(const Position& position, DrawCounters counters);
    bool hasTimeToSpare(const Position& position, DrawCounters counters, bool progressesInTime) const;

    const Tables& tables_;
    const Line& game_;
    DrawRules rules_;
    std::vector<Position> barred_;
    std::function<bool()> mustStop_;
    Side winner_ = Side::White;
    int stepsLeft_;
    std::unordered_map<Key, Finding> findings_;
};

} // namespace shashki
