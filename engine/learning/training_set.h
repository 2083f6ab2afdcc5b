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

/// No position stands twice, in either part or in both.
struct Examples {
    /// In random order.
    std::vector<Example> training;
    /// From every fiftieth game.
    std::vector<Example> heldOut;
};

template <typename Value>
void shuffle(std::span<Value> values, Random& random) {
    for (std::size_t left = values.size(); left > 1; --left)
        std::swap(values[left - 1], values[random.next() % left]);
}

/// Turns self-play games into examples.
class TrainingSet {
public:
    /// A target is its position's own search score blended with the target of the next position, which
    /// has the weight `hindsight` (the lambda of TD learning): 0 is the score alone, 1 the game's end.
    explicit TrainingSet(double hindsight) : hindsight_(hindsight) {}

    void addGame(std::span<const Sample> game);

    /// Of the targets of one position, the last added is kept.
    Examples distinct() &&;

private:
    double hindsight_;
    std::uint64_t games_ = 0;
    /// By the hash of the position, so that each is sorted out within the processor's cache.
    std::vector<Examples> shards_{4096};
};

} // namespace shashki
