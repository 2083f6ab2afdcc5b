#pragma once

#include "platform/expected.h"
#include "rules/position.h"

#include <filesystem>
#include <memory>
#include <span>
#include <vector>

namespace shashki {

/// The sizes of a network's layers. docs/network.md has the arithmetic and the file format.
struct NetworkShape {
    /// Own men, own kings, enemy men and enemy kings on 32 squares, as the side to move sees them.
    static constexpr int inputs = 4 * squareCount;
    static constexpr int widthStep = 128;
    static constexpr int maxWidth = 1024;
    /// Units of the third layer.
    static constexpr int top = 32;
    /// Each phase of the game has its own layers after the first.
    static constexpr int phases = 4;

    /// Units of the first layer, which are multiplied in pairs. A multiple of widthStep.
    int width = 512;
    /// Units of the second layer: 16 or 32.
    int hidden = 32;

    constexpr int pairs() const { return width / 2; }
    constexpr bool isValid() const {
        return width > 0 && width <= maxWidth && width % widthStep == 0 && (hidden == 16 || hidden == 32);
    }
};

/// A pair is the product of two first-layer units this far apart, within one block of widthStep.
inline constexpr int pairDistance = NetworkShape::widthStep / 2;

constexpr int firstUnitOf(int pair) {
    return pair / pairDistance * NetworkShape::widthStep + pair % pairDistance;
}

/// What the integers stand for: each is the real value times its scale.
namespace network_scale {
inline constexpr int first = 255;
/// A pair's product is shifted right by this, to fit seven bits.
inline constexpr int pairShift = 9;
inline constexpr double pair = double{first} * first / (1 << pairShift);
inline constexpr int secondWeight = 64;
/// The second layer's sums are shifted right by this and clipped to `hiddenOne`.
inline constexpr int secondShift = 3;
inline constexpr int hiddenOne = 1016;
/// The third layer's weights are scaled by 2 to this power, and its sums shifted back by it.
inline constexpr int thirdShift = 10;
/// The output, in points of Score, is scaled by 2 to this power.
inline constexpr int outputShift = 14;
} // namespace network_scale

/// Allocates on cache lines, so that no vector load straddles two.
template <typename Value>
struct CacheLineAllocator {
    using value_type = Value;
    static constexpr std::align_val_t alignment{64};

    CacheLineAllocator() = default;
    template <typename Other>
    explicit CacheLineAllocator(const CacheLineAllocator<Other>& /*other*/) {}

    Value* allocate(std::size_t count) {
        return static_cast<Value*>(::operator new(count * sizeof(Value), alignment));
    }
    void deallocate(Value* values, std::size_t /*count*/) { ::operator delete(values, alignment); }
    bool operator==(const CacheLineAllocator&) const = default;
};

template <typename Value>
using Weights = std::vector<Value, CacheLineAllocator<Value>>;

/// A trained evaluation, in integers. It never changes once loaded, so threads share it.
class Network {
public:
    /// The layers after the first, for one phase.
    struct Head {
        /// At secondIndex().
        Weights<std::int8_t> second;
        Weights<std::int32_t> secondBias;
        /// At thirdIndex().
        Weights<std::int16_t> third;
        Weights<std::int32_t> thirdBias;
        Weights<std::int16_t> output;
        Weights<std::int32_t> outputBias;
    };

    /// All weights zero.
    explicit Network(NetworkShape layers);

    /// Weights are stored in the order in which vector instructions multiply them: a unit's weights
    /// for four (second layer) or two (third layer) neighbouring inputs lie together.
    int secondIndex(int pair, int unit) const { return (pair / 4 * shape.hidden + unit) * 4 + pair % 4; }
    static int thirdIndex(int input, int unit) {
        return (input / 2 * NetworkShape::top + unit) * 2 + input % 2;
    }

    NetworkShape shape;
    /// A row of `width` for each input.
    Weights<std::int16_t> first;
    Weights<std::int16_t> firstBias;
    std::array<Head, NetworkShape::phases> heads;
};

enum class NetworkError : std::uint8_t { Unreadable, NotANetwork, NewerVersion, Damaged };

std::string toBytes(const Network& network);
Expected<std::shared_ptr<const Network>, NetworkError> parseNetwork(std::string_view bytes);
Expected<std::shared_ptr<const Network>, NetworkError> loadNetwork(const std::filesystem::path& file);

/// The network that is compiled in.
std::shared_ptr<const Network> builtInNetwork();

} // namespace shashki
