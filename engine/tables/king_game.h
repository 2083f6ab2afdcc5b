#pragma once

#include "tables/band_moves.h"
#include "tables/matrix.h"
#include "tables/slice_stats.h"

#include <stop_token>

namespace shashki {

/// One side of a tile that is being solved: the positions in which it is to move.
template <typename Cells>
struct TileSide {
    const ArmyTable& own;
    const ArmyTable& opposing;
    /// Its rows are the own armies. It holds the captures at first, and takes in the moves of men.
    Matrix<Cells> waysOut;
    std::vector<BandMoves> bands;
    std::shared_ptr<Tile<Cells>> solved;
    /// The positions of `solved` with no capture to make.
    Matrix<Lanes> quiet;
    /// What its moves lead to without a crowning, the other side's `solved` included; and with one.
    std::optional<TileSet<Cells>> stepped;
    std::optional<TileSet<Cells>> crowned;
};

/// Solves the positions of one band against another, for both sides to move.
///
/// Men never go back, so the moves of kings form a game of their own, which is left for good by a capture or
/// by the step of a man. It is played ply by ply from "all is drawn", until nothing changes. After 30 plies
/// the values are those under the count of king moves.
template <typename Worth>
class KingGame {
public:
    using Cells = CellsOf<Worth>;

    /// What a game of so many cells takes, for each byte of its tile.
    static constexpr std::size_t memoryFactor = 4;

    /// All that the steps of men lead to has been solved. Adds the positions of each side to its `stats`; the
    /// losses are left to be worked out. After a stop the tile is of no more use.
    void solve(std::array<TileSide<Cells>*, 2> sides, std::array<const BandMoves*, 2> bands,
               std::array<SliceStats*, 2> stats, const std::stop_token& stop);

private:
    /// One side to move. All but `open` have an entry for each row and strip, strip by strip.
    struct Turn {
        TileSide<Cells>* side = nullptr;
        const BandMoves* moves = nullptr;
        ArmyRange rows;
        ArmyRange columns;
        std::vector<Cells> values;
        std::vector<Lanes> real;
        std::vector<Lanes> quiet;
        /// A bit for each row whose worth as the end of a move has changed since this side was looked at.
        std::vector<Lanes> news;
        std::vector<OpenRays> open;
    };

    enum class Look : std::uint8_t { First, Again, InTheory };

    void prepare(Turn& turn);
    void addMenSteps(Turn& turn);
    bool play(Turn& odd, Turn& even, int from, int to, const std::stop_token& stop);
    bool look(Turn& turn, Turn& other, Look kind);
    void markRows(Turn& turn, std::uint32_t strip, Look kind);
    Lanes lookAtPatch(Turn& turn, std::uint32_t strip, std::uint32_t firstRow, const Cells* ends, Look kind);
    void publish(const Turn& turn, Turn& other, std::uint32_t strip, std::uint32_t firstRow);
    void publishAll(const Turn& turn, Turn& other);
    void conclude(const Turn& turn, SliceStats& stats);

    StripReach reach_;
    Patch<Cells> patch_;
    std::array<Turn, 2> turns_;
    /// The rows of one strip that have to be looked at.
    std::vector<Lanes> marked_;
    Variant variant_ = Variant::Russian;
};

} // namespace shashki
