#include "learning/chance_fit.h"

#include "eval/win_chance.h"

#include <cmath>
#include <numeric>

namespace shashki {

void ChanceFit::addGame(std::span<const Sample> game) {
    for (auto sample = game.rbegin(); sample != game.rend(); ++sample) {
        if (sample != game.rbegin() && sample->has(Sample::EndsRun))
            return;
        if (sample->score().isDecisive() || sample->has(Sample::Exact))
            continue;
        const bool leads = sample->score() >= Score::draw();
        Tally& tally =
            tallies_[{leads ? sample->score() : -sample->score(), sample->position().pieceCount()}];
        if (!sample->has(Sample::Won) && !sample->has(Sample::Lost))
            ++tally.draws;
        else
            ++(sample->has(Sample::Won) == leads ? tally.wins : tally.losses);
    }
}

int ChanceFit::bestScale() const {
    // The squared error, less the part that does not depend on the scale.
    const auto error = [&](int scale) {
        double sum = 0;
        for (const auto& [key, tally] : tallies_) {
            const double chance = chanceAtScale(key.first, scale);
            sum += chance * (chance * tally.positions() - 2 * tally.wins - tally.draws);
        }
        return sum;
    };
    std::array<int, 300> scales{};
    std::iota(scales.begin(), scales.end(), 1);
    return std::ranges::min(scales, {}, error);
}

OutcomeCurve ChanceFit::bestCurve() const {
    OutcomeCurve best = OutcomeCurve::fitted();
    double least = surpriseOf(best);
    for (bool improved = true; improved;) {
        improved = false;
        for (const auto value : {&OutcomeCurve::middleWithFew, &OutcomeCurve::middleWithMany,
                                 &OutcomeCurve::spreadWithFew, &OutcomeCurve::spreadWithMany}) {
            for (const double step : {1, -1}) {
                OutcomeCurve tried = best;
                tried.*value = std::clamp(tried.*value + step, 1.0, 1000.0);
                if (const double surprise = surpriseOf(tried); surprise < least) {
                    best = tried;
                    least = surprise;
                    improved = true;
                }
            }
        }
    }
    return best;
}

/// The negative logarithm of the likelihood.
double ChanceFit::surpriseOf(const OutcomeCurve& curve) const {
    // No result is quite impossible, so that a few freak games do not bend the curve.
    const auto of = [](double share) { return -std::log(share + 1e-4); };
    double sum = 0;
    for (const auto& [key, tally] : tallies_) {
        const OutcomeShares shares = curve.sharesOf(key.first, key.second);
        sum += tally.wins * of(shares.win) + tally.draws * of(shares.draw) + tally.losses * of(shares.loss);
    }
    return sum;
}

ChanceFit::Comparison ChanceFit::compare(const OutcomeCurve& curve, Score least, Score beyond) const {
    Comparison sums;
    const auto add = [](OutcomeShares& to, const OutcomeShares& more, double weight) {
        to = {to.win + weight * more.win, to.draw + weight * more.draw, to.loss + weight * more.loss};
    };
    for (const auto& [key, tally] : tallies_) {
        if (key.first < least || key.first >= beyond)
            continue;
        sums.positions += tally.positions();
        add(sums.foretold, curve.sharesOf(key.first, key.second), tally.positions());
        add(sums.real, {tally.wins, tally.draws, tally.losses}, 1);
    }
    Comparison means{.positions = sums.positions};
    add(means.foretold, sums.foretold, 1 / std::max(1.0, sums.positions));
    add(means.real, sums.real, 1 / std::max(1.0, sums.positions));
    return means;
}

} // namespace shashki
