#include "tables/tile_store.h"

#include "tables/band_moves.h"
#include "tables/capture_solver.h"
#include "tables/thinning.h"
#include "tables/tile_codec.h"
#include "tables/wide_vectors.h"

namespace shashki {
namespace {

/// Puts the captures of a band against a strip into `tile`, and clears the cells that are no positions.
template <typename Worth>
void restoreCaptures(const BandMoves& moves, const StripReach& reach, std::uint32_t strip,
                     const Matrix<CellsOf<Worth>>& captures, Tile<CellsOf<Worth>>& tile) {
    const ArmyRange rows = moves.band().range;
    Patch<CellsOf<Worth>> patch;
    Patch<Planes<1>> quiet;
    for (std::uint32_t first = 0; first < rows.size; first += laneCount) {
        for (std::uint32_t row = 0; row < laneCount; ++row) {
            const Prospects prospects = reach.of(moves.raysOf(first + row));
            patch[row] = Sliced<Worth>::oneMoveEarlier(captures.at(rows.first + first + row, strip))
                             .only(prospects.real & ~prospects.quiet);
            quiet[row] = {{FourPlanes{prospects.quiet, 0, 0, 0}}};
        }
        transpose(patch);
        transpose(quiet);
        auto* cells = &tile.at(strip * laneCount, (rows.first + first) / laneCount);
        for (std::uint32_t row = 0; row < laneCount; ++row)
            cells[row] = cells[row].only(quiet[row].plane(0)) | patch[row];
    }
}

} // namespace

template <typename Worth>
void TileStore<Worth>::limitMemory(std::size_t bytes) {
    const std::scoped_lock lock(mutex_);
    limit_ = bytes;
    makeRoom();
}

template <typename Worth>
std::shared_ptr<void> TileStore<Worth>::reserve(std::size_t bytes) {
    const std::scoped_lock lock(mutex_);
    used_ += bytes;
    makeRoom();
    return {nullptr, [this, bytes](void* /*nothing*/) {
                const std::scoped_lock again(mutex_);
                used_ -= bytes;
            }};
}

template <typename Worth>
void TileStore<Worth>::makeRoom() {
    for (auto held = held_.end(); used_ > limit_ && held != held_.begin();) {
        if ((--held)->tile.use_count() != 1)
            continue;
        used_ -= held->tile->bytes();
        held = held_.erase(held);
    }
}

template <typename Worth>
auto TileStore<Worth>::fetch(const Material& material, std::span<const std::size_t> moverZones,
                             std::span<const std::size_t> waitingZones, Armies wanted) -> TileSet<Cells> {
    std::unique_lock lock(mutex_);
    bool allAreHeld = true;
    for (const std::size_t waitingZone : waitingZones)
        for (const std::size_t moverZone : moverZones)
            allAreHeld = allAreHeld && find({material, moverZone, waitingZone}, Armies::All) != held_.end();
    lock.unlock();
    wanted = allAreHeld ? Armies::All : wanted;
    TileSet<Cells> tiles(armies(material.waiting(), wanted), armies(material.mover()));
    for (const std::size_t waitingZone : waitingZones)
        for (const std::size_t moverZone : moverZones)
            tiles.add(tileAt({material, moverZone, waitingZone}, wanted));
    return tiles;
}

template <typename Worth>
auto TileStore<Worth>::find(const TileKey& key, Armies rows) -> typename std::list<Held>::iterator {
    return std::ranges::find_if(held_,
                                [&](const Held& held) { return held.key == key && held.rows == rows; });
}

template <typename Worth>
auto TileStore<Worth>::tileAt(const TileKey& key, Armies wanted) -> std::shared_ptr<const Tile<Cells>> {
    std::unique_lock lock(mutex_);
    for (auto found = find(key, wanted); found != held_.end(); found = find(key, wanted)) {
        if (found->tile) {
            held_.splice(held_.begin(), held_, found);
            return found->tile;
        }
        workers_.wait(unpacked_, lock);
    }
    const auto held = held_.insert(held_.end(), {key, wanted});
    lock.unlock();
    try {
        auto tile = unpack(key, wanted);
        lock.lock();
        used_ += tile->bytes();
        held->tile = tile;
        // A crowning leads to these rows from one zone only, so they are the first to go.
        held_.splice(wanted == Armies::All ? held_.begin() : held_.end(), held_, held);
        unpacked_.notify_all();
        return tile;
    } catch (...) {
        lock.lock();
        held_.erase(held);
        unpacked_.notify_all();
        throw;
    }
}

template <typename Worth>
auto TileStore<Worth>::unpack(const TileKey& key, Armies wanted) -> std::shared_ptr<const Tile<Cells>> {
    const TileShape shape{armies(key.material.waiting(), wanted), armies(key.material.mover()), key};
    const ArmyRange rows = shape.waiting.zones()[key.waitingZone];
    const ArmyRange columns = shape.mover.zones()[key.moverZone];
    const Matrix<Cells> captures = solveCaptures(*this, key, wanted);
    const auto room = reserve(captures.bytes() + Tile<Cells>::bytesFor(rows, columns));
    auto tile = std::make_shared<Tile<Cells>>(rows, columns);

    if (!decodeTile<Worth>(shape, blocksOf(key), *tile, workers_))
        throw TableError{TableError::Reason::CannotRead, slicePath(folder_, key.material)};

    const std::span<const ArmyTable::Band> bands = shape.mover.bandsOf(key.moverZone);
    std::vector<BandMoves> moves(bands.size());
    workers_.finish(bands.size(), [&](std::size_t band, int /*worker*/) {
        moves[band] = {shape.mover, bands[band], false};
    });
    workers_.finish(rows.strips(), [&](std::size_t item, int /*worker*/) {
        const auto strip = static_cast<std::uint32_t>(rows.firstStrip() + item);

        onWideVectors([&] {
            StripReach reach;
            reach.setAgainst(shape.waiting, strip, shape.mover.force());
            for (const BandMoves& band : moves)
                restoreCaptures<Worth>(band, reach, strip, captures, *tile);
        });
    });
    return tile;
}

template <typename Worth>
std::vector<PackedBlock> TileStore<Worth>::blocksOf(const TileKey& key) {
    if (const std::scoped_lock lock(mutex_); unsaved_.contains(key))
        return unsaved_.at(key);
    const TileShape shape{armies(key.material.waiting()), armies(key.material.mover()), key};
    if (const auto file = SliceFile::open(folder_, key.material); file && !isThinned(*file)) {
        const std::uint64_t first =
            file->index().firstOf(Worth::layer) + file->index().firstOf(shape.rows(), shape.columns());
        if (file->firstCellOf(file->blockOf(first)) == first)
            return file->readPacked(first, first + shape.cells());
    }
    throw TableError{TableError::Reason::CannotRead, slicePath(folder_, key.material)};
}

template <typename Worth>
void TileStore<Worth>::add(const TileKey& key, std::shared_ptr<const Tile<Cells>> tile,
                           const Matrix<Lanes>& stored) {
    const TileShape shape{armies(key.material.waiting()), armies(key.material.mover()), key};
    std::vector<PackedBlock> blocks = encodeTile<Worth>(shape, *tile, stored, workers_);
    const std::scoped_lock lock(mutex_);
    unsaved_[key] = std::move(blocks);
    used_ += tile->bytes();
    held_.push_front({key, Armies::All, std::move(tile)});
}

template <typename Worth>
void TileStore<Worth>::takeBlocks(const Material& material, std::vector<PackedBlock>& blocks) {
    const std::scoped_lock lock(mutex_);
    auto tile = unsaved_.lower_bound({material, 0, 0});
    for (; tile != unsaved_.end() && tile->first.material == material; tile = unsaved_.erase(tile))
        std::ranges::move(tile->second, std::back_inserter(blocks));
}

template class TileStore<Standing>;
template class TileStore<PackedResult>;

} // namespace shashki
