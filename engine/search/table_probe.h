#pragma once

#include "rules/score.h"
#include "search/search_path.h"
#include "tables/tables.h"

namespace shashki {

/// The endgame tables as the tree search sees them.
class TableProbe {
public:
    TableProbe() = default;
    /// `tables` may be null.
    TableProbe(const Tables* tables, const Position& root, DrawRules rules)
        : tables_(tables), pieces_(tables ? tables->pieces(root.variant()) : 0),
          rootPieces_(root.pieceCount()), rules_(rules) {}

    /// The score of a position at `ply`, exact or a bound outside the window, if the tables end the
    /// search there. Captures are left to the search, as the files do not hold them.
    [[gnu::always_inline]] std::optional<Score> score(const SearchPath& path, SquareSet capturers, int ply,
                                                      Score alpha, Score beta) const {
        if (pieces_ == 0 || capturers.any() || path.position(ply).pieceCount() > pieces_)
            return std::nullopt;
        return lookUp(path.position(ply), path.counters(ply), ply, alpha, beta);
    }

private:
    std::optional<Score> lookUp(const Position& position, DrawCounters counters, int ply, Score alpha,
                                Score beta) const;

    const Tables* tables_ = nullptr;
    int pieces_ = 0;
    int rootPieces_ = 0;
    DrawRules rules_ = DrawRules::Standard;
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
