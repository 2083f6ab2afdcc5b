#include "tables/table_survey.h"

#include "tables/slice_file.h"

#include <algorithm>
#include <atomic>

namespace shashki {
namespace {

bool blocksAreSound(const SliceFile& file, const Workers& workers) {
    std::atomic<bool> sound = true;
    workers.forEach(file.blockCount(), [&](std::size_t number, int /*worker*/) {
        if (RunBlock block; !file.read(number, block))
            sound = false;
    });
    return sound;
}

} // namespace

bool TableSurvey::holds(const Material& material) const {
    return std::ranges::find(sound, material, &SliceStats::material) != sound.end();
}

TableSurvey surveyTables(const std::filesystem::path& folder, TableRange range, const Workers& workers) {
    TableSurvey survey;
    for (const Material& material : materialsUpTo(range)) {
        if (std::error_code ignored; !std::filesystem::exists(slicePath(folder, material), ignored))
            continue;
        const auto file = SliceFile::open(folder, material);
        if (!file) {
            survey.damaged.push_back(file.error());
        } else if (!blocksAreSound(*file, workers)) {
            survey.damaged.push_back(file->badBlock());
        } else if (!workers.stop.stop_requested()) {
            survey.sound.push_back(file->stats());
            survey.bytes += file->bytes();
        }
    }
    return survey;
}

} // namespace shashki
