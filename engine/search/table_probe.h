#pragma once

#include "rules/score.h"
#include "search/depth.h"
#include "search/search_path.h"
#include "tables/tables.h"

namespace shashki {

/// The endgame tables as the tree search sees them.
class TableProbe {
public:
    /// `plyPercent` is SearchTuning::tableDepthPercent.
    explicit TableProbe(int plyPercent) : plyPercent_(plyPercent) {}

    /// `tables` may be null.
    void begin(const Tables* tables, const Position& root, DrawRules rules);

    /// The score of a position at `ply`, exact or a bound outside the window, if the tables end the
    /// search there. Captures are left to the search, as the files do not hold them.
    ///
    /// A look into seven or eight pieces often costs a hundred nodes, as the block has to be
    /// unpacked. So off the main line it is made only where it spares enough `depth`.
    [[gnu::always_inline]] std::optional<Score> score(const SearchPath& path, SquareSet capturers, int ply,
                                                      Depth depth, Score alpha, Score beta) {
        if (pieces_ == 0 || capturers.any())
            return std::nullopt;
        const int pieces = path.position(ply).pieceCount();
        if (pieces > pieces_ || (std::max(depth, Depth()) < leastDepth_[pieces] && beta == alpha + Score(1)))
            return std::nullopt;
        return lookUp(path, ply, alpha, beta);
    }

private:
    std::optional<Score> lookUp(const SearchPath& path, int ply, Score alpha, Score beta);
    std::optional<TableResult> resultAt(const Position& position, Key key);

    int plyPercent_;
    const Tables* tables_ = nullptr;
    int pieces_ = 0;
    int rootPieces_ = 0;
    Variant variant_ = Variant::Russian;
    DrawRules rules_ = DrawRules::Standard;
    /// By the number of pieces.
    std::array<Depth, maxTablePieces + 1> leastDepth_{};
    /// Recent results: a key with its lowest two bits replaced by the result.
    std::vector<std::uint64_t> recent_;
};

/// The result of `position` under `rules`, if the last move was a capture or a man's.
inline std::optional<TableResult> resultUnder(DrawRules rules, const Tables& tables,
                                              const Position& position) {
    const std::optional<TableOutcome> outcome = tables.outcome(position);
    if (!outcome)
        return std::nullopt;
    return rules == DrawRules::RepetitionOnly ? outcome->inTheory : outcome->inPlay;
}

/// `value` for a position `ply` plies from the root. Of wins without a length, the nearer is better.
constexpr Score scoreOf(const TableValue& value, int ply = 0) {
    if (value.result == TableResult::Draw)
        return Score::draw();
    const Score win = value.plies ? Score::winIn(ply + *value.plies) : Score::tableWin() - Score(ply);
    return value.result == TableResult::Win ? win : -win;
}

} // namespace shashki
