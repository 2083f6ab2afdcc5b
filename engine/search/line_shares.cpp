#include "search/line_shares.h"

#include "tables/tables.h"

namespace shashki {

OutcomeShares sharesOf(const ScoredLine& line, const Position& position, const Tables* tables) {
    if (line.inTheory || (tables && tables->result(position.after(line.moves.front())) == TableResult::Draw))
        return {.draw = 1};
    return OutcomeCurve::fitted(position.variant()).sharesOf(line.score, position.pieceCount());
}

} // namespace shashki
