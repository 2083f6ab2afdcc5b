#pragma once

// A value for each pair of armies: a row for each army of one side, and a lane for each of the other's.
// A move changes only the mover's army, so it is an operation on whole rows.

#include "platform/large_block.h"
#include "tables/army_table.h"

#include <memory>

namespace shashki {

/// Starts with all zeros. It is kept strip by strip, so the rows of one strip stand together.
template <typename Cells>
class Matrix {
public:
    Matrix(ArmyRange rows, ArmyRange columns)
        : rows_(rows), columns_(columns), memory_(std::make_unique<LargeBlock>(bytesFor(rows, columns))),
          cells_(static_cast<Cells*>(memory_->data())) {
        // A page that is read before it is written faults twice, and the second fault stops all threads.
        constexpr std::size_t pageBytes = 4096;
        for (std::size_t at = 0; at < bytes() / sizeof(Cells); at += pageBytes / sizeof(Cells))
            cells_[at] = {};
    }

    static std::size_t bytesFor(ArmyRange rows, ArmyRange columns) {
        return (rows.size + padding) * sizeof(Cells) * columns.strips();
    }

    ArmyRange rows() const { return rows_; }
    ArmyRange columns() const { return columns_; }
    std::size_t bytes() const { return memory_->size(); }

    /// From a row's cells in one strip to those in the next.
    std::size_t stride() const { return rows_.size + padding; }

    /// Both are numbered as in their ArmyTable.
    Cells& at(std::uint32_t row, std::uint32_t strip) { return cells_[offsetOf(row, strip)]; }
    const Cells& at(std::uint32_t row, std::uint32_t strip) const { return cells_[offsetOf(row, strip)]; }

private:
    /// Keeps the strips of one row out of each other's way in the processor's cache.
    static constexpr std::size_t padding = 8;

    std::size_t offsetOf(std::uint32_t row, std::uint32_t strip) const {
        return (strip - columns_.firstStrip()) * stride() + (row - rows_.first);
    }

    ArmyRange rows_;
    ArmyRange columns_;
    std::unique_ptr<LargeBlock> memory_;
    Cells* cells_;
};

/// The solved positions of one zone against another. The rows are those of the side that has just moved, and
/// the values are the worth of that move to it. Where the armies overlap they are the worst.
template <typename Cells>
using Tile = Matrix<Cells>;

/// Some of the tiles of a slice.
template <typename Cells>
class TileSet {
public:
    TileSet(const ArmyTable& rows, const ArmyTable& columns)
        : rows_(&rows), columns_(&columns), tiles_(rows.zones().size() * columns.zones().size()) {}

    const ArmyTable& rows() const { return *rows_; }
    const ArmyTable& columns() const { return *columns_; }

    void add(std::shared_ptr<const Tile<Cells>> tile) {
        const std::size_t place = placeOf(tile->rows().first, tile->columns().firstStrip());
        tiles_[place] = std::move(tile);
    }

    /// Null if it was not added.
    const Tile<Cells>* holding(std::uint32_t row, std::uint32_t strip) const {
        return tiles_[placeOf(row, strip)].get();
    }

private:
    std::size_t placeOf(std::uint32_t row, std::uint32_t strip) const {
        return rows_->zoneOf(row / laneCount) * columns_->zones().size() + columns_->zoneOf(strip);
    }

    const ArmyTable* rows_;
    const ArmyTable* columns_;
    std::vector<std::shared_ptr<const Tile<Cells>>> tiles_;
};

} // namespace shashki
