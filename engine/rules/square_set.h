#pragma once

#include "rules/square.h"

#include <bit>

namespace shashki {

/// A bitboard. Iterating gives its squares rank by rank from a1.
class SquareSet {
public:
    class Iterator {
    public:
        explicit constexpr Iterator(std::uint64_t rest) : rest_(rest) {}
        constexpr Square operator*() const { return static_cast<Square>(__builtin_ctzll(rest_)); }
        constexpr Iterator& operator++() {
            rest_ &= rest_ - 1;
            return *this;
        }
        constexpr bool operator==(const Iterator&) const = default;

    private:
        std::uint64_t rest_;
    };

    constexpr SquareSet() = default;
    explicit constexpr SquareSet(std::uint64_t bits) : bits_(bits) {}
    explicit constexpr SquareSet(Square square) : bits_(std::uint64_t{1} << bitOf(square)) {}

    static constexpr SquareSet board() { return SquareSet(0xF7FBFDFEFULL); }

    /// From and to 32 bits without gaps, in the order of indexOf().
    static constexpr SquareSet fromPacked(std::uint32_t packed) {
        const std::uint64_t bits = packed;
        return SquareSet((bits & 0xF) | (bits & 0xFF0) << 1 | (bits & 0xFF000) << 2 |
                         (bits & 0xFF00000) << 3 | (bits & 0xF0000000) << 4);
    }
    constexpr std::uint32_t packed() const {
        return static_cast<std::uint32_t>((bits_ & 0xF) | (bits_ >> 1 & 0xFF0) | (bits_ >> 2 & 0xFF000) |
                                          (bits_ >> 3 & 0xFF00000) | (bits_ >> 4 & 0xF0000000));
    }

    constexpr std::uint64_t bits() const { return bits_; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr bool any() const { return bits_ != 0; }
    constexpr bool several() const { return (bits_ & (bits_ - 1)) != 0; }
    constexpr bool contains(Square square) const { return (bits_ >> bitOf(square) & 1) != 0; }

    /// Spelled out because, without POPCNT in the baseline, std::popcount is a library call.
    constexpr int count() const {
        std::uint64_t sums = bits_ - (bits_ >> 1 & 0x5555555555555555);
        sums = (sums & 0x3333333333333333) + (sums >> 2 & 0x3333333333333333);
        sums = (sums + (sums >> 4)) & 0x0F0F0F0F0F0F0F0F;
        return static_cast<int>((sums * 0x0101010101010101) >> 56);
    }

    /// The set must not be empty.
    constexpr Square first() const { return *begin(); }

    /// Every square moved `steps` along a diagonal. What leaves the board is not cleared: intersect
    /// the result with a set of real squares before stepping on.
    constexpr SquareSet shifted(Direction direction, int steps = 1) const {
        const int distance = static_cast<int>(direction) * steps;
        return SquareSet(distance > 0 ? bits_ << distance : bits_ >> -distance);
    }

    /// The same squares as the other side sees them.
    constexpr SquareSet rotated() const {
        std::uint64_t bits = __builtin_bswap64(bits_);
        bits = (bits >> 4 & 0x0F0F0F0F0F0F0F0F) | (bits & 0x0F0F0F0F0F0F0F0F) << 4;
        bits = (bits >> 2 & 0x3333333333333333) | (bits & 0x3333333333333333) << 2;
        bits = (bits >> 1 & 0x5555555555555555) | (bits & 0x5555555555555555) << 1;
        return SquareSet(bits >> (64 - squareBits));
    }

    constexpr Iterator begin() const { return Iterator(bits_); }
    static constexpr Iterator end() { return Iterator(0); }

    constexpr SquareSet operator&(SquareSet other) const { return SquareSet(bits_ & other.bits_); }
    constexpr SquareSet operator|(SquareSet other) const { return SquareSet(bits_ | other.bits_); }
    constexpr SquareSet operator^(SquareSet other) const { return SquareSet(bits_ ^ other.bits_); }
    constexpr SquareSet operator-(SquareSet other) const { return SquareSet(bits_ & ~other.bits_); }
    constexpr SquareSet& operator&=(SquareSet other) { return *this = *this & other; }
    constexpr SquareSet& operator|=(SquareSet other) { return *this = *this | other; }
    constexpr SquareSet& operator^=(SquareSet other) { return *this = *this ^ other; }
    constexpr SquareSet& operator-=(SquareSet other) { return *this = *this - other; }
    constexpr bool operator==(const SquareSet&) const = default;

private:
    std::uint64_t bits_ = 0;
};

constexpr SquareSet rankSquares(int rank) {
    return SquareSet::fromPacked(0xFU << (4 * rank));
}

/// 0 is the a-file.
constexpr SquareSet fileSquares(int file) {
    return SquareSet::fromPacked(0x01010101U << (file / 2 + file % 2 * 4));
}

/// Where the men of `side` become kings.
constexpr SquareSet crowningRank(Side side) {
    return side == Side::White ? rankSquares(7) : rankSquares(0);
}

/// a1 to h8.
inline constexpr SquareSet longDiagonal{0x842108421ULL};

/// The squares that kings on `from` can fly to in one direction, over `vacant` squares.
[[gnu::always_inline]] constexpr SquareSet flight(SquareSet from, Direction direction, SquareSet vacant) {
    SquareSet reached = from.shifted(direction) & vacant;
    reached |= reached.shifted(direction) & vacant;
    vacant &= vacant.shifted(direction);
    reached |= reached.shifted(direction, 2) & vacant;
    vacant &= vacant.shifted(direction, 2);
    return reached | (reached.shifted(direction, 4) & vacant);
}

} // namespace shashki
