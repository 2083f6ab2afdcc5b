#include "tables/tile_codec.h"

#include "tables/wide_vectors.h"

#include <atomic>

namespace shashki {
namespace {

constexpr Lanes lanesBelow(std::uint64_t lane) {
    return lane < laneCount ? (Lanes{1} << lane) - 1 : allLanes;
}

template <typename Worth>
std::vector<PackedBlock> encodePart(const TileParts& parts, std::size_t part,
                                    const Tile<CellsOf<Worth>>& tile, const Matrix<Lanes>& stored) {
    RunWriter writer;
    Worth run = Worth::draw();
    CellsOf<Worth> runCells = Sliced<Worth>::filled(run);
    // The cell after the last one that is known to have the run's value.
    std::uint64_t soonest = 0;
    parts.forEachSegment(part, [&](const Segment& segment) {
        Lanes left = segment.readFrom(stored) & lanesBelow(segment.size);
        if (left == 0)
            return;
        const CellsOf<Worth> cells = segment.readFrom(tile);
        for (Lanes others = 0; (others = cells.differsFrom(runCells) & left) != 0;) {
            const int lane = std::countr_zero(others);
            if (const Lanes before = left & lanesBelow(lane); before != 0)
                soonest = segment.first + std::bit_width(before);
            writer.add(run.oneMoveLater().code(), soonest, segment.first + lane);
            run = Sliced<Worth>::at(cells, lane);
            runCells = Sliced<Worth>::filled(run);
            left &= ~lanesBelow(lane);
        }
        soonest = left != 0 ? segment.first + std::bit_width(left) : soonest;
    });
    const std::uint64_t cells = parts.firstCellOf(part + 1) - parts.firstCellOf(part);
    writer.add(run.oneMoveLater().code(), cells, cells);
    return writer.finish();
}

template <typename Worth>
void decodePart(const TileShape& shape, const TileParts& parts, std::size_t part, RunReader& reader,
                Tile<CellsOf<Worth>>& tile) {
    const std::uint64_t first = parts.firstCellOf(part);
    parts.forEachSegment(part, [&](const Segment& segment) {
        if (!segment.goesDown && shape.waiting.offsetOfKings(segment.kings) == ArmyTable::absent)
            return;
        CellsOf<Worth> cells;
        const std::uint64_t origin = first + segment.first;
        for (Lanes left = lanesBelow(segment.size); left != 0;) {
            const Worth worth(reader.valueAt(origin + std::countr_zero(left)));
            const Lanes run = left & lanesBelow(reader.runEnd() - origin);
            cells = cells | Sliced<Worth>::filled(worth.oneMoveEarlier()).only(run);
            left ^= run;
        }
        for (std::uint32_t down = 0; down < (segment.goesDown ? segment.size : 1); ++down) {
            const std::uint32_t offset = shape.waiting.offsetOfKings(segment.kings + down);
            if (offset == ArmyTable::absent)
                continue;
            CellsOf<Worth>& row = tile.at(segment.firstRow + offset, segment.strip);
            row = row | (segment.goesDown ? cells >> down & 1 : cells) << segment.lane;
        }
    });
}

} // namespace

template <typename Worth>
std::vector<PackedBlock> encodeTile(const TileShape& shape, const Tile<CellsOf<Worth>>& tile,
                                    const Matrix<Lanes>& stored, const Workers& workers) {
    const TileParts parts(shape);
    std::vector<std::vector<PackedBlock>> ofParts(parts.count());
    workers.finish(parts.count(), [&](std::size_t part, int /*worker*/) {
        onWideVectors([&] { ofParts[part] = encodePart<Worth>(parts, part, tile, stored); });
    });
    std::vector<PackedBlock> blocks;
    for (std::vector<PackedBlock>& ofPart : ofParts)
        std::ranges::move(ofPart, std::back_inserter(blocks));
    return blocks;
}

template <typename Worth>
bool decodeTile(const TileShape& shape, std::span<const PackedBlock> blocks, Tile<CellsOf<Worth>>& tile,
                const Workers& workers) {
    const TileParts parts(shape);
    std::atomic<bool> sound = true;
    workers.finish(parts.count(), [&](std::size_t part, int /*worker*/) {
        RunReader reader(blocks);
        onWideVectors([&] { decodePart<Worth>(shape, parts, part, reader, tile); });
        if (!reader.isSound())
            sound = false;
    });
    return sound;
}

template std::vector<PackedBlock> encodeTile<Standing>(const TileShape&, const Tile<Planes<1>>&,
                                                       const Matrix<Lanes>&, const Workers&);
template std::vector<PackedBlock> encodeTile<PackedResult>(const TileShape&, const Tile<Planes<2>>&,
                                                           const Matrix<Lanes>&, const Workers&);
template bool decodeTile<Standing>(const TileShape&, std::span<const PackedBlock>, Tile<Planes<1>>&,
                                   const Workers&);
template bool decodeTile<PackedResult>(const TileShape&, std::span<const PackedBlock>, Tile<Planes<2>>&,
                                       const Workers&);

} // namespace shashki
