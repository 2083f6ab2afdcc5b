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

/// Up to 64 cells that follow each other in the file. They stand in the lanes of one row, or where the mover
/// has no kings, in one lane of consecutive rows.
struct Segment {
    /// The first row with its waiting men, and the rank of its waiting kings.
    std::uint32_t firstRow;
    std::uint32_t kings;
    std::uint32_t strip;
    std::uint32_t lane;
    std::uint32_t size;
    bool goesDown;
    /// Its first cell, counted from the start of the part.
    std::uint64_t first;

    /// The cells, in the lowest lanes. The matrix has a row for every army.
    template <typename Cells>
    Cells readFrom(const Matrix<Cells>& matrix) const {
        const Cells* at = &matrix.at(firstRow + kings, strip);
        if (!goesDown)
            return *at >> lane;
        Cells cells{};
        for (std::uint32_t down = size; down-- > 0;)
            cells = cells << 1 | (at[down] >> lane & Lanes{1});
        return cells;
    }
};

/// A tile in parts that threads can pack and unpack side by side. A *line* is the cells that differ only in
/// the mover's kings.
class TileParts {
public:
    explicit TileParts(const TileShape& shape)
        : shape_(shape), lineCells_(static_cast<std::uint32_t>(shape.mover.order().kings().size())),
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
            const auto lines = static_cast<std::uint32_t>(std::min(linesPerMen_ - kings, end - line));
            const bool goesDown = lineCells_ == 1;
            const std::uint32_t length = goesDown ? lines : lineCells_;
            for (std::uint32_t at = 0; at < (goesDown ? 1 : lines); ++at)
                for (std::uint32_t done = 0; done < length; done += laneCount)
                    visit(Segment{row, kings + (goesDown ? done : at),
                                  (column + (goesDown ? 0 : done)) / laneCount, column % laneCount,
                                  std::min(laneCount, length - done), goesDown,
                                  (line + at - first) * lineCells_ + done});
            line += lines;
            if (++men == shape_.columns().count) {
                men = 0;
                ++theirMen;
            }
        }
    }

private:
    std::uint64_t firstLineOf(std::size_t part) const { return std::min(lines_, part * linesPerPart_); }

    const TileShape& shape_;
    std::uint32_t lineCells_;
    std::uint64_t linesPerMen_;
    std::uint64_t lines_;
    std::uint64_t linesPerPart_ = 0;
};

} // namespace shashki
