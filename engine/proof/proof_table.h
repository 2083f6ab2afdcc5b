#pragma once

#include "platform/large_block.h"
#include "rules/zobrist.h"

#include <atomic>
#include <limits>

namespace shashki {

/// By side, how many positions it would take to show that it gets its way.
using Efforts = BySide<float>;

/// The proof numbers of a position in a safety game, in which one side, the holder, only wants not to lose,
/// and the other, the attacker, has to win.
struct ProofNumbers {
    static constexpr float never = std::numeric_limits<float>::infinity();
    /// Open efforts lie from 1 to this.
    static constexpr float mostEffort = 0x1p60F;

    Efforts effort;
    /// Of a settled position: the longest line of its proof.
    int plies = 0;

    static constexpr ProofNumbers settledFor(Side side, int plies = 0) {
        ProofNumbers numbers{{{never, never}}, plies};
        numbers.effort[side] = 0;
        return numbers;
    }
    constexpr bool isSettledFor(Side side) const { return effort[side] == 0; }
    constexpr bool isSettled() const { return isSettledFor(Side::White) || isSettledFor(Side::Black); }
};

/// Remembers proof numbers for all threads, in an atomic word each. It holds only a part of each key, and
/// forgets when it is full, so what it says is a hint: only a Strategy proves anything.
class ProofTable {
public:
    /// Throws std::bad_alloc.
    explicit ProofTable(std::size_t bytes);

    /// Tells the two safety games of a position apart. keyAfter() keeps that.
    static Key keyFor(const Position& position, Side holder);

    void prefetch(Key key) const { __builtin_prefetch(&bucketOf(key)); }
    std::optional<ProofNumbers> find(Key key) const;
    /// What took most `nodes` to find is kept longest. Open numbers do not replace settled ones.
    void store(Key key, const ProofNumbers& numbers, std::uint64_t nodes);
    void forget(Key key);

    /// How many threads are at work on a position, or on one that shares its counter.
    std::atomic<std::uint8_t>& visitors(Key key) {
        return visitors_[static_cast<std::uint64_t>(key) % visitors_.size()];
    }

private:
    using Bucket = std::array<std::uint64_t, 8>;

    Bucket& bucketOf(Key key) const {
        return static_cast<Bucket*>(memory_.data())[(static_cast<std::uint64_t>(key) >> 32) * buckets_ >> 32];
    }

    LargeBlock memory_;
    std::uint64_t buckets_;
    std::array<std::atomic<std::uint8_t>, 1 << 16> visitors_{};
};

} // namespace shashki
