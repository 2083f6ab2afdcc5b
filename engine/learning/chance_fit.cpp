#include "learning/chance_fit.h"

#include "eval/win_chance.h"

#include <numeric>

namespace shashki {

void ChanceFit::addGame(std::span<const Sample> game) {
    for (auto sample = game.rbegin(); sample != game.rend(); ++sample) {
        if (sample != game.rbegin() && sample->has(Sample::EndsRun))
            return;
        if (sample->score().isDecisive() || sample->has(Sample::Exact))
            continue;
        Tally& tally = tallies_[sample->score()];
        tally.positions += 1;
        tally.points += 0.5 + (sample->has(Sample::Won) ? 0.5 : 0) - (sample->has(Sample::Lost) ? 0.5 : 0);
    }
}

int ChanceFit::bestScale() const {
    // The squared error, less the part that does not depend on the scale.
    const auto error = [&](int scale) {
        double sum = 0;
        for (const auto& [score, tally] : tallies_) {
            const double chance = winChance(score, scale);
            sum += chance * (chance * tally.positions - 2 * tally.points);
        }
        return sum;
    };
    std::array<int, 300> scales{};
    std::iota(scales.begin(), scales.end(), 1);
    return std::ranges::min(scales, {}, error);
}

} // namespace shashki
