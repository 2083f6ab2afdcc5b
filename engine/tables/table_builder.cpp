#include "tables/table_builder.h"

#include "tables/progress_meter.h"
#include "tables/slice_codec.h"
#include "tables/slice_solver.h"
#include "tables/table_survey.h"

#include <thread>

namespace shashki {
namespace {

namespace fs = std::filesystem;

/// Rounded up from the figures in docs/tables.md.
struct Costs {
    double diskBytesPerPosition;
    double coreSecondsPerPosition;
    std::uint64_t memoryBytes;
};

constexpr Costs costsOf(int pieces) {
    if (pieces <= maxDistancePieces)
        return {0.17, 240e-9, pieces <= basicTablePieces ? 30'000'000U : 250'000'000U};
    return {0.028, 260e-9, 1'000'000'000};
}

BuildEstimate estimateFor(std::span<const Material> missing, int threads) {
    BuildEstimate estimate;
    double seconds = 0;
    for (const Material& material : missing) {
        const Costs costs = costsOf(material.pieces());
        // Giveaway has few draws, and so packs worse.
        const double bulk = variantRules[material.variant].noMoveWins ? 1.25 : 1;
        estimate.diskBytes +=
            static_cast<std::uint64_t>(bulk * costs.diskBytesPerPosition * sliceSize(material));
        estimate.memoryBytes = std::max(estimate.memoryBytes, costs.memoryBytes);
        // A stage has one king game without men, and four with one man.
        const int men = material.men + material.theirMen;
        const int busyThreads = men > 1 ? threads : std::min(threads, 1 + 3 * men);
        seconds += costs.coreSecondsPerPosition * sliceSize(material) / busyThreads;
    }
    estimate.time = std::chrono::ceil<std::chrono::seconds>(std::chrono::duration<double>(seconds));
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

/// One run through the materials, under the folder's lock.
class Build {
public:
    Build(const Tables& tables, std::vector<Material> missing, const TableJob& job)
        : tables_(tables), missing_(std::move(missing)), workers_(job.workers), meter_(job, missing_) {}

    Expected<void, TableError> run() {
        while (!missing_.empty()) {
            const Material material = missing_.front();
            slices_.releaseBefore(material);
            if (auto done = loadWhatFollows(material); !done)
                return done;
            if (!solveSlices(material, slices_, workers_, [&](auto done) { meter_.advance(material, done); }))
                return TableError{TableError::Reason::Cancelled};
            for (const Material& solved : {material, material.swapped()})
                if (auto done = saveIfMissing(solved); !done)
                    return done;
            if (missing_.empty() || missing_.front().pieces() > material.pieces())
                tables_.refresh();
        }
        return {};
    }

private:
    /// Reads back what an earlier build solved and `material` looks into.
    Expected<void, TableError> loadWhatFollows(const Material& material) {
        for (const Material& other : materialsUpTo({material.pieces(), material.variant})) {
            const int crownings = material.men + material.theirMen - other.men - other.theirMen;
            const bool isNear = other.pieces() < material.pieces() || crownings == 1;
            if (!isNear || !material.leadsTo(other) || slices_.contains(other))
                continue;
            if (auto done = loadSlice(tables_.folder(), other, slices_, workers_); !done)
                return done;
        }
        return {};
    }

    Expected<void, TableError> saveIfMissing(const Material& material) {
        if (std::ranges::find(missing_, material) == missing_.end())
            return {};
        const std::optional<std::vector<std::uint8_t>> bytes = encodeSlice(slices_[material], workers_);
        if (!bytes)
            return TableError{TableError::Reason::Cancelled};
        const fs::path path = slicePath(tables_.folder(), material);
        if (const auto written = writeFileAtomically(path, *bytes); !written)
            return writeFailure(path, written.error(), estimateFor(missing_, 1).diskBytes);
        std::erase(missing_, material);
        return {};
    }

    const Tables& tables_;
    std::vector<Material> missing_;
    const Workers& workers_;
    ProgressMeter meter_;
    SliceSet slices_;
};

Expected<int, TableError> buildMissing(const Tables& tables, TableRange range, const TableJob& job) {
    const fs::path& folder = tables.folder();
    // A folder that is complete needs no lock, and may be read-only.
    if (lackedBy(surveyTables(folder, range, job.workers), range).empty())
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

    const std::vector<Material> missing = lackedBy(survey, range);
    const std::uint64_t needed = estimateFor(missing, 1).diskBytes;
    if (std::error_code unknown; fs::space(folder, unknown).available < needed)
        return writeFailure(folder, make_error_code(std::errc::no_space_on_device), needed);
    if (auto done = Build(tables, missing, job).run(); !done)
        return done.error();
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
    } catch (const std::bad_alloc&) {
        return TableError{TableError::Reason::OutOfMemory, tables.folder()};
    }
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
