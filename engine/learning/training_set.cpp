#include "learning/training_set.h"

#include "eval/win_chance.h"

namespace shashki {
namespace {

constexpr std::uint64_t heldOutEvery = 50;

/// A long win counts for a little less than a short one, which shows the network the way.
double chanceOf(Score score) {
    if (!score.isDecisive())
        return chanceAtScale(score);
    if (score < Score::draw())
        return 1 - chanceOf(-score);
    constexpr int unknownLength = 30;
    return std::max(0.94, 1 - 0.0008 * (score.isWin() ? score.plies() : unknownLength));
}

/// Takes out the examples whose position stands later, or is in `met`: an open hash table with room to spare.
void dropDoubles(std::vector<Example>& examples, std::vector<Example>& met) {
    const auto isDouble = [&](const Example& example) {
        const Position position = example.position();
        for (std::uint64_t place = hashOf(position);; ++place) {
            Example& slot = met[place & (met.size() - 1)];
            if (slot.position() == position)
                return true;
            if ((slot.white | slot.black) == 0) {
                slot = example;
                return false;
            }
        }
    };
    std::ranges::reverse(examples);
    std::erase_if(examples, isDouble);
}

} // namespace

void TrainingSet::addGame(std::span<const Sample> game) {
    const auto part = ++games_ % heldOutEvery == 0 ? &Examples::heldOut : &Examples::training;
    double laterForWhite = 0;
    for (std::size_t place = game.size(); place-- > 0;) {
        const Sample& sample = game[place];
        const bool white = sample.toMove() == Side::White;
        const bool standsAlone = sample.has(Sample::EndsRun) || sample.has(Sample::Exact) ||
                                 sample.score().isDecisive() || place + 1 == game.size();
        const double weight = standsAlone ? 0 : hindsight_;
        laterForWhite =
            (1 - weight) * chanceOf(white ? sample.score() : -sample.score()) + weight * laterForWhite;
        const Position position = asWhite(sample.position());
        (shards_[(hashOf(position) >> 32) % shards_.size()].*part)
            .push_back({position.own().packed(), position.enemy().packed(), position.kings().packed(),
                        static_cast<float>(white ? laterForWhite : 1 - laterForWhite)});
    }
}

Examples TrainingSet::distinct() && {
    Examples all;
    std::size_t size = 0;
    for (const Examples& shard : shards_)
        size += shard.training.size();
    all.training.reserve(size);
    Random random(size);
    std::vector<Example> met;
    for (Examples& shard : shards_) {
        met.assign(std::bit_ceil(2 * (shard.training.size() + shard.heldOut.size())), {});
        dropDoubles(shard.training, met);
        dropDoubles(shard.heldOut, met);
        shuffle(std::span(shard.training), random);
        all.training.insert(all.training.end(), shard.training.begin(), shard.training.end());
        all.heldOut.insert(all.heldOut.end(), shard.heldOut.begin(), shard.heldOut.end());
        shard = {};
    }
    return all;
}

} // namespace shashki
