#pragma once

#include "learning/sample.h"

#include <vector>

namespace shashki {

/// A position and what the network should say of it.
struct Example {
    std::uint32_t white;
    std::uint32_t black;
    std::uint32_t kings;
    /// The share of the point that White, who is to move, can expect.
    float target;

    Position position() const {
        return {SquareSet::fromPacked(white), SquareSet::fromPacked(black), SquareSet::fromPacked(kings),
                Side::White};
    }
};

/// Turns self-play games into examples, and holds every fiftieth game out of training.
class TrainingSet {
public:
    /// A target is its position's own search score blended with the target of the next position, which
    /// has the weight `hindsight` (the lambda of TD learning): 0 is the score alone, 1 the game's end.
    explicit TrainingSet(double hindsight) : hindsight_(hindsight) {}

    void addGame(std::span<const Sample> game);

    std::vector<Example> training;
    std::vector<Example> heldOut;

private:
    double hindsight_;
    std::uint64_t games_ = 0;
};

} // namespace shashki
