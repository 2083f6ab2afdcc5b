#pragma once

#include "tables/matrix.h"
#include "tables/runs.h"
#include "tables/workers.h"

#include <filesystem>
#include <list>

namespace shashki {

/// The positions of a slice in which each side's army is in one zone.
struct TileKey {
    Material material;
    std::size_t moverZone;
    std::size_t waitingZone;

    TileKey swapped() const { return {material.swapped(), waitingZone, moverZone}; }

    bool operator==(const TileKey&) const = default;
    /// Within a slice, as in its file.
    bool operator<(const TileKey& other) const {
        return std::tuple(material.id(), waitingZone, moverZone) <
               std::tuple(other.material.id(), other.waitingZone, other.moverZone);
    }
};

/// The solved tiles of one layer, for a build. As many as fit stay in memory. Any other is unpacked when it
/// is asked for, and its captures, which are not stored, are solved anew from smaller tiles.
///
/// The threads of `workers` may all call it at once. It throws a TableError if the build is cancelled or a
/// file cannot be read.
template <typename Worth>
class TileStore {
public:
    using Cells = CellsOf<Worth>;

    TileStore(std::filesystem::path folder, ArmyTables& armies, const Workers& workers)
        : folder_(std::move(folder)), armies_(armies), workers_(workers) {}

    const ArmyTable& armies(Force force, Armies which = Armies::All) const {
        return armies_.of(force, which);
    }
    const Workers& workers() const { return workers_; }

    /// For the tiles and for all that is reserved.
    void limitMemory(std::size_t bytes);

    /// Lets go of tiles so that `bytes` can be used for as long as the result lives.
    std::shared_ptr<void> reserve(std::size_t bytes);

    /// The tiles of `material` in these zones, with at least the `wanted` armies of the waiting side.
    TileSet<Cells> fetch(const Material& material, std::span<const std::size_t> moverZones,
                         std::span<const std::size_t> waitingZones, Armies wanted = Armies::All);

    /// `stored` marks the positions that the file has to hold.
    void add(const TileKey& key, std::shared_ptr<const Tile<Cells>> tile, const Matrix<Lanes>& stored);

    /// Moves the blocks of a finished slice to the end of `blocks`. From then on they are read from its file.
    void takeBlocks(const Material& material, std::vector<PackedBlock>& blocks);

private:
    struct Held {
        TileKey key;
        Armies rows;
        /// Null while a thread unpacks it.
        std::shared_ptr<const Tile<Cells>> tile;
    };

    typename std::list<Held>::iterator find(const TileKey& key, Armies rows);
    std::shared_ptr<const Tile<Cells>> tileAt(const TileKey& key, Armies wanted);
    std::shared_ptr<const Tile<Cells>> unpack(const TileKey& key, Armies wanted);
    std::vector<PackedBlock> blocksOf(const TileKey& key);
    void makeRoom();

    std::filesystem::path folder_;
    ArmyTables& armies_;
    const Workers& workers_;

    std::mutex mutex_;
    std::condition_variable unpacked_;
    std::size_t limit_ = 0;
    std::size_t used_ = 0;
    /// The one that was used last comes first.
    std::list<Held> held_;
    std::map<TileKey, std::vector<PackedBlock>> unsaved_;
};

} // namespace shashki
