#pragma once

// What the winner of a table position has to achieve before a move count draws the game. A goal is
// a value that follows the play; see GoalProver.

#include "rules/draw_counters.h"
#include "rules/move_generator.h"
#include "tables/table_value.h"

namespace shashki {

enum class Proof : std::uint8_t { Refuted, Unknown, Proven };

/// A capture or a move of a man, by either side, within so many plies. Neither can be undone, so a
/// winner who keeps achieving this must get to the end.
struct ResetWithin {
    /// Negative once it has happened.
    int plies = 0;

    ResetWithin after(const Position& before, Move move) const {
        const bool resets = move.isCapture() || !before.kings().contains(move.from());
        return {resets ? -1 : plies - 1};
    }

    Proof judge(const Position& position, const TableValue& value) const {
        if (plies < 0 || (value.plies && *value.plies <= plies) || !hasMove(position))
            return Proof::Proven;
        return plies == 0 ? Proof::Refuted : Proof::Unknown;
    }

    bool isNoHarderThan(const ResetWithin& other) const { return plies >= other.plies; }
};

/// The end of the game before any count runs out. It needs tables with lengths.
struct BeatTheCounts {
    DrawCounters counters;
    DrawRules rules = DrawRules::Standard;

    BeatTheCounts after(const Position& before, Move move) const {
        return {counters.after(before, move), rules};
    }

    Proof judge(const Position& position, const TableValue& value) const {
        // The shortest count that a capture or a crowning may start: 7.2.8 where that just counts,
        // else 7.2.4.
        const int freshCount = rules == DrawRules::Counted ? 10 : 29;
        const int left = pliesUntilDrawn(position, counters, rules).value_or(freshCount);
        if (rules == DrawRules::RepetitionOnly || (value.plies && *value.plies <= std::min(left, freshCount)))
            return Proof::Proven;
        return left == 0 ? Proof::Refuted : Proof::Unknown;
    }

    bool isNoHarderThan(const BeatTheCounts& other) const {
        return rules == other.rules &&
               counters.sinceCaptureOrManMove <= other.counters.sinceCaptureOrManMove &&
               counters.sinceCaptureOrCrowning <= other.counters.sinceCaptureOrCrowning &&
               counters.onLongDiagonal <= other.counters.onLongDiagonal;
    }
};

} // namespace shashki
