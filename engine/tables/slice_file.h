#pragma once

// The file of one slice: a preamble, a catalogue, and the blocks. docs/tables.md gives the format.

#include "platform/files.h"
#include "tables/block.h"
#include "tables/slice_stats.h"
#include "tables/table_errors.h"

namespace shashki {

/// The blocks of results come first, then those of lengths.
struct BlockCounts {
    std::uint32_t results;
    std::uint32_t lengths;

    std::uint32_t total() const { return results + lengths; }
};

BlockCounts blockCountsOf(const Material& material);

std::filesystem::path slicePath(const std::filesystem::path& folder, const Material& material);

/// The bytes of a file, given its compressed blocks.
std::vector<std::uint8_t> assembleSliceFile(const SliceStats& stats,
                                            std::span<const std::vector<std::uint8_t>> frames);

/// An open file, which any number of threads may read.
class SliceFile {
public:
    /// Checks all but the content of the blocks.
    static Expected<SliceFile, TableDamage> open(const std::filesystem::path& folder,
                                                 const Material& material);

    const SliceStats& stats() const { return stats_; }
    std::uint64_t bytes() const { return file_.size(); }

    /// False if the block is damaged.
    bool read(std::uint32_t number, Block& block) const;

    /// What to report once read() has failed.
    TableDamage badBlock() const { return {TableDamage::Reason::BadChecksum, stats_.material, path_}; }

private:
    SliceFile(std::filesystem::path path, ReadOnlyFile file)
        : path_(std::move(path)), file_(std::move(file)) {}

    std::optional<TableDamage::Reason> readCatalogue(const Material& material);

    std::filesystem::path path_;
    ReadOnlyFile file_;
    SliceStats stats_;
    /// Where each block starts, and where the last one ends.
    std::vector<std::uint64_t> offsets_;
};

} // namespace shashki
