#pragma once

#include "platform/large_block.h"
#include "rules/position.h"

namespace shashki {

/// A set of positions, at a few bytes each. It never forgets one, but takes up to two new ones in a
/// thousand for seen. A position and its mirror image, with the colours exchanged, are the same.
class SeenPositions {
public:
    /// For up to about `capacity` positions.
    explicit SeenPositions(std::uint64_t capacity);

    bool contains(const Position& position) const;
    void add(const Position& position);

private:
    struct Mark {
        std::uint64_t& word;
        std::uint64_t bits;
    };

    Mark markOf(const Position& position) const;

    LargeBlock words_;
};

} // namespace shashki
