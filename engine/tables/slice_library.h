#pragma once

#include "tables/block_cache.h"
#include "tables/slice_file.h"

#include <mutex>

namespace shashki {

/// The open files of a folder, and the cache in front of them. Thread-safe.
class SliceLibrary {
public:
    SliceLibrary(std::filesystem::path folder, std::size_t cacheBytes);

    std::filesystem::path folder() const;
    void moveTo(std::filesystem::path folder);

    /// There is a file, not known to be damaged, for every material up to this many pieces.
    int pieces(Variant variant) const { return pieces_[variant].load(std::memory_order_relaxed); }
    bool covers(const Position& position) const {
        const int own = position.own().count();
        const int their = position.enemy().count();
        return own + their <= pieces(position.variant()) && isTableEnding(own, their);
    }

    /// The stored code of a covered position with no capture to make. Nothing if the file is missing or turns
    /// out to be damaged.
    std::optional<std::uint8_t> lookUp(const Position& position, Layer layer);

    void refresh();
    std::vector<TableDamage> damage() const;

private:
    struct OpenSlice {
        SliceFile file;
        /// The cache key of its first block.
        std::uint32_t firstKey;
    };

    struct SliceEntry {
        /// Null unless the file is open and believed.
        std::atomic<const OpenSlice*> slice = nullptr;
        std::optional<TableDamage> damage;
        /// Of the file when it was last looked at.
        std::optional<std::int64_t> written;

        bool isBelieved() const { return written && !damage; }
    };

    const OpenSlice* openOnFirstUse(const Material& material);
    void reject(const OpenSlice& slice);
    void lookAtFiles(bool anew);
    void open(const Material& material);
    void countPieces(Variant variant);

    BlockCache cache_;
    /// By Material::id().
    std::vector<SliceEntry> entries_;
    ByVariant<std::atomic<int>> pieces_;

    /// Guards what follows, and `damage` and `written` of the entries.
    mutable std::mutex mutex_;
    std::filesystem::path folder_;
    /// Files stay open after they leave their entry, as another thread may still be reading.
    std::vector<std::unique_ptr<OpenSlice>> opened_;
    std::uint32_t nextKey_ = 0;
};

} // namespace shashki
