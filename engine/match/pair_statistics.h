#pragma once

// Strength from pairs of games. The two games of a pair share an opening, so they are not
// independent; counting whole pairs keeps the intervals honest, and narrower.

#include <array>
#include <cstdint>

namespace shashki {

/// With 95% confidence the difference lies from `low` to `high`. Each is infinite where the score
/// behind it is 0 or 1.
struct EloEstimate {
    double elo = 0;
    double low = 0;
    double high = 0;
};

double eloOfScore(double score);
double scoreOfElo(double elo);

/// How many pairs ended with each total, for the first player.
struct PairCounts {
    /// By half points: 0 is two losses and 4 two wins.
    std::array<int, 5> byHalfPoints{};

    int pairs() const;
    int won() const { return byHalfPoints[3] + byHalfPoints[4]; }
    int lost() const { return byHalfPoints[0] + byHalfPoints[1]; }

    /// The share of the points; 0.5 before the first pair.
    double score() const;
    /// Of one pair's share of the points.
    double variance() const;
    EloEstimate elo() const;
};

/// A sequential probability ratio test of "the first player is `elo1` stronger" against "it is
/// `elo0` stronger". It can be looked at after every pair without spoiling its error rates.
struct Sprt {
    enum class Verdict : std::uint8_t { Undecided, Failed, Passed };

    double elo0 = 0;
    double elo1 = 5;
    /// The chance of passing at `elo0`, and of failing at `elo1`.
    double errorRate = 0.05;

    double logLikelihoodRatio(const PairCounts& counts) const;
    /// The ratio that passes; its negative fails.
    double bound() const;
    Verdict verdict(const PairCounts& counts) const;
};

} // namespace shashki
