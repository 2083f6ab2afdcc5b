#pragma once

#include "platform/large_block.h"
#include "rules/score.h"
#include "rules/zobrist.h"
#include "search/depth.h"

#include <atomic>

namespace shashki {

/// How a score relates to the true value of a position.
enum class Bound : std::uint8_t { None, Lower, Upper, Exact };

/// What an earlier search of a position found.
struct Transposition {
    static constexpr int noMove = MoveList::capacity - 1;

    Bound bound = Bound::None;
    Score score;
    Depth depth;
    /// The best move's place among the legal moves. A key collision can make it any number.
    int move = noMove;

    bool isAtLeast(Score floor) const {
        return (bound == Bound::Lower || bound == Bound::Exact) && score >= floor;
    }
    bool isAtMost(Score ceiling) const {
        return (bound == Bound::Upper || bound == Bound::Exact) && score <= ceiling;
    }
};

/// Remembers searched positions for all threads. An entry is one atomic word, so it is never torn.
/// `ply` is the distance from the root: wins are stored by their distance from the position itself.
class TranspositionTable {
public:
    explicit TranspositionTable(int megabytes);

    void clear();
    /// Makes the entries of earlier searches the first to be replaced.
    void beginSearch() { age_ = (age_ + 1) % ageCount; }

    void prefetch(Key key) const { __builtin_prefetch(&bucketOf(key)); }
    Transposition probe(Key key, int ply) const;
    void store(Key key, int ply, const Transposition& found);

private:
    static constexpr unsigned ageCount = 16;

    struct Entry {
        std::uint64_t check : 24;
        std::uint64_t move : 9;
        std::uint64_t depth : 9;
        std::uint64_t bound : 2;
        std::uint64_t age : 4;
        std::int64_t score : 16;
    };
    using Bucket = std::array<std::uint64_t, 4>;

    static Entry read(std::uint64_t& slot) {
        return std::bit_cast<Entry>(std::atomic_ref(slot).load(std::memory_order_relaxed));
    }
    static unsigned checkOf(Key key) { return static_cast<std::uint64_t>(key) & 0xFFFFFF; }
    Bucket& bucketOf(Key key) const {
        return static_cast<Bucket*>(memory_.data())[(static_cast<std::uint64_t>(key) >> 32) * buckets_ >> 32];
    }

    LargeBlock memory_;
    std::uint64_t buckets_;
    unsigned age_ = 0;
};

} // namespace shashki
