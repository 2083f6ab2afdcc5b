// The network in plain C++: the definition that the vector kernels must match.

#include "eval/kernel_parts.h"

namespace shashki {
namespace {

using PairValues = std::array<std::uint8_t, NetworkShape::maxWidth / 2>;
using UnitValues = std::array<std::int32_t, NetworkShape::top>;

void updateSums(const Network& network, Accumulator& accumulator, const Position& position) {
    Rows added;
    Rows removed;
    findChanges(network, accumulator, position, added, removed);
    const int width = network.shape.width;
    for (const std::int16_t* row : added)
        for (int unit = 0; unit < width; ++unit)
            accumulator.sums[unit] = static_cast<std::int16_t>(accumulator.sums[unit] + row[unit]);
    for (const std::int16_t* row : removed)
        for (int unit = 0; unit < width; ++unit)
            accumulator.sums[unit] = static_cast<std::int16_t>(accumulator.sums[unit] - row[unit]);
}

void multiplyPairs(NetworkShape shape, const Accumulator& accumulator, PairValues& pairs) {
    const auto clipped = [&](int unit) {
        return std::clamp<int>(accumulator.sums[unit], 0, network_scale::first);
    };
    for (int pair = 0; pair < shape.pairs(); ++pair) {
        const int unit = firstUnitOf(pair);
        pairs[pair] = static_cast<std::uint8_t>(clipped(unit) * clipped(unit + pairDistance) >>
                                                network_scale::pairShift);
    }
}

UnitValues secondLayer(const Network& network, const Network::Head& head, const PairValues& pairs) {
    const int hidden = network.shape.hidden;
    UnitValues units{};
    for (int pair = 0; pair < network.shape.pairs(); ++pair) {
        if (pairs[pair] == 0)
            continue;
        const std::int8_t* weights = &head.second[network.secondIndex(pair, 0)];
        for (int unit = 0; unit < hidden; ++unit, weights += 4)
            units[unit] += pairs[pair] * *weights;
    }
    for (int unit = 0; unit < hidden; ++unit)
        units[unit] = std::clamp((units[unit] + head.secondBias[unit]) >> network_scale::secondShift, 0,
                                 network_scale::hiddenOne);
    return units;
}

} // namespace

Score evaluatePortable(const Network& network, Accumulator& accumulator, const Position& position) {
    updateSums(network, accumulator, position);
    PairValues pairs;
    multiplyPairs(network.shape, accumulator, pairs);
    const Network::Head& head = network.heads[phaseOf(position)];
    const UnitValues hidden = secondLayer(network, head, pairs);

    std::int32_t output = head.outputBias[0];
    for (int unit = 0; unit < NetworkShape::top; ++unit) {
        std::int32_t sum = head.thirdBias[unit];
        for (int input = 0; input < network.shape.hidden; ++input)
            sum += hidden[input] * head.third[Network::thirdIndex(input, unit)];
        output +=
            std::clamp(sum >> network_scale::thirdShift, 0, network_scale::hiddenOne) * head.output[unit];
    }
    return scoreFromOutput(output, position);
}

} // namespace shashki
