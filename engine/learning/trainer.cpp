#include "learning/trainer.h"

#include "eval/kernel.h"
#include "eval/win_chance.h"
#include "learning/model.h"
#include "platform/cpu.h"

#include <cmath>
#include <utility>

namespace shashki {
namespace {

/// Kingma and Ba's optimiser, with decoupled weight decay. The first steps are kept small by the
/// schedule, in place of a bias correction.
class Adam {
public:
    explicit Adam(std::size_t size) : gradient(size), mean_(size), square_(size) {}

    /// Uses up `gradient`.
    SHASHKI_WIDE_FLOATS void step(std::span<float> weights, float rate) {
        constexpr float decay = 0.02F;
        // Keeps the averages of a weight that gets no gradient from sinking into slow denormals.
        constexpr float floor = 1e-12F;
        for (std::size_t i = 0; i < weights.size(); ++i) {
            const float slope = std::exchange(gradient[i], 0.0F) + floor;
            mean_[i] += 0.1F * (slope - mean_[i]);
            square_[i] += 0.005F * (slope * slope - square_[i]);
            weights[i] -= rate * (mean_[i] / (std::sqrt(square_[i]) + 1e-5F) + decay * weights[i]);
        }
    }

    Weights<float> gradient;

private:
    Weights<float> mean_;
    Weights<float> square_;
};

void shuffle(std::vector<Example>& examples, Random& random) {
    for (std::size_t left = examples.size(); left > 1; --left)
        std::swap(examples[left - 1], examples[random.next() % left]);
}

double rateAt(std::uint64_t step, std::uint64_t steps) {
    const double warmUp = std::min(200.0, static_cast<double>(steps) / 10);
    const auto done = static_cast<double>(step);
    return std::min(1.0, (done + 1) / warmUp) * (1 - done / static_cast<double>(steps));
}

} // namespace

Network train(TrainingSet& examples, const TrainingPlan& plan, const std::stop_token& stop,
              const std::function<void(const EpochReport&)>& onEpoch) {
    Random random(plan.seed);
    Model model = plan.start ? Model(*plan.start) : Model(plan.shape, random);
    Adam adam(model.weights().size());
    const std::size_t size = examples.training.size();
    const std::size_t batchSize = plan.batchSize;
    const std::uint64_t steps = (size + batchSize - 1) / batchSize * plan.epochs;
    std::uint64_t step = 0;
    for (int epoch = 1; epoch <= plan.epochs; ++epoch) {
        shuffle(examples.training, random);
        double error = 0;
        for (std::size_t done = 0; done < size; done += batchSize) {
            if (stop.stop_requested())
                return model.quantised();
            error += model.addGradient(
                std::span(examples.training).subspan(done, std::min(batchSize, size - done)), adam.gradient);
            adam.step(model.weights(), static_cast<float>(plan.rate * rateAt(step++, steps)));
            model.clip();
        }
        if (onEpoch)
            onEpoch({epoch, error / static_cast<double>(size), lossOf(model.quantised(), examples.heldOut)});
    }
    return model.quantised();
}

double lossOf(const Network& network, std::span<const Example> examples) {
    Accumulator accumulator(network);
    double sum = 0;
    for (const Example& example : examples) {
        const double error =
            winChance(chosenKernel().evaluate(network, accumulator, example.position())) - example.target;
        sum += error * error;
    }
    return sum / static_cast<double>(std::max<std::size_t>(1, examples.size()));
}

} // namespace shashki
