#pragma once

// Where the cells of a tile stand in its file.

#include "tables/tile_store.h"

namespace shashki {

/// A tile as a file numbers it.
struct TileShape {
    const ArmyTable& waiting;
    const ArmyTable& mover;
    TileKey key;

    const ArmyOrder::Zone& rows() const { return waiting.order().zones()[key.waitingZone]; }
    const ArmyOrder::Zone& columns() const { return mover.order().zones()[key.moverZone]; }
    std::uint64_t cells() const {
        return rows().count * waiting.order().kings().size() * columns().count * mover.order().kings().size();
    }
};

/// Cells that follow each other both in the file and in the lanes of one row and strip.
struct Segment {
    std::uint32_t row;
    std::uint32_t strip;
    Lanes lanes;
    /// The cell that lane 0 would be, counted from the start of the part. It may wrap below zero.
    std::uint64_t origin;
};

/// A tile in parts that threads can pack and unpack side by side. A *line* is the cells that differ only in
/// the mover's kings.
class TileParts {
public:
    explicit TileParts(const TileShape& shape)
        : shape_(shape), lineCells_(shape.mover.order().kings().size()),
          linesPerMen_(shape.waiting.order().kings().size()), lines_(shape.cells() / lineCells_) {
        constexpr std::uint64_t leastCells = 1 << 23;
        // Short lines share their strips with others of the same row.
        const std::uint64_t unit = lineCells_ < laneCount ? linesPerMen_ * shape.columns().count : 1;
        linesPerPart_ = (leastCells / lineCells_ / unit + 1) * unit;
    }

    std::size_t count() const { return (lines_ + linesPerPart_ - 1) / linesPerPart_; }
    std::uint64_t firstCellOf(std::size_t part) const { return firstLineOf(part) * lineCells_; }

    template <typename Visit>
    void forEachSegment(std::size_t part, Visit visit) const {
        const std::uint64_t first = firstLineOf(part);
        const std::uint64_t end = firstLineOf(part + 1);
        auto kings = static_cast<std::uint32_t>(first % linesPerMen_);
        auto men = static_cast<std::uint32_t>(first / linesPerMen_ % shape_.columns().count);
        auto theirMen = static_cast<std::uint32_t>(first / linesPerMen_ / shape_.columns().count);
        for (std::uint64_t line = first; line < end; kings = 0) {
            const std::uint32_t row = shape_.waiting.firstWith(shape_.rows().first + theirMen);
            const std::uint32_t column = shape_.mover.firstWith(shape_.columns().first + men);
            const std::uint32_t lane = column % laneCount;
            for (; kings < linesPerMen_ && line < end; ++kings, ++line) {
                for (std::uint32_t done = 0; done < lineCells_; done += laneCount) {
                    const Lanes lanes =
                        allLanes >> (laneCount - std::min<std::uint64_t>(laneCount, lineCells_ - done));
                    visit(Segment{row + kings, (column + done) / laneCount, lanes << lane,
                                  (line - first) * lineCells_ + done - lane});
                }
            }
            if (++men == shape_.columns().count) {
                men = 0;
                ++theirMen;
            }
        }
    }

private:
    std::uint64_t firstLineOf(std::size_t part) const { return std::min(lines_, part * linesPerPart_); }

    const TileShape& shape_;
    std::uint64_t lineCells_;
    std::uint64_t linesPerMen_;
    std::uint64_t lines_;
    std::uint64_t linesPerPart_ = 0;
};

} // namespace shashki
