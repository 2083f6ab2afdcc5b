#include "tables/block_cache.h"

#include <algorithm>
#include <bit>

namespace shashki {

BlockCache::BlockCache(std::size_t bytes)
    : slots_(std::bit_floor(std::max<std::size_t>(1, bytes / blockBytes))), mask_(slots_.size() - 1) {}

void BlockCache::insert(std::uint32_t key, const RunBlock& block) {
    Slot& slot = slots_[key & mask_];
    Stamp seen = slot.stamp.load(std::memory_order_relaxed);
    if (seen.key == busyKey || !slot.stamp.compare_exchange_strong(seen, {busyKey, seen.writes}))
        return;

    if (!slot.words)
        slot.words = newWords();
    for (std::size_t at = 0; at < slot.words->size(); ++at)
        (*slot.words)[at].store(block.words()[at], std::memory_order_release);
    slot.stamp.store({key, seen.writes + 1}, std::memory_order_release);
}

BlockCache::Words* BlockCache::newWords() {
    constexpr std::size_t slotsAtOnce = 512;
    const std::scoped_lock lock(mutex_);
    if (unused_.empty()) {
        const std::size_t count = std::min(slotsAtOnce, slots_.size());
        unused_ = {static_cast<Words*>(memory_.emplace_back(count * blockBytes).data()), count};
    }
    Words* words = std::construct_at(unused_.data());
    unused_ = unused_.subspan(1);
    return words;
}

} // namespace shashki
