#include "tables/tile_schedule.h"

#include "tables/slice_index.h"

namespace shashki {
namespace {

/// Roughly, with the tiles that it reads.
std::size_t bytesToSolve(const TileKey& key) {
    constexpr std::size_t bytesPerCell = 8;
    const auto armies = [](Force force, std::size_t zone) {
        return armyOrder(force).zones()[zone].count * armyOrder(force).kings().size();
    };
    return bytesPerCell * armies(key.material.mover(), key.moverZone) *
           armies(key.material.waiting(), key.waitingZone);
}

} // namespace

TileSchedule::TileSchedule(std::span<const Material> materials, std::size_t memoryBytes)
    : memoryBytes_(memoryBytes) {
    for (const Material& material : materials) {
        if (!slices_.empty() && slices_.back().stats[1].material == material)
            continue;
        Slice& slice = slices_.emplace_back(Slice{{SliceStats{material}, SliceStats{material.swapped()}}});
        // A slice that is its own twin has each pair of zones twice.
        for (std::size_t zone = 0; zone < armyOrder(material.mover()).zones().size(); ++zone)
            slice.rows.push_back(
                {material == material.swapped() ? zone + 1 : armyOrder(material.waiting()).zones().size()});
    }
}

void TileSchedule::run(const Workers& workers, const Steps& steps) {
    Workers all = workers;
    all.waiting = nullptr;
    all.finish(workers.threads, [&](std::size_t /*item*/, int /*worker*/) {
        try {
            work(workers, steps);
        } catch (...) {
            const std::scoped_lock lock(mutex_);
            hasFailed_ = true;
            changed_.notify_all();
            throw;
        }
    });
}

void TileSchedule::work(const Workers& workers, const Steps& steps) {
    std::unique_lock lock(mutex_);
    while (!slices_.empty() && !hasFailed_) {
        const std::optional<Turn> turn = nextTurn();
        if (!turn) {
            workers.wait(changed_, lock);
            continue;
        }
        const auto [slice, key] = *turn;
        Row& row = slice->rows[key.moverZone];
        row.isBusy = true;
        busyBytes_ += bytesToSolve(key);
        lock.unlock();
        const TwinStats found = steps.solve(key);
        lock.lock();
        busyBytes_ -= bytesToSolve(key);
        row = {row.unsolved - 1};
        slice->stats[0].add(found[0]);
        slice->stats[key.material == key.material.swapped() && key != key.swapped() ? 0 : 1].add(found[1]);
        changed_.notify_all();
        if (slice->rows.front().unsolved > 0)
            continue;

        lock.unlock();
        for (SliceStats& stats : slice->stats)
            stats.losses = sliceSize(key.material) - stats.wins - stats.draws;
        steps.save(slice->stats);
        lock.lock();
        slices_.erase(slice);
        changed_.notify_all();
    }
}

std::optional<TileSchedule::Turn> TileSchedule::nextTurn() {
    for (auto slice = slices_.begin(); slice != slices_.end(); ++slice) {
        const Material material = slice->stats[0].material;
        const auto isNeeded = [&](const Slice& earlier) {
            return material.leadsTo(earlier.stats[0].material);
        };
        if (std::any_of(slices_.begin(), slice, isNeeded))
            continue;
        const std::vector<Row>& rows = slice->rows;
        for (std::size_t zone = rows.size(); zone-- > 0;) {
            const std::size_t ahead = zone + 1 < rows.size() ? rows[zone + 1].unsolved : 0;
            if (rows[zone].isBusy || rows[zone].unsolved <= ahead)
                continue;
            // A tile that does not fit is waited for, or smaller ones would pass it for ever.
            const TileKey key{material, zone, rows[zone].unsolved - 1};
            const bool fits = busyBytes_ == 0 || busyBytes_ + bytesToSolve(key) <= memoryBytes_;
            return fits ? std::optional(Turn{slice, key}) : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace shashki
