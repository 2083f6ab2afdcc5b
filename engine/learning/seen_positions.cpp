#include "learning/seen_positions.h"

#include "learning/sample.h"

#include <algorithm>

namespace shashki {
namespace {

constexpr std::uint64_t bytesPerPosition = 3;
constexpr std::uint64_t fewestSeenBytes = std::uint64_t{1} << 20;
constexpr std::uint64_t mostSeenBytes = std::uint64_t{1} << 32;

} // namespace

SeenPositions::SeenPositions(std::uint64_t capacity)
    : words_(std::bit_ceil(std::clamp(capacity * bytesPerPosition, fewestSeenBytes, mostSeenBytes))) {}

bool SeenPositions::contains(const Position& position) const {
    const Mark mark = markOf(position);
    return (mark.word & mark.bits) == mark.bits;
}

void SeenPositions::add(const Position& position) {
    const Mark mark = markOf(position);
    mark.word |= mark.bits;
}

/// A Bloom filter whose four bits for a position lie in one word.
SeenPositions::Mark SeenPositions::markOf(const Position& position) const {
    std::uint64_t hash = hashOf(asWhite(position));
    std::uint64_t bits = 0;
    for (int bit = 0; bit < 4; ++bit, hash /= 64)
        bits |= std::uint64_t{1} << hash % 64;
    return {static_cast<std::uint64_t*>(words_.data())[hash & (words_.size() / sizeof bits - 1)], bits};
}

} // namespace shashki
