#include "tables/thinning.h"

namespace shashki {
namespace {

std::optional<std::vector<PackedBlock>> thinnedBlocks(const SliceFile& file) {
    RunWriter writer;
    std::uint8_t run = Standing::lookAhead;
    for (std::size_t number = 0; number < file.blockCount(); ++number) {
        RunBlock block;
        if (!file.read(number, block))
            return std::nullopt;
        const std::uint64_t first = file.firstCellOf(number);
        const bool hasLengths = first >= file.index().firstOf(Layer::Lengths);
        RunState state;
        for (const std::uint8_t token : block.tokens()) {
            const std::uint64_t start = first + state.end();
            state.follow(token);
            const TableOutcome outcome = Standing(state.value()).outcome();
            const std::uint8_t value =
                hasLengths || outcome.inPlay != outcome.inTheory ? state.value() : Standing::lookAhead;
            if (value != run)
                writer.add(std::exchange(run, value), start, start);
        }
    }
    const std::uint64_t end = file.firstCellOf(file.blockCount());
    writer.add(run, end, end);
    return writer.finish();
}

} // namespace

bool isThinned(const SliceFile& file) {
    RunBlock first;
    return file.read(0, first) &&
           std::ranges::count(first.tokens(), RunState::firstNaming + Standing::lookAhead) > 0;
}

Expected<void, TableError> thinSlice(const std::filesystem::path& folder, const Material& material) {
    const std::filesystem::path path = slicePath(folder, material);
    std::optional<std::vector<PackedBlock>> blocks;
    SliceStats stats;
    // The file is closed before it is replaced, as Windows asks.
    if (const auto file = SliceFile::open(folder, material)) {
        if (isThinned(*file))
            return {};
        blocks = thinnedBlocks(*file);
        stats = file->stats();
    }
    if (!blocks)
        return TableError{TableError::Reason::CannotRead, path};
    if (const auto written = writeSliceFile(folder, stats, *blocks); !written)
        return TableError{TableError::Reason::CannotWrite, path, written.error()};
    return {};
}

} // namespace shashki
