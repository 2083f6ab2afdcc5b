#pragma once

#include "eval/network.h"
#include "learning/training_set.h"
#include "platform/random.h"

namespace shashki {

/// The network in floating point, as it is trained. All weights lie in one array, so that a gradient
/// and the optimiser's state are arrays of the same layout.
class Model {
public:
    /// Where each layer begins in that array. A layer has a row of its units for each input.
    struct Head {
        int second;
        int secondBias;
        int third;
        int thirdBias;
        int output;
        int outputBias;
    };

    /// With small random weights.
    Model(NetworkShape shape, Random& random);
    /// To go on training where an earlier run ended.
    explicit Model(const Network& network);

    std::span<float> weights() { return weights_; }

    /// Adds the gradient of the batch's summed squared error to `gradient`, and returns that error.
    double addGradient(std::span<const Example> batch, Weights<float>& gradient) const;

    /// Keeps every weight within what its integer can hold.
    void clip();
    Network quantised() const;

private:
    explicit Model(NetworkShape shape);

    /// Calls `visit(index, integer, scale)` for each weight, with its counterpart in `network`.
    template <typename SomeNetwork, typename Visit>
    void pairWith(SomeNetwork& network, Visit visit) const;

    NetworkShape shape_;
    int firstBias_;
    std::array<Head, NetworkShape::phases> heads_{};
    Weights<float> weights_;
};

/// The points of Score that an output of 1 stands for.
inline constexpr float pointsPerOutput = 100;

} // namespace shashki
