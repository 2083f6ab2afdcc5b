#pragma once

#include "learning/sample.h"

#include <map>

namespace shashki {

/// Fits the curve of winChance() to how games really ended.
class ChanceFit {
public:
    /// Counts the estimated scores after the game's last slip.
    void addGame(std::span<const Sample> game);

    /// The whole number for winChanceScale with the least squared error.
    int bestScale() const;

private:
    struct Tally {
        double positions = 0;
        double points = 0;
    };

    std::map<Score, Tally> tallies_;
};

} // namespace shashki
