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
    struct Slice;

public:
    UnpackedSlices(const std::filesystem::path& folder, std::span<const Material> materials);
    ~UnpackedSlices();
    UnpackedSlices(const UnpackedSlices&) = delete;
    UnpackedSlices& operator=(const UnpackedSlices&) = delete;

    /// Where a position's value stands.
    struct Place {
        Slice* slice;
        std::uint64_t cell;
    };

    /// Both sides have pieces.
    Place placeOf(const Position& position, Layer layer) const {
        const Coordinates at = Coordinates::of(position);
        Slice* slice = slices_[at.material().id()].get();
        return {slice, slice->file.index().firstOf(layer) + slice->file.index().cellOf(at)};
    }

    Place placeIn(const Material& material, std::uint64_t cell, Layer layer) const {
        Slice* slice = slices_[material.id()].get();
        return {slice, slice->file.index().firstOf(layer) + cell};
    }

    /// `Worth` is Standing or PackedResult.
    template <typename Worth>
    Worth worthOf(const Position& position) {
        if (position.own().empty())
            return Worth::ofNoMove(position.variant());
        return worthAt<Worth>(position, placeOf(position, Worth::layer));
    }

    template <typename Worth>
    [[gnu::always_inline]] Worth worthAt(const Position& position, Place place) {
        Page* page = place.slice->pages[place.cell / pageCells].load(std::memory_order_acquire);
        auto& entry = (page ? *page : unpack(*place.slice, place.cell / pageCells))[place.cell % pageCells];
        const std::uint8_t code = entry.load(std::memory_order_relaxed);
        if (code >= checked)
            return Worth(code - checked);
        const bool isStored =
            !mustCapture(position) && (Worth::layer == Layer::Lengths || code != Standing::lookAhead);
        const Worth worth = isStored ? Worth(code) : bestMove<Worth>(position);
        entry.store(worth.code() + checked, std::memory_order_relaxed);
        return worth;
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

    template <typename Worth>
    Worth bestMove(const Position& position) {
        const MoveList moves = legalMoves(position);
        Worth best = moves.empty() ? Worth::ofNoMove(position.variant()) : Worth::worst();
        for (int at = 0; at < moves.size() && best != Worth::best(); ++at)
            best = std::max(best, worthOf<Worth>(position.after(moves[at])).oneMoveEarlier());
        return best;
    }

    Page& unpack(Slice& slice, std::size_t number);
    void releaseFrom(int pieces);

    /// By Material::id().
    std::vector<std::unique_ptr<Slice>> slices_;
    std::atomic<std::size_t> pageCount_ = 0;
};

} // namespace shashki
