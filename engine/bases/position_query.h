#pragma once

#include "rules/position.h"

namespace shashki {

struct PieceCounts {
    BySide<int> men;
    BySide<int> kings;

    static PieceCounts of(const Position& position);

    bool operator==(const PieceCounts&) const = default;
};

/// Which positions are looked for. All that is given has to hold at once.
struct PositionQuery {
    /// With its side to move, in any variant.
    std::optional<Position> exact;
    /// These pieces have to stand where they do here, whatever else does and whoever is to move.
    Position pattern;
    SquareSet empty;
    std::optional<PieceCounts> material;
    /// The board turned round, with the colours exchanged, will do too.
    bool eitherColour = false;
    std::optional<Variant> variant;

    bool fits(const Position& position) const;
    /// No position with fewer fits.
    int fewestPieces() const;

    bool operator==(const PositionQuery&) const = default;
};

} // namespace shashki
