#include "eval/network.h"

#include <cstring>
#include <fstream>

namespace shashki {

/// Defined in the file that CMake makes from resources/network.bin.
std::string_view builtInNetworkBytes();

namespace {

static_assert(std::endian::native == std::endian::little, "networks are stored little-endian");

struct NetworkHeader {
    std::array<char, 8> magic{'S', 'H', 'A', 'S', 'H', 'N', 'E', 'T'};
    std::uint32_t version = 1;
    std::uint16_t width = 0;
    std::uint16_t hidden = 0;
    std::uint64_t checksum = 0;
};

/// Larger than any valid shape needs.
constexpr std::size_t maxNetworkBytes = std::size_t{1} << 20;

/// FNV-1a.
std::uint64_t checksumOf(std::string_view bytes) {
    std::uint64_t sum = 0xCBF29CE484222325;
    for (const char byte : bytes)
        sum = (sum ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return sum;
}

/// Visits the weights in the order of the file.
template <typename SomeNetwork, typename Visit>
void forEachArray(SomeNetwork& network, Visit visit) {
    visit(network.first);
    visit(network.firstBias);
    for (auto& head : network.heads) {
        visit(head.second);
        visit(head.secondBias);
        visit(head.third);
        visit(head.thirdBias);
        visit(head.output);
        visit(head.outputBias);
    }
}

} // namespace

Network::Network(NetworkShape layers) : shape(layers) {
    const auto hidden = static_cast<std::size_t>(shape.hidden);
    first.resize(static_cast<std::size_t>(shape.width) * NetworkShape::inputs);
    firstBias.resize(shape.width);
    for (Head& head : heads) {
        head.second.resize(hidden * shape.pairs());
        head.secondBias.resize(hidden);
        head.third.resize(hidden * NetworkShape::top);
        head.thirdBias.resize(NetworkShape::top);
        head.output.resize(NetworkShape::top);
        head.outputBias.resize(1);
    }
}

std::string toBytes(const Network& network) {
    std::string weights;
    forEachArray(network, [&](const auto& array) {
        weights.append(reinterpret_cast<const char*>(array.data()), std::span(array).size_bytes());
    });
    const NetworkHeader header{.width = static_cast<std::uint16_t>(network.shape.width),
                               .hidden = static_cast<std::uint16_t>(network.shape.hidden),
                               .checksum = checksumOf(weights)};
    return std::string(reinterpret_cast<const char*>(&header), sizeof header) + weights;
}

Expected<std::shared_ptr<const Network>, NetworkError> parseNetwork(std::string_view bytes) {
    const NetworkHeader current;
    NetworkHeader header;
    if (bytes.size() < sizeof header)
        return NetworkError::NotANetwork;
    std::memcpy(&header, bytes.data(), sizeof header);
    bytes.remove_prefix(sizeof header);
    if (header.magic != current.magic)
        return NetworkError::NotANetwork;
    if (header.version > current.version)
        return NetworkError::NewerVersion;
    const NetworkShape shape{header.width, header.hidden};
    if (!shape.isValid() || header.checksum != checksumOf(bytes))
        return NetworkError::Damaged;

    auto network = std::make_shared<Network>(shape);
    std::size_t expected = 0;
    forEachArray(*network, [&](const auto& array) { expected += std::span(array).size_bytes(); });
    if (bytes.size() != expected)
        return NetworkError::Damaged;
    forEachArray(*network, [&](auto& array) {
        std::memcpy(array.data(), bytes.data(), std::span(array).size_bytes());
        bytes.remove_prefix(std::span(array).size_bytes());
    });
    return std::shared_ptr<const Network>(std::move(network));
}

Expected<std::shared_ptr<const Network>, NetworkError> loadNetwork(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary);
    std::string bytes(maxNetworkBytes, '\0');
    stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    if (!stream.is_open() || stream.bad())
        return NetworkError::Unreadable;
    bytes.resize(stream.gcount());
    return parseNetwork(bytes);
}

std::shared_ptr<const Network> builtInNetwork() {
    static const std::shared_ptr<const Network> network = *parseNetwork(builtInNetworkBytes());
    return network;
}

} // namespace shashki
