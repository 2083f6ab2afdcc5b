#pragma once

// The file of one slice: a preamble, a catalogue, and the blocks. docs/tables.md gives the format.

#include "platform/read_only_file.h"
#include "tables/runs.h"
#include "tables/slice_index.h"
#include "tables/slice_stats.h"
#include "tables/table_errors.h"

namespace shashki {

inline constexpr int tableFormatVersion = 2;

std::filesystem::path slicePath(const std::filesystem::path& folder, const Material& material,
                                int version = tableFormatVersion);

/// `blocks` cover the cells of the slice's layers, in order.
Expected<void, std::error_code> writeSliceFile(const std::filesystem::path& folder, const SliceStats& stats,
                                               std::span<const PackedBlock> blocks);

/// An open file, which any number of threads may read.
class SliceFile {
public:
    /// Checks all but the content of the blocks.
    static Expected<SliceFile, TableDamage> open(const std::filesystem::path& folder,
                                                 const Material& material);

    const SliceStats& stats() const { return stats_; }
    const SliceIndex& index() const { return index_; }
    std::uint64_t bytes() const { return file_.size(); }

    std::size_t blockCount() const { return firstCells_.size() - 1; }
    std::uint64_t firstCellOf(std::size_t block) const { return firstCells_[block]; }
    std::size_t blockOf(std::uint64_t cell) const {
        std::size_t block = 0;
        for (std::size_t left = blockCount(); left > 1; left -= left / 2)
            block += firstCells_[block + left / 2] <= cell ? left / 2 : 0;
        return block;
    }

    /// False if the block is damaged.
    bool read(std::size_t block, RunBlock& unpacked) const { return unpacked.unpack(readPacked(block)); }
    /// The blocks that hold the cells from `first` up to `end`. Damage shows when they are unpacked.
    std::vector<PackedBlock> readPacked(std::uint64_t first, std::uint64_t end) const;

    /// What to report once read() has failed.
    TableDamage badBlock() const { return {TableDamage::Reason::BadChecksum, stats_.material, path_}; }

private:
    SliceFile(std::filesystem::path path, ReadOnlyFile file, const Material& material)
        : path_(std::move(path)), file_(std::move(file)), index_(material) {}

    std::optional<TableDamage::Reason> readCatalogue();
    PackedBlock readPacked(std::size_t block) const;

    std::filesystem::path path_;
    ReadOnlyFile file_;
    SliceIndex index_;
    SliceStats stats_;
    /// Where each block starts, in the file and in the cells, and where the last one ends.
    std::vector<std::uint64_t> offsets_;
    std::vector<std::uint64_t> firstCells_;
};

} // namespace shashki
