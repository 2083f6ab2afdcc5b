#pragma once

#include "eval/network.h"
#include "learning/training_set.h"
#include "platform/random.h"

namespace shashki {

/// How the patterns' weights learn. They are too many for a gradient to be kept, so each example changes the
/// rows of its patterns at once. Both arrays have an entry for each pattern.
struct PatternSteps {
    explicit PatternSteps(std::size_t patterns) : rates(patterns), squares(patterns) {}

    /// A row moves against its gradient times this.
    Weights<float> rates;
    /// The mean square of that gradient is added to this.
    Weights<float> squares;
};

/// The network in floating point, as it is trained. All weights but the patterns' lie in one array, so that
/// a gradient and the optimiser's state are arrays of the same layout. Unlike a Network, it has a row for
/// each man beside those of the windows: what it learns there carries over to formations that are rare.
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
    std::span<float> patternWeights() { return patternWeights_; }
    int patternCount() const { return patterns_.count(); }

    /// Adds the gradient of the batch's summed squared error to `gradient`, moves the patterns' weights by
    /// `steps`, and returns that error.
    double learn(std::span<const Example> batch, Weights<float>& gradient, PatternSteps& steps);

    /// Keeps every weight within what its integer can hold.
    void clip();
    Network quantised() const;

private:
    explicit Model(NetworkShape shape);

    /// Calls `visit(index, integer, scale)` for each weight, with its counterpart in `network`.
    template <typename SomeNetwork, typename Visit>
    void pairWith(SomeNetwork& network, Visit visit) const;

    /// Calls `visit(pattern, input, share)` for each man of each formation. The shares of a man's windows add
    /// up to 1.
    template <typename Visit>
    void forEachMan(Visit visit) const;

    /// Adds the men's own rows, times `factor`, to those of the formations that hold them.
    void addMenTo(std::span<float> rows, float factor) const;

    NetworkShape shape_;
    Patterns patterns_;
    int firstBias_;
    std::vector<Head> heads_;
    Weights<float> weights_;
    LargeWeights<float> patternWeights_;
};

/// The points of Score that an output of 1 stands for.
inline constexpr float pointsPerOutput = 100;

} // namespace shashki
