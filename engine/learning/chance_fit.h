#pragma once

#include "eval/outcome_shares.h"
#include "learning/sample.h"

#include <map>

namespace shashki {

/// Fits the curves of winChance() and of OutcomeCurve to how games really ended.
class ChanceFit {
public:
    /// How many positions there were, and the shares of their results.
    struct Comparison {
        double positions = 0;
        OutcomeShares foretold;
        OutcomeShares real;
    };

    /// Counts the estimated scores after the game's last slip.
    void addGame(std::span<const Sample> game);

    /// The scale with the least squared error.
    int bestScale() const;
    /// The whole numbers under which the results are likeliest.
    OutcomeCurve bestCurve() const;

    /// For the side that is ahead by `least` or more, and by less than `beyond`.
    Comparison compare(const OutcomeCurve& curve, Score least, Score beyond) const;

private:
    struct Tally {
        double wins = 0;
        double draws = 0;
        double losses = 0;

        double positions() const { return wins + draws + losses; }
    };

    double surpriseOf(const OutcomeCurve& curve) const;

    /// By the leader's score and the number of pieces.
    std::map<std::pair<Score, int>, Tally> tallies_;
};

} // namespace shashki
