#pragma once

#include <cstdint>

namespace shashki {

/// Seeded random numbers (SplitMix64). Unlike the standard distributions, they are the same with
/// every compiler, so a seed repeats a run anywhere.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    /// From 0 to `limit` - 1.
    constexpr int below(int limit) {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(limit)) >> 32);
    }

    /// From 0 up to, but not including, 1.
    constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    constexpr bool chance(double probability) { return fraction() < probability; }

private:
    std::uint64_t state_;
};

} // namespace shashki
