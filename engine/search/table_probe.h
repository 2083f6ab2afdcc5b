#pragma once

#include "rules/score.h"
#include "tables/tables.h"

namespace shashki {

/// The endgame tables as the tree search sees them.
class TableProbe {
public:
    TableProbe() = default;
    /// `tables` may be null.
    TableProbe(const Tables* tables, const Position& root)
        : tables_(tables), pieces_(tables ? tables->pieces(root.variant()) : 0),
          rootPieces_(root.pieceCount()) {}

    /// The score of a position at `ply`, exact or a bound outside the window, if the tables end the
    /// search there. Captures are left to the search, as the files do not hold them.
    [[gnu::always_inline]] std::optional<Score> score(const Position& position, SquareSet capturers, int ply,
                                                      Score alpha, Score beta) const {
        if (pieces_ == 0 || capturers.any() || position.pieceCount() > pieces_)
            return std::nullopt;
        return lookUp(position, ply, alpha, beta);
    }

private:
    std::optional<Score> lookUp(const Position& position, int ply, Score alpha, Score beta) const;

    const Tables* tables_ = nullptr;
    int pieces_ = 0;
    int rootPieces_ = 0;
};

/// `value` for a position `ply` plies from the root. Of wins without a length, the nearer is better.
constexpr Score scoreOf(const TableValue& value, int ply = 0) {
    if (value.result == TableResult::Draw)
        return Score::draw();
    const Score win = value.plies ? Score::winIn(ply + *value.plies) : Score::tableWin() - Score(ply);
    return value.result == TableResult::Win ? win : -win;
}

} // namespace shashki
