#include "tables/table_builder.h"

#include "platform/atomic_file.h"
#include "platform/file_lock.h"
#include "platform/files.h"
#include "platform/free_memory.h"
#include "tables/progress_meter.h"
#include "tables/table_survey.h"
#include "tables/thinning.h"
#include "tables/tile_schedule.h"
#include "tables/tile_solver.h"

#include <thread>

namespace shashki {
namespace {

namespace fs = std::filesystem;

/// For one number of pieces; rounded up from the figures in docs/tables.md.
struct Costs {
    double diskBytesPerPosition;
    double nanosecondsPerPosition;
    /// What the tiles of one layer may take, and the whole build.
    std::size_t tileBytes;
    std::uint64_t memoryBytes;
};

constexpr Costs costsOf(int pieces) {
    switch (pieces) {
    case 8: return {0.016, 13, 4'800'000'000, 6'000'000'000};
    case 7: return {0.018, 8, 1'400'000'000, 2'000'000'000};
    case 6: return {0.021, 8, 600'000'000, 900'000'000};
    case 5: return {0.15, 35, 150'000'000, 500'000'000};
    default: return {0.2, 100, 30'000'000, 80'000'000};
    }
}

double nanosecondsFor(const Material& material) {
    return costsOf(material.pieces()).nanosecondsPerPosition * sliceSize(material);
}

BuildEstimate estimateFor(std::span<const Material> missing, int threads) {
    BuildEstimate estimate;
    double nanoseconds = 0;
    for (const Material& material : missing) {
        const Costs costs = costsOf(material.pieces());
        // Giveaway has few draws, and so packs worse.
        const double bulk = variantRules[material.variant].noMoveWins ? 1.25 : 1;
        estimate.diskBytes +=
            static_cast<std::uint64_t>(bulk * costs.diskBytesPerPosition * sliceSize(material));
        estimate.memoryBytes = std::max(estimate.memoryBytes, costs.memoryBytes);
        nanoseconds += nanosecondsFor(material);
    }
    // The share of the work that more threads do not speed up.
    constexpr double serial = 0.1;
    const std::chrono::duration<double, std::nano> time(nanoseconds * (serial + (1 - serial) / threads));
    estimate.time = std::chrono::ceil<std::chrono::seconds>(time);
    return estimate;
}

TableError writeFailure(const fs::path& path, std::error_code cause, std::uint64_t neededBytes = 0) {
    const bool full = cause == std::errc::no_space_on_device && neededBytes > 0;
    return {full ? TableError::Reason::DiskFull : TableError::Reason::CannotWrite, path, cause, neededBytes};
}

Expected<FileLock, TableError> lockFolder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error)
        return writeFailure(folder, error);
    auto lock = FileLock::acquire(folder / "build.lock");
    if (lock)
        return *std::move(lock);
    if (lock.error() == std::errc::device_or_resource_busy)
        return TableError{TableError::Reason::Busy, folder};
    return writeFailure(folder, lock.error());
}

std::vector<Material> lackedBy(const TableSurvey& survey, TableRange range) {
    std::vector<Material> missing = materialsUpTo(range);
    std::erase_if(missing, [&](const Material& material) { return survey.holds(material); });
    return missing;
}

/// Whether solving `material` reads the file of `other`.
bool readsFrom(const Material& material, const Material& other) {
    const int crownings = material.men + material.theirMen - other.men - other.theirMen;
    return material.leadsTo(other) && (other.pieces() < material.pieces() || crownings == 1);
}

bool isReadByAny(std::span<const Material> materials, const Material& other) {
    return std::ranges::any_of(materials,
                               [&](const Material& material) { return readsFrom(material, other); });
}

/// `missing`, and the thinned files that they have to be solved from.
std::vector<Material> withThinnedSources(const fs::path& folder, TableRange range,
                                         std::span<const Material> missing) {
    std::vector<Material> needed;
    std::vector<Material> lastFirst = materialsUpTo(range);
    std::ranges::reverse(lastFirst);
    for (const Material& material : lastFirst) {
        const auto isThin = [&] {
            const auto file = SliceFile::open(folder, material);
            return file && isThinned(*file);
        };
        if (std::ranges::count(missing, material) > 0 || (isReadByAny(needed, material) && isThin()))
            needed.insert(needed.begin(), material);
    }
    return needed;
}

/// Files of this version have no values under the count of king moves, so they are built anew.
constexpr int firstFormatVersion = 1;

/// One run through the materials, under the folder's lock. It throws a TableError.
class Build {
public:
    Build(const Tables& tables, std::vector<Material> missing, const TableJob& job)
        : tables_(tables), missing_(std::move(missing)), meter_(job, missing_, nanosecondsFor),
          workers_(job.workers), results_(tables.folder(), armies_, workers_),
          lengths_(tables.folder(), armies_, workers_) {
        workers_.waiting = &waiting_;
    }

    void run() {
        while (!missing_.empty()) {
            const Material first = missing_.front();
            std::vector<Material> alike = missing_;
            std::erase_if(alike, [&](const Material& other) { return other.pieces() > first.pieces(); });
            const std::size_t bytes = costsOf(first.pieces()).tileBytes;
            results_.limitMemory(bytes);
            lengths_.limitMemory(first.hasDistances() ? bytes : 0);
            TileSchedule(alike, bytes)
                .run(workers_, {std::bind_front(&Build::solve, this), std::bind_front(&Build::save, this)});
            tables_.refresh();
        }
    }

private:
    TwinStats solve(const TileKey& key) {
        TwinStats stats = solveTile(results_, key);
        if (key.material.hasDistances()) {
            const TwinStats ofLengths = solveTile(lengths_, key);
            stats[0].add(ofLengths[0]);
            stats[1].add(ofLengths[1]);
        }
        const auto shareOf = [](Force force, std::size_t zone) {
            return static_cast<double>(armyOrder(force).zones()[zone].count) / armyOrder(force).men().size();
        };
        meter_.advance(key.material, (key == key.swapped() ? 1 : 2) *
                                         shareOf(key.material.mover(), key.moverZone) *
                                         shareOf(key.material.waiting(), key.waitingZone));
        return stats;
    }

    void save(const TwinStats& twins) {
        const std::scoped_lock lock(saving_);
        for (const SliceStats& solved : twins)
            saveIfMissing(solved);
        thinWhatIsDoneWith(twins[0].material);
    }

    void saveIfMissing(const SliceStats& stats) {
        std::vector<PackedBlock> blocks;
        results_.takeBlocks(stats.material, blocks);
        lengths_.takeBlocks(stats.material, blocks);
        if (std::ranges::find(missing_, stats.material) == missing_.end())
            return;
        if (const auto written = writeSliceFile(tables_.folder(), stats, blocks); !written)
            throw writeFailure(slicePath(tables_.folder(), stats.material), written.error(),
                               estimateFor(missing_, 1).diskBytes);
        std::erase(missing_, stats.material);
    }

    void thinWhatIsDoneWith(const Material& solved) const {
        for (const Material& material : materialsUpTo({solved.pieces(), solved.variant})) {
            if (!isWorthThinning(material) || std::ranges::count(missing_, material) > 0 ||
                isReadByAny(missing_, material))
                continue;
            if (const auto thinned = thinSlice(tables_.folder(), material); !thinned)
                throw TableError(thinned.error());
        }
    }

    const Tables& tables_;
    /// Guards `missing_`.
    std::mutex saving_;
    std::vector<Material> missing_;
    ProgressMeter meter_;
    std::atomic<int> waiting_ = 0;
    Workers workers_;
    ArmyTables armies_;
    TileStore<Standing> results_;
    TileStore<PackedResult> lengths_;
};

Expected<int, TableError> buildMissing(const Tables& tables, TableRange range, const TableJob& job) {
    const fs::path folder = tables.folder();
    tables.refresh();
    // A folder that is complete needs no lock, and may be read-only.
    if (tables.pieces(range.variant) >= range.pieces &&
        lackedBy(surveyTables(folder, range, job.workers), range).empty())
        return 0;
    const auto lock = lockFolder(variantFolder(folder, range.variant));
    if (!lock)
        return lock.error();
    removeUnfinishedFiles(variantFolder(folder, range.variant));

    const TableSurvey survey = surveyTables(folder, range, job.workers);
    if (job.workers.stop.stop_requested())
        return TableError{TableError::Reason::Cancelled};
    if (job.onDamage)
        std::ranges::for_each(survey.damaged, job.onDamage);

    const std::vector<Material> missing = withThinnedSources(folder, range, lackedBy(survey, range));
    const BuildEstimate needs = estimateFor(missing, 1);
    if (std::error_code unknown; fs::space(folder, unknown).available < needs.diskBytes)
        return writeFailure(folder, make_error_code(std::errc::no_space_on_device), needs.diskBytes);
    if (availableMemory().value_or(needs.memoryBytes) < needs.memoryBytes)
        return TableError{
            .reason = TableError::Reason::OutOfMemory, .path = folder, .neededBytes = needs.memoryBytes};
    Build(tables, missing, job).run();
    for (const Material& material : materialsUpTo(range))
        std::ignore = removeFile(slicePath(folder, material, firstFormatVersion));
    return static_cast<int>(missing.size());
}

} // namespace

BuildEstimate estimateBuild(const Tables& tables, TableRange range, int threads) {
    const std::vector<TableDamage> damage = tables.damage();
    std::vector<Material> missing = materialsUpTo(range);
    std::erase_if(missing, [&](const Material& material) {
        std::error_code ignored;
        return fs::exists(slicePath(tables.folder(), material), ignored) &&
               std::ranges::count(damage, material, &TableDamage::material) == 0;
    });
    return estimateFor(missing, threads);
}

Expected<int, TableError> buildTables(const Tables& tables, TableRange range, const TableJob& job) {
    try {
        auto written = buildMissing(tables, range, job);
        tables.refresh();
        return written;
    } catch (const TableError& error) {
        return error;
    } catch (const std::bad_alloc&) {
        return TableError{TableError::Reason::OutOfMemory, tables.folder()};
    }
}

int coverageToRestore(const fs::path& folder, Variant variant) {
    int pieces = 0;
    for (const Material& material : materialsUpTo({wholeTablePieces, variant})) {
        std::error_code unknown;
        if (fs::exists(slicePath(folder, material, firstFormatVersion), unknown) &&
            !fs::exists(slicePath(folder, material), unknown))
            pieces = material.pieces();
    }
    return pieces;
}

Expected<void, TableError> ensureBasicTables(const Tables& tables, const TableJob& job, Variant variant) {
    while (!job.workers.stop.stop_requested()) {
        const auto written = buildTables(tables, {basicTablePieces, variant}, job);
        if (written)
            return {};
        if (written.error().reason != TableError::Reason::Busy)
            return written.error();
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    return TableError{TableError::Reason::Cancelled};
}

} // namespace shashki
