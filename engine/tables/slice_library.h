#pragma once

#include "tables/block_cache.h"
#include "tables/slice_file.h"
#include "tables/slice_index.h"

#include <mutex>

namespace shashki {

/// The open files of a folder, and the cache in front of them. Thread-safe.
class SliceLibrary {
public:
    SliceLibrary(std::filesystem::path folder, std::size_t cacheBytes);

    const std::filesystem::path& folder() const { return folder_; }

    /// There is a file that is believed for every material up to this many pieces.
    int pieces(Variant variant) const { return pieces_[variant].load(std::memory_order_relaxed); }

    /// The stored value of a position with no capture to make, its length only if that is wanted
    /// and stored. Nothing if the file is missing or turns out to be damaged.
    std::optional<TableValue> lookUp(const Position& position, bool withLength);

    void refresh();
    std::vector<TableDamage> damage() const;

private:
    struct OpenSlice {
        SliceFile file;
        SliceIndex index;
        BlockCounts blocks;
    };

    struct SliceEntry {
        /// Null unless there is a file that is believed.
        std::atomic<const OpenSlice*> slice = nullptr;
        /// The cache keys of its first blocks of results and of lengths.
        std::uint32_t resultsKey = 0;
        std::uint32_t lengthsKey = 0;
        std::optional<TableDamage> damage;
        /// Of the file when it was last looked at.
        std::optional<std::int64_t> written;
    };

    std::optional<std::uint8_t> byteAt(const OpenSlice& slice, std::uint32_t firstKey,
                                       std::uint32_t firstBlock, std::uint32_t offset);
    std::optional<std::uint8_t> fetch(const OpenSlice& slice, std::uint32_t key, std::uint32_t number,
                                      std::uint32_t offset);
    void reopen(const Material& material);
    void countPieces(Variant variant);

    std::filesystem::path folder_;
    BlockCache cache_;
    /// By Material::id().
    std::vector<SliceEntry> entries_;
    ByVariant<std::atomic<int>> pieces_;

    /// Guards what follows, and `damage` and `written` of the entries.
    mutable std::mutex mutex_;
    /// Files stay open after they leave their entry, as another thread may still be reading.
    std::vector<std::unique_ptr<OpenSlice>> opened_;
};

} // namespace shashki
