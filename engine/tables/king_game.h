#pragma once

#include "tables/slice.h"

#include <stop_token>

namespace shashki {

/// Retrograde analysis of the positions in which the men stand still and only kings move.
///
/// Men never go back, so these positions form a game of their own, which is left for good by a
/// capture or by the step of a man. It is nearly always small enough for the processor's cache.
/// Each position is looked at forwards once, for its ways out; from then on wins and losses spread
/// backwards along king moves, shortest first. What they never reach is drawn.
class KingGame {
public:
    /// `slices` holds `material`, its twin, and all that they lead to in one move.
    KingGame(SliceSet& slices, const Material& material);

    /// Fills in the positions with these men, for both sides to move. Those in which a man has gone
    /// further must have been solved. After a stop the game and the slices are of no more use.
    void solve(const MenPlacement& men, const std::stop_token& stop);

private:
    struct Cell {
        /// The best found so far.
        PackedResult worth;
        /// King moves that are not yet known to lose, or `capturing`.
        std::uint8_t escapes;
    };

    /// The positions with one side to move, as that side sees the board. Unlike the slice, its
    /// cells leave gaps where pieces would share a square, which makes a king move quick to follow.
    struct Turn {
        Slice& slice;
        std::span<const SquareSet> ownKings;
        std::span<const SquareSet> theirKings;
        std::uint32_t firstCell;
        MenPlacement men;

        std::uint32_t rowOf(SquareSet their) const {
            return firstCell + combinationRank(their) * static_cast<std::uint32_t>(ownKings.size());
        }
        std::uint32_t cellOf(const Position& position) const {
            return rowOf(position.kings(Side::Black)) + combinationRank(position.kings(Side::White));
        }
    };

    static constexpr std::uint8_t capturing = 0xFF;

    static Turn turnOf(Slice& slice, std::uint32_t firstCell);
    Cell waysOut(const Position& position) const;
    void lookForwards(const Turn& turn, const std::stop_token& stop);
    void spreadBackwards(const std::stop_token& stop);
    void retractKings(std::uint32_t cell);
    void offer(std::uint32_t cell, PackedResult worth);
    void announce(std::uint32_t cell);
    void store(const Turn& turn) const;

    const SliceSet& slices_;
    bool keepLength_;
    std::uint32_t cellsPerTurn_;
    std::array<Turn, 2> turns_;
    std::vector<Cell> cells_;
    /// By plies: decided cells whose predecessors have not heard of it yet.
    std::array<std::vector<std::uint32_t>, PackedResult::maxPlies + 1> news_;
    std::size_t newsCount_ = 0;
    int shortestNews_ = PackedResult::maxPlies;
};

} // namespace shashki
