#pragma once

#include <compare>

namespace shashki {

/// How far is left to search, in quarters of a ply, so that reductions can be fractions.
class Depth {
public:
    static constexpr int quartersPerPly = 4;

    constexpr Depth() = default;
    static constexpr Depth plies(int count) { return quarters(count * quartersPerPly); }
    static constexpr Depth quarters(int count) {
        Depth depth;
        depth.quarters_ = count;
        return depth;
    }

    constexpr int inQuarters() const { return quarters_; }
    constexpr int inPlies() const { return quarters_ / quartersPerPly; }
    constexpr Depth percent(int share) const { return quarters(quarters_ * share / 100); }

    constexpr Depth operator+(Depth other) const { return quarters(quarters_ + other.quarters_); }
    constexpr Depth operator-(Depth other) const { return quarters(quarters_ - other.quarters_); }
    constexpr bool operator==(const Depth&) const = default;
    constexpr std::strong_ordering operator<=>(Depth other) const { return quarters_ <=> other.quarters_; }

private:
    int quarters_ = 0;
};

inline constexpr Depth onePly = Depth::plies(1);

} // namespace shashki
