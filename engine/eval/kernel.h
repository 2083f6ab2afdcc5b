#pragma once

// The network's arithmetic, once for each instruction set. All kernels give identical scores.

#include "eval/network_inputs.h"

#include <string_view>

namespace shashki {

/// The first layer's sums for the position last evaluated with one side to move. The next position
/// is reached by adding and removing only the pieces that differ.
struct Accumulator {
    Accumulator() = default;
    /// The empty board.
    explicit Accumulator(const Network& network) { std::ranges::copy(network.firstBias, sums.begin()); }

    alignas(64) std::array<std::int16_t, NetworkShape::maxWidth> sums{};
    Planes planes{};
};

struct Kernel {
    std::string_view name;
    /// Brings `accumulator` up to `position` and scores it for the side to move.
    Score (*evaluate)(const Network& network, Accumulator& accumulator, const Position& position);
};

/// Those that this processor can run, the portable one first and the fastest last.
std::vector<Kernel> availableKernels();

/// The fastest, unless the environment variable SHASHKI_KERNEL names another available one.
const Kernel& chosenKernel();

} // namespace shashki
