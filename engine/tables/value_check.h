#pragma once

#include "tables/unpacked_slices.h"

namespace shashki {

/// One thread's check of the values in a slice against those after their moves. It has a cache line of its
/// own.
class alignas(64) ValueCheck {
public:
    ValueCheck(UnpackedSlices& slices, const Material& material)
        : slices_(slices), index_(material), twin_(material.swapped()), stats_{material} {}

    /// The cells from `first` up to `end`.
    void check(std::uint64_t first, std::uint64_t end);

    /// Of the positions so far.
    const SliceStats& stats() const { return stats_; }
    /// A position whose value does not follow from its moves.
    const std::optional<Position>& wrong() const { return wrong_; }

private:
    template <typename Worth>
    Worth checkLayer(const Position& position, std::uint64_t cell);
    template <typename Worth>
    bool followsFromMoves(const Position& position, Worth stored);
    std::uint64_t cellAfterKingMove(const Position& next);

    UnpackedSlices& slices_;
    SliceIndex index_;
    SliceIndex twin_;
    SliceStats stats_;
    std::optional<Position> wrong_;
    /// Moves of kings lead to the twin, in which all that they leave alone has been placed already.
    Position unmoved_;
    std::uint64_t firstAfterKingMoves_ = 0;
};

} // namespace shashki
