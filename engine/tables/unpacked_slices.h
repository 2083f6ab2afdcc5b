#pragma once

#include "rules/move_generator.h"
#include "tables/slice_file.h"

#include <atomic>
#include <memory>

namespace shashki {

/// The values of a folder's tables, a byte a position, for a verification. Pages of them are unpacked as they
/// are needed, and the value of a capture is remembered once it has been worked out.
///
/// Any number of threads may ask for values. It throws a TableError if a file cannot be read.
class UnpackedSlices {
public:
    UnpackedSlices(const std::filesystem::path& folder, std::span<const Material> materials);
    ~UnpackedSlices();
    UnpackedSlices(const UnpackedSlices&) = delete;
    UnpackedSlices& operator=(const UnpackedSlices&) = delete;

    /// `Worth` is Standing or PackedResult.
    template <typename Worth>
    Worth worthOf(const Position& position) {
        if (position.own().empty())
            return Worth::ofNoMove(position.variant());
        std::atomic<std::uint8_t>& entry = entryOf(position, Worth::layer);
        const std::uint8_t code = entry.load(std::memory_order_relaxed);
        if (code >= checked)
            return Worth(code - checked);

        Worth best(code);
        if (const SquareSet pieces = capturers(position); pieces.any()) {
            MoveList captures;
            addCaptures(position, pieces, captures);
            best = Worth::worst();
            for (int at = 0; at < captures.size() && best != Worth::best(); ++at)
                best = std::max(best, worthOf<Worth>(position.after(captures[at])).oneMoveEarlier());
        }
        entry.store(best.code() + checked, std::memory_order_relaxed);
        return best;
    }

    /// Lets go of pages if there are too many. No other thread may be asking.
    void keepWithinBounds();

private:
    /// Added to a code once its position has been looked at for captures.
    static constexpr std::uint8_t checked = 128;
    static constexpr std::size_t pageCells = 1 << 15;
    using Page = std::array<std::atomic<std::uint8_t>, pageCells>;

    struct Slice {
        SliceFile file;
        /// Null, or owned.
        std::vector<std::atomic<Page*>> pages;
    };

    std::atomic<std::uint8_t>& entryOf(const Position& position, Layer layer) {
        const Coordinates at = Coordinates::of(position);
        Slice& slice = *slices_[at.material().id()];
        const std::uint64_t cell = slice.file.index().firstOf(layer) + slice.file.index().cellOf(at);
        Page* page = slice.pages[cell / pageCells].load(std::memory_order_acquire);
        return (page ? *page : unpack(slice, cell / pageCells))[cell % pageCells];
    }

    Page& unpack(Slice& slice, std::size_t number);
    void releaseFrom(int pieces);

    /// By Material::id().
    std::vector<std::unique_ptr<Slice>> slices_;
    std::atomic<std::size_t> pageCount_ = 0;
};

} // namespace shashki
