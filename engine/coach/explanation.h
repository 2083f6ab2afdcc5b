#pragma once

// Says why a move is bad, or what a good one does. docs/review.md has the reasons.

#include "coach/review.h"
#include "coach/tactic.h"
#include "rules/move_text.h"

namespace shashki {

struct Explanation {
    enum class Kind : std::uint8_t {
        /// The reply to the move is `tactic`.
        Allows,
        /// The best move was.
        Misses,
        TableWinGone,
        TableDrawGone,
        /// The same where a search has seen to the end, or as far as the tables.
        ForcedWinGone,
        ForcedLoss,
        /// Nothing concrete explains it.
        Position,
    };

    Kind kind;
    std::optional<Tactic> tactic;
    /// From the position before the move: the move, and the best play until its harm shows.
    Line refutation;

    /// What to play on the board to show it.
    const Line& shown() const { return kind == Kind::Misses && tactic ? tactic->line : refutation; }
    /// The mover's pieces less the opponent's at the end of `refutation`, less the same at its start.
    int pieces() const;
};

/// `reviewed` is of a move in `before`.
Explanation explain(const Position& before, const ReviewedMove& reviewed);

/// The word in JSON: "fork", "missed-shot", "position".
QString reasonKey(const Explanation& explanation);

// Sentences, translated and in plain text.

/// "This lets Black give one man and take three, reaching the last row."
QString describe(const Explanation& explanation, Notation notation);
/// "White can give one man and take two."
QString describeChance(const Tactic& tactic);
/// "Black threatens to give one man and take two."
QString describeThreat(const Tactic& tactic);

} // namespace shashki
