#pragma once

// Slices unpacked in memory, a byte a position, as the generator and the verifier work on them.

#include "rules/move_generator.h"
#include "tables/packed_result.h"
#include "tables/slice_index.h"
#include "tables/slice_stats.h"

#include <memory>

namespace shashki {

class Slice {
public:
    explicit Slice(const Material& material) : index_(material), entries_(sliceSize(material)) {}

    const Material& material() const { return index_.material(); }
    const SliceIndex& index() const { return index_; }
    std::uint32_t size() const { return static_cast<std::uint32_t>(entries_.size()); }

    PackedResult worth(std::uint32_t at) const { return PackedResult(entries_[at] >> 1); }
    /// Whether the side to move has to capture. The files leave such positions out.
    bool captures(std::uint32_t at) const { return (entries_[at] & 1) != 0; }

    void set(std::uint32_t at, PackedResult worth, bool captures) {
        entries_[at] = static_cast<std::uint8_t>(worth.code() << 1 | captures);
    }

    SliceStats stats() const;

private:
    SliceIndex index_;
    std::vector<std::uint8_t> entries_;
};

class SliceSet {
public:
    bool contains(const Material& material) const { return slices_[material.id()] != nullptr; }
    Slice& operator[](const Material& material) { return *slices_[material.id()]; }

    /// With every entry unset.
    Slice& add(const Material& material);

    /// Frees the slices of maxTablePieces pieces that no material from `next` on will look into,
    /// in the order of materialsUpTo().
    void releaseBefore(const Material& next);

    /// The best that the side to move can get from `moves`, all of which lead to solved positions.
    PackedResult bestOf(const Position& position, const MoveList& moves, bool keepLength) const {
        PackedResult best = PackedResult::worst();
        for (const Move move : moves) {
            best = std::max(best, worthOf(position.after(move)).oneMoveEarlier(keepLength));
            if (best == PackedResult::best())
                break;
        }
        return best;
    }

    /// `pieces` is capturers(position), and not empty.
    PackedResult bestCapture(const Position& position, SquareSet pieces, bool keepLength) const {
        MoveList moves;
        addCaptures(position, pieces, moves);
        return bestOf(position, moves, keepLength);
    }

private:
    PackedResult worthOf(const Position& position) const {
        if (position.own().empty())
            return PackedResult::ofNoMove(position.variant());
        const Coordinates at = coordinatesOf(position);
        const Slice& slice = *slices_[at.material.id()];
        return slice.worth(slice.index().of(at));
    }

    std::vector<std::unique_ptr<Slice>> slices_{Material::idLimit};
};

} // namespace shashki
