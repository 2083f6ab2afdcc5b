#pragma once

#include "proof/proof_search.h"

#include <functional>
#include <unordered_map>

namespace shashki {

/// A proof that one side wins, or does not lose: a set of positions that has one successor of each in which
/// that side moves, and all successors of the others, until the rules or the tables give the result. In that
/// of a win, no position can return. Positions are compared whole, and the search only suggests the moves, so
/// neither a key that collides nor a repetition can make it wrong.
class Strategy {
public:
    enum class Growth : std::uint8_t { Proven, Open, TooLarge };

    /// What growing needs.
    struct Means {
        ProofSearch& search;
        ProofTable& table;
        const Tables* tables;
        std::size_t mostPositions;
        std::function<bool()> isStopped;
    };

    /// `result` is a win or a draw.
    Strategy(Side side, TableResult result) : side_(side), result_(result) {}

    /// Follows what the search has settled from `root`, and takes in as much of that as holds. The table is
    /// made to forget the rest.
    Growth grow(const Position& root, const Means& means);
    void clear() { moves_ = Moves(); }

    std::size_t size() const { return moves_.size(); }
    bool contains(const Position& position) const { return moves_.contains(position); }
    /// Nothing if the other side is to move, or the position is not in the set.
    std::optional<Move> moveIn(const Position& position) const;

private:
    struct Hash {
        std::size_t operator()(const Position& position) const noexcept;
    };
    using Moves = std::unordered_map<Position, Move, Hash>;
    class Draft;

    Side side_;
    TableResult result_;
    /// `Move{}` where the other side moves.
    Moves moves_;
};

} // namespace shashki
