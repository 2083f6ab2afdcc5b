#include "tables/table_verifier.h"

#include "rules/fen.h"
#include "tables/progress_meter.h"
#include "tables/slice_codec.h"

#include <mutex>

namespace shashki {
namespace {

/// A position whose value is not the best of its moves, if there is one.
std::optional<Position> findWrongValue(const Slice& slice, const SliceSet& slices, const Workers& workers) {
    const std::vector<MenPlacement> placements = slice.index().menPlacements();
    const bool keepLength = slice.material().hasDistances();
    std::optional<Position> wrong;
    std::mutex mutex;
    workers.forEach(placements.size(), [&](std::size_t item, int /*worker*/) {
        slice.index().forEachPosition(placements[item], [&](const Position& position, std::uint32_t index) {
            // Captures are not stored: loading has just worked them out from their moves.
            if (slice.captures(index) || workers.stop.stop_requested())
                return;
            MoveList moves;
            addQuietMoves(position, moves);
            const PackedResult worth = moves.empty() ? PackedResult::ofNoMove(position.variant())
                                                     : slices.bestOf(position, moves, keepLength);
            if (worth != slice.worth(index)) {
                const std::scoped_lock lock(mutex);
                wrong = position;
            }
        });
    });
    return wrong;
}

class Verification {
public:
    Verification(const std::filesystem::path& folder, TableRange range, const TableJob& job)
        : folder_(folder), workers_(job.workers), found_(surveyTables(folder, range, job.workers)),
          materials_(checkable(found_, range)), meter_(job, materials_) {}

    Expected<TableSurvey, TableError> run() {
        TableSurvey verified{.damaged = found_.damaged};
        for (const Material& material : materials_) {
            const auto leadsIntoDamage = [&](const TableDamage& damage) {
                return material.leadsTo(damage.material) && damage.material != material.swapped();
            };
            if (std::ranges::any_of(verified.damaged, leadsIntoDamage))
                continue;
            if (auto loaded = loadTwins(material); !loaded)
                return loaded.error();
            const std::optional<TableDamage> damage = check(slices_[material]);
            if (workers_.stop.stop_requested())
                break;
            if (damage)
                verified.damaged.push_back(*damage);
            else
                add(material, verified);
            meter_.advance(material, sliceSize(material));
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

    Expected<void, TableError> loadTwins(const Material& material) {
        slices_.releaseBefore(material);
        for (const Material& twin : {material, material.swapped()})
            if (!slices_.contains(twin))
                if (auto loaded = loadSlice(folder_, twin, slices_, workers_); !loaded)
                    return loaded;
        return {};
    }

    std::optional<TableDamage> check(const Slice& slice) const {
        const Material& material = slice.material();
        const std::filesystem::path file = slicePath(folder_, material);
        if (const std::optional<Position> wrong = findWrongValue(slice, slices_, workers_))
            return TableDamage{TableDamage::Reason::WrongValue, material, file, toFen(*wrong)};
        if (slice.stats() != storedStats(material))
            return TableDamage{TableDamage::Reason::WrongTotals, material, file};
        return std::nullopt;
    }

    const std::filesystem::path& folder_;
    const Workers& workers_;
    TableSurvey found_;
    std::vector<Material> materials_;
    ProgressMeter meter_;
    SliceSet slices_;
};

} // namespace

Expected<TableSurvey, TableError> verifyTables(const std::filesystem::path& folder, TableRange range,
                                               const TableJob& job) {
    try {
        return Verification(folder, range, job).run();
    } catch (const std::bad_alloc&) {
        return TableError{TableError::Reason::OutOfMemory, folder};
    }
}

} // namespace shashki
