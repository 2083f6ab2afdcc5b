#include "tables/slice_codec.h"

#include <atomic>

namespace shashki {
namespace {

// A position that is left out repeats the entry before it, which costs next to nothing.

Block packResults(const Slice& slice, std::uint32_t first) {
    Block block{};
    unsigned result = 0;
    for (std::uint32_t at = 0; at < std::min(resultsPerBlock, slice.size() - first); ++at) {
        const auto own = static_cast<unsigned>(slice.worth(first + at).result());
        result = slice.captures(first + at) ? result : own;
        block[at / resultsPerByte] |= static_cast<std::uint8_t>(result << (2 * (at % resultsPerByte)));
    }
    return block;
}

Block packLengths(const Slice& slice, std::uint32_t first) {
    Block block{};
    int moves = 0;
    for (std::uint32_t at = 0; at < std::min(blockBytes, slice.size() - first); ++at) {
        const PackedResult worth = slice.worth(first + at);
        if (!slice.captures(first + at) && worth != PackedResult::draw())
            moves = worth.moves();
        block[at] = static_cast<std::uint8_t>(moves);
    }
    return block;
}

/// Unpacks the positions of one block of results, with their lengths.
bool unpackBlock(const SliceFile& file, std::uint32_t number, Slice& slice) {
    Block results;
    Block lengths{};
    if (!file.read(number, results))
        return false;
    const BlockCounts counts = blockCountsOf(slice.material());
    const std::uint32_t first = number * resultsPerBlock;
    for (std::uint32_t at = 0; at < std::min(resultsPerBlock, slice.size() - first); ++at) {
        const bool needsLengths = at % blockBytes == 0 && counts.lengths > 0;
        if (needsLengths && !file.read(counts.results + (first + at) / blockBytes, lengths))
            return false;
        const TableResult result = unpackResult(results[at / resultsPerByte], at);
        slice.set(first + at, PackedResult::of(result, lengths[at % blockBytes]), false);
    }
    return true;
}

bool restoreCaptures(Slice& slice, const SliceSet& slices, const Workers& workers) {
    const std::vector<MenPlacement> placements = slice.index().menPlacements();
    const bool keepLength = slice.material().hasDistances();
    return workers.forEach(placements.size(), [&](std::size_t item, int /*worker*/) {
        slice.index().forEachPosition(placements[item], [&](const Position& position, std::uint32_t index) {
            if (const SquareSet pieces = capturers(position); pieces.any() && !workers.stop.stop_requested())
                slice.set(index, slices.bestCapture(position, pieces, keepLength), true);
        });
    });
}

} // namespace

std::optional<std::vector<std::uint8_t>> encodeSlice(const Slice& slice, const Workers& workers) {
    const BlockCounts counts = blockCountsOf(slice.material());
    std::vector<std::vector<std::uint8_t>> frames(counts.total());
    const bool finished = workers.forEach(frames.size(), [&](std::size_t item, int /*worker*/) {
        const auto number = static_cast<std::uint32_t>(item);
        frames[item] = compressFrame(number < counts.results
                                         ? packResults(slice, number * resultsPerBlock)
                                         : packLengths(slice, (number - counts.results) * blockBytes));
    });
    if (!finished)
        return std::nullopt;
    return assembleSliceFile(slice.stats(), frames);
}

Expected<void, TableError> loadSlice(const std::filesystem::path& folder, const Material& material,
                                     SliceSet& slices, const Workers& workers) {
    const TableError unreadable{TableError::Reason::CannotRead, slicePath(folder, material)};
    const auto file = SliceFile::open(folder, material);
    if (!file)
        return unreadable;

    Slice& slice = slices.add(material);
    std::atomic<bool> sound = true;
    workers.forEach(blockCountsOf(material).results, [&](std::size_t number, int /*worker*/) {
        if (!unpackBlock(*file, static_cast<std::uint32_t>(number), slice))
            sound = false;
    });
    if (!sound)
        return unreadable;
    if (!restoreCaptures(slice, slices, workers))
        return TableError{TableError::Reason::Cancelled};
    return {};
}

} // namespace shashki
