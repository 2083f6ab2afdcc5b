#pragma once

#include "bases/position_query.h"
#include "rules/line.h"

namespace shashki {

/// A line in about three bytes a move, that can still be replayed without generating moves.
class PackedLine {
public:
    struct Visit {
        int ply;
        /// Nothing if the line ends there.
        std::optional<Move> next;
    };

    PackedLine() = default;
    explicit PackedLine(const Line& line);

    const Position& start() const { return start_; }
    int plies() const { return plies_; }

    /// The first time that the line stands in a position that fits.
    std::optional<Visit> find(const PositionQuery& query) const;

    bool operator==(const PackedLine&) const = default;
    std::size_t hash() const;

private:
    Position start_;
    int plies_ = 0;
    /// A word for each move's squares and flags; after a capture's, two for what it takes.
    std::vector<std::uint16_t> words_;
};

} // namespace shashki
