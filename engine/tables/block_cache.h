#pragma once

#include "platform/large_block.h"
#include "tables/runs.h"

#include <atomic>
#include <deque>
#include <mutex>

namespace shashki {

/// Unpacked blocks, shared by all threads. A block has one slot that it may use, and memory is
/// taken only as slots fill.
///
/// Each slot is a sequence lock: a reader writes nothing and never waits, but checks afterwards
/// that no writer came in between. A writer that finds the slot in use goes away.
class BlockCache {
public:
    /// What a block counts for, with its slot.
    static constexpr std::size_t blockBytes = 4096;

    /// Rounded down to a power of two blocks, and at least one.
    explicit BlockCache(std::size_t bytes);

    /// The value of a cell of the block with this key, if it is there.
    std::optional<std::uint8_t> find(std::uint32_t key, std::uint32_t cell) const {
        const Slot& slot = slots_[key & mask_];
        const Stamp stamp = slot.stamp.load(std::memory_order_acquire);
        if (stamp.key != key)
            return std::nullopt;
        const Words& words = *slot.words;
        const std::uint8_t value = RunBlock::valueAt(
            cell, [&](std::size_t at) { return words[at].load(std::memory_order_acquire); });
        if (slot.stamp.load(std::memory_order_relaxed) != stamp)
            return std::nullopt;
        return value;
    }

    /// Consecutive keys do not push each other out.
    void insert(std::uint32_t key, const RunBlock& block);

private:
    using Words = std::array<std::atomic<std::uint64_t>, std::tuple_size_v<RunBlock::Words>>;

    static constexpr std::uint32_t emptyKey = 0xFFFFFFFF;
    static constexpr std::uint32_t busyKey = 0xFFFFFFFE;

    struct alignas(8) Stamp {
        std::uint32_t key;
        std::uint32_t writes;

        bool operator==(const Stamp&) const = default;
    };

    struct Slot {
        std::atomic<Stamp> stamp{Stamp{emptyKey, 0}};
        /// Set by the first writer, before any stamp that lets a reader in.
        Words* words = nullptr;
    };
    static_assert(sizeof(Slot) + sizeof(Words) <= blockBytes);

    Words* newWords();

    std::vector<Slot> slots_;
    std::size_t mask_;

    /// The slots' words are cut from large blocks, as a page fault for each would cost more than unpacking
    /// it.
    std::mutex mutex_;
    std::deque<LargeBlock> memory_;
    std::span<Words> unused_;
};

} // namespace shashki
