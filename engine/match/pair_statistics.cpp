#include "match/pair_statistics.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace shashki {

double eloOfScore(double score) {
    if (score <= 0 || score >= 1)
        return std::copysign(std::numeric_limits<double>::infinity(), score - 0.5);
    return 400 * std::log10(score / (1 - score));
}

double scoreOfElo(double elo) {
    return 1 / (1 + std::pow(10, -elo / 400));
}

int PairCounts::pairs() const {
    return std::accumulate(byHalfPoints.begin(), byHalfPoints.end(), 0);
}

double PairCounts::score() const {
    double sum = 0;
    for (int halves = 0; halves <= 4; ++halves)
        sum += byHalfPoints[halves] * (halves / 4.0);
    return pairs() == 0 ? 0.5 : sum / pairs();
}

double PairCounts::variance() const {
    // One imagined pair, spread over all five outcomes, keeps a run of equal results from passing
    // for certainty.
    constexpr double imagined = 1.0 / 5;
    const double mean = score();
    double sum = 0;
    for (int halves = 0; halves <= 4; ++halves)
        sum += (byHalfPoints[halves] + imagined) * std::pow(halves / 4.0 - mean, 2);
    return sum / (pairs() + 1);
}

EloEstimate PairCounts::elo() const {
    const double margin = 1.96 * std::sqrt(variance() / std::max(1, pairs()));
    return {eloOfScore(score()), eloOfScore(score() - margin), eloOfScore(score() + margin)};
}

double Sprt::logLikelihoodRatio(const PairCounts& counts) const {
    // The mean of many pairs is close to normal, with the variance that the pairs show.
    const double score0 = scoreOfElo(elo0);
    const double score1 = scoreOfElo(elo1);
    return counts.pairs() * (score1 - score0) * (2 * counts.score() - score0 - score1) /
           (2 * counts.variance());
}

double Sprt::bound() const {
    return std::log((1 - errorRate) / errorRate);
}

Sprt::Verdict Sprt::verdict(const PairCounts& counts) const {
    const double ratio = logLikelihoodRatio(counts);
    if (std::abs(ratio) < bound())
        return Verdict::Undecided;
    return ratio > 0 ? Verdict::Passed : Verdict::Failed;
}

} // namespace shashki
