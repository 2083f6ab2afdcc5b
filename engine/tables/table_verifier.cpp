#include "tables/table_verifier.h"

#include "rules/fen.h"
#include "tables/progress_meter.h"
#include "tables/unpacked_slices.h"

namespace shashki {
namespace {

/// Cells are checked in stretches of so many, and of eight pieces only one stretch in so many.
constexpr std::uint64_t stretchCells = 4096;
constexpr std::uint64_t sampledStretches = 1009;

std::uint64_t stretchGapOf(const Material& material) {
    return material.pieces() < maxTablePieces ? 1 : sampledStretches;
}

double checksFor(const Material& material) {
    return static_cast<double>(sliceSize(material)) / stretchGapOf(material);
}

/// Whether the stored value of a position with no capture to make is the best of its moves. How many moves of
/// kings a win takes is not stored, so the count may spoil any that starts with one.
template <typename Worth>
bool followsFromMoves(const Position& position, Worth stored, UnpackedSlices& slices) {
    MoveList moves;
    addQuietMoves(position, moves);
    if (moves.empty())
        return stored == Worth::ofNoMove(position.variant());
    Worth best = Worth::worst();
    Worth bestByMen = Worth::worst();
    bool kingMoves = false;
    // Most moves are those of kings, and lead to one slice.
    const UnpackedSlices::Place passed = slices.placeOf(position.passed(), Worth::layer);
    const Combination kings = combinationOf(position.own() & position.kings(), position.toMove());
    for (int at = moves.size() - 1; at >= 0; --at) {
        const Position next = position.after(moves[at]);
        const bool byKing = position.kings().contains(moves[at].from());
        const auto place =
            byKing ? UnpackedSlices::placeBeside(passed, kings, next) : slices.placeOf(next, Worth::layer);
        const Worth worth = slices.worthAt<Worth>(next, place).oneMoveEarlier();
        if (worth == Worth::best() && stored == worth)
            return true;
        best = std::max(best, worth);
        kingMoves |= byKing;
        bestByMen = byKing ? bestByMen : std::max(bestByMen, worth);
    }
    if constexpr (Worth::layer == Layer::Results) {
        if (stored == Standing::spoiltWin() && best == Standing::best())
            return bestByMen < best;
        if (stored == Standing::savedLoss() && best == Standing::worst())
            return kingMoves;
    }
    return stored == best;
}

/// What one thread has found in a slice. It has a cache line of its own.
struct alignas(64) SliceFindings {
    SliceStats stats;
    std::optional<Position> wrong;

    void check(const Position& position, UnpackedSlices& slices) {
        const auto standing = slices.worthOf<Standing>(position);
        const TableResult result = standing.outcome().inTheory;
        stats.wins += result == TableResult::Win;
        stats.draws += result == TableResult::Draw;
        stats.losses += result == TableResult::Loss;
        stats.winsInTheoryOnly += standing == Standing::spoiltWin();
        // A capture is not stored: its value has just been worked out from its moves.
        const bool isStored = !mustCapture(position);
        if (isStored && !followsFromMoves(position, standing, slices))
            wrong = position;
        if (position.pieceCount() > maxDistancePieces)
            return;
        const auto length = slices.worthOf<PackedResult>(position);
        if (length.isWin())
            stats.longestWin = std::max(stats.longestWin, length.pliesIn(position.variant()));
        if (length.result() != result || (isStored && !followsFromMoves(position, length, slices)))
            wrong = position;
    }

    void add(const SliceFindings& other) {
        stats.wins += other.stats.wins;
        stats.draws += other.stats.draws;
        stats.losses += other.stats.losses;
        stats.winsInTheoryOnly += other.stats.winsInTheoryOnly;
        stats.longestWin = std::max(stats.longestWin, other.stats.longestWin);
        wrong = wrong ? wrong : other.wrong;
    }
};

double checksFor(std::span<const Material> materials) {
    double sum = 0;
    for (const Material& material : materials)
        sum += checksFor(material);
    return sum;
}

class Verification {
public:
    Verification(const std::filesystem::path& folder, TableRange range, const TableJob& job)
        : folder_(folder), workers_(job.workers), found_(surveyTables(folder, range, job.workers)),
          materials_(checkable(found_, range)), meter_(job, checksFor(materials_)),
          slices_(folder, materials_) {}

    Expected<TableSurvey, TableError> run() {
        TableSurvey verified{.damaged = found_.damaged};
        for (const Material& material : materials_) {
            const auto leadsIntoDamage = [&](const TableDamage& damage) {
                return material.leadsTo(damage.material) && damage.material != material.swapped();
            };
            if (std::ranges::any_of(verified.damaged, leadsIntoDamage))
                continue;
            const std::optional<TableDamage> damage = check(material);
            if (damage)
                verified.damaged.push_back(*damage);
            else
                add(material, verified);
        }
        if (workers_.stop.stop_requested())
            return TableError{TableError::Reason::Cancelled};
        const std::span wrong = std::span(verified.damaged).subspan(found_.damaged.size());
        std::ranges::for_each(wrong, setAside);
        verified.unchecked = static_cast<int>(found_.sound.size() - verified.sound.size() - wrong.size());
        return verified;
    }

private:
    static std::vector<Material> checkable(const TableSurvey& survey, TableRange range) {
        std::vector<Material> materials = materialsUpTo(range);
        for (const Material& lacking : materialsUpTo(range))
            if (!survey.holds(lacking))
                std::erase_if(materials, [&](const Material& material) { return material.leadsTo(lacking); });
        return materials;
    }

    static void setAside(const TableDamage& damage) {
        std::error_code ignored;
        std::filesystem::rename(damage.file, std::filesystem::path(damage.file) += ".wrong", ignored);
    }

    const SliceStats& storedStats(const Material& material) const {
        return *std::ranges::find(found_.sound, material, &SliceStats::material);
    }

    void add(const Material& material, TableSurvey& verified) const {
        std::error_code gone;
        const std::uintmax_t bytes = std::filesystem::file_size(slicePath(folder_, material), gone);
        verified.bytes += gone ? 0 : bytes;
        verified.sound.push_back(storedStats(material));
    }

    std::optional<TableDamage> check(const Material& material) {
        const SliceIndex index(material);
        const std::uint64_t gap = stretchGapOf(material) * stretchCells;
        const std::uint64_t stretches = (index.cells() + gap - 1) / gap;
        // Between rounds no thread reads, so what has been unpacked can be let go of.
        const std::uint64_t perRound = std::uint64_t{gap == stretchCells ? 1024U : 16U} * workers_.threads;
        std::vector<SliceFindings> shares(workers_.threads);
        for (std::uint64_t done = 0; done < stretches; done += perRound) {
            const std::uint64_t count = std::min(perRound, stretches - done);
            workers_.finish(count, [&](std::size_t item, int worker) {
                const std::uint64_t first = (done + item) * gap;
                index.forEachPosition(
                    first, std::min(index.cells(), first + stretchCells),
                    [&](const Position& position) { shares[worker].check(position, slices_); });
            });
            slices_.keepWithinBounds();
            meter_.advance(material, checksFor(material) * count / stretches);
        }

        SliceFindings all{{material}};
        for (const SliceFindings& share : shares)
            all.add(share);
        const std::filesystem::path file = slicePath(folder_, material);
        if (all.wrong)
            return TableDamage{TableDamage::Reason::WrongValue, material, file, toFen(*all.wrong)};
        if (gap == stretchCells && all.stats != storedStats(material))
            return TableDamage{TableDamage::Reason::WrongTotals, material, file};
        return std::nullopt;
    }

    const std::filesystem::path& folder_;
    const Workers& workers_;
    TableSurvey found_;
    std::vector<Material> materials_;
    ProgressMeter meter_;
    UnpackedSlices slices_;
};

} // namespace

Expected<TableSurvey, TableError> verifyTables(const std::filesystem::path& folder, TableRange range,
                                               const TableJob& job) {
    try {
        return Verification(folder, range, job).run();
    } catch (const TableError& error) {
        return error;
    } catch (const std::bad_alloc&) {
        return TableError{TableError::Reason::OutOfMemory, folder};
    }
}

} // namespace shashki
