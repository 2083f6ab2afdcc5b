#pragma once

#include "tables/slice_stats.h"
#include "tables/tile_store.h"

namespace shashki {

/// The order in which the tiles of some slices are solved. Each thread takes the first tile whose moves all
/// lead to solved ones: the next row of the same slice if it can, else a slice that does not depend on it.
/// A thread that finds none helps inside the tiles of the others.
class TileSchedule {
public:
    /// Both may be called on several threads at once.
    struct Steps {
        std::function<TwinStats(const TileKey&)> solve;
        std::function<void(const TwinStats&)> save;
    };

    /// `materials` are in the order of materialsUpTo(), and each is solved with its twin. Tiles are solved
    /// side by side only while they need less than `memoryBytes` together.
    TileSchedule(std::span<const Material> materials, std::size_t memoryBytes);

    /// `workers` count their waiting threads. Throws what a step throws.
    void run(const Workers& workers, const Steps& steps);

private:
    /// The tiles with one zone of the mover's. They are solved from the most advanced down.
    struct Row {
        std::size_t unsolved;
        bool isBusy = false;
    };

    struct Slice {
        TwinStats stats;
        std::vector<Row> rows;
    };

    struct Turn {
        std::list<Slice>::iterator slice;
        TileKey key;
    };

    void work(const Workers& workers, const Steps& steps);
    std::optional<Turn> nextTurn();

    std::size_t memoryBytes_;

    std::mutex mutex_;
    std::condition_variable changed_;
    /// Until they are saved.
    std::list<Slice> slices_;
    std::size_t busyBytes_ = 0;
    bool hasFailed_ = false;
};

} // namespace shashki
