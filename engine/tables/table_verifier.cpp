#include "tables/table_verifier.h"

#include "platform/files.h"
#include "rules/fen.h"
#include "tables/progress_meter.h"
#include "tables/value_check.h"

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

class Verification {
public:
    Verification(const std::filesystem::path& folder, TableRange range, const TableJob& job)
        : folder_(folder), workers_(job.workers), found_(surveyTables(folder, range, job.workers)),
          materials_(checkable(found_, range)), meter_(job, materials_, checksFor),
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
        std::ignore = moveFile(damage.file, std::filesystem::path(damage.file) += ".wrong");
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
        std::vector<ValueCheck> shares(workers_.threads, {slices_, material});
        for (std::uint64_t done = 0; done < stretches; done += perRound) {
            const std::uint64_t count = std::min(perRound, stretches - done);
            workers_.finish(count, [&](std::size_t item, int worker) {
                const std::uint64_t first = (done + item) * gap;
                shares[worker].check(first, std::min(index.cells(), first + stretchCells));
            });
            slices_.keepWithinBounds();
            meter_.advance(material, static_cast<double>(count) / stretches);
        }

        SliceStats found{material};
        std::optional<Position> wrong;
        for (const ValueCheck& share : shares) {
            found.add(share.stats());
            wrong = wrong ? wrong : share.wrong();
        }
        const std::filesystem::path file = slicePath(folder_, material);
        if (wrong)
            return TableDamage{TableDamage::Reason::WrongValue, material, file, toFen(*wrong)};
        if (gap == stretchCells && found != storedStats(material))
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
