#include "learning/training_set.h"

#include "eval/win_chance.h"

namespace shashki {
namespace {

constexpr std::uint64_t heldOutEvery = 50;

/// A long win counts for a little less than a short one, which shows the network the way.
double chanceOf(Score score) {
    if (!score.isDecisive())
        return winChance(score);
    if (score < Score::draw())
        return 1 - chanceOf(-score);
    constexpr int unknownLength = 30;
    return std::max(0.94, 1 - 0.0008 * (score.isWin() ? score.plies() : unknownLength));
}

} // namespace

void TrainingSet::addGame(std::span<const Sample> game) {
    std::vector<Example>& examples = ++games_ % heldOutEvery == 0 ? heldOut : training;
    double laterForWhite = 0;
    for (std::size_t place = game.size(); place-- > 0;) {
        const Sample& sample = game[place];
        const bool white = sample.toMove() == Side::White;
        const bool standsAlone = sample.has(Sample::EndsRun) || sample.has(Sample::Exact) ||
                                 sample.score().isDecisive() || place + 1 == game.size();
        const double weight = standsAlone ? 0 : hindsight_;
        laterForWhite =
            (1 - weight) * chanceOf(white ? sample.score() : -sample.score()) + weight * laterForWhite;
        const Position position = white ? sample.position() : sample.position().mirrored();
        examples.push_back({position.own().packed(), position.enemy().packed(), position.kings().packed(),
                            static_cast<float>(white ? laterForWhite : 1 - laterForWhite)});
    }
}

} // namespace shashki
