#include "game/arbiter.h"

#include "rules/move_generator.h"
#include "tables/tables.h"

namespace shashki {

Ruling arbitrate(const Line& line, DrawRules rules, const Tables* tables) {
    const Position& position = line.position();
    if (!hasMove(position))
        return {winFor(winnerAt(position)), EndReason::NoMoves};
    if (line.occurrences() >= 3)
        return {GameResult::Draw, EndReason::Repetition};

    for (const DrawCount& count : runningCounts(position, line.counters(), rules)) {
        if (count.pliesLeft > 0)
            continue;
        if (!count.sparesWins)
            return {GameResult::Draw, count.reason};
        const std::optional<TableResult> verdict = tables ? tables->result(position) : std::nullopt;
        if (!verdict)
            return {.waitsForTables = true};
        if (*verdict == TableResult::Draw)
            return {GameResult::Draw, count.reason};
    }
    return {};
}

} // namespace shashki
