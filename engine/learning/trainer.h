#pragma once

#include "eval/network.h"
#include "learning/training_set.h"

#include <stop_token>

namespace shashki {

struct TrainingPlan {
    NetworkShape shape;
    /// Go on from this network, in its shape, instead of from random weights.
    std::shared_ptr<const Network> start;
    int epochs = 10;
    int batchSize = 4096;
    /// Adam's step at its peak. It falls in a straight line to nothing at the end.
    double rate = 0.004;
    std::uint64_t seed = 1;
};

/// Losses are mean squared errors of the win chance.
struct EpochReport {
    int epoch;
    double trainingLoss;
    /// Of the quantised network, on positions that it has not seen.
    double heldOutLoss;
};

/// Fits a network to `examples`. When stopped, it returns what it has so far.
Network train(const Examples& examples, const TrainingPlan& plan, const std::stop_token& stop,
              const std::function<void(const EpochReport&)>& onEpoch);

double lossOf(const Network& network, std::span<const Example> examples);

} // namespace shashki
