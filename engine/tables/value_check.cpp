#include "tables/value_check.h"

namespace shashki {

void ValueCheck::check(std::uint64_t first, std::uint64_t end) {
    index_.forEachPosition(first, end, [this](const Position& position, std::uint64_t cell) {
        const auto standing = checkLayer<Standing>(position, cell);
        const TableResult result = standing.outcome().inTheory;
        stats_.wins += result == TableResult::Win;
        stats_.draws += result == TableResult::Draw;
        stats_.losses += result == TableResult::Loss;
        stats_.winsInTheoryOnly += standing == Standing::spoiltWin();
        if (!index_.material().hasDistances())
            return;
        const auto length = checkLayer<PackedResult>(position, cell);
        if (length.isWin())
            stats_.longestWin = std::max(stats_.longestWin, length.pliesIn(position.variant()));
        if (length.result() != result)
            wrong_ = position;
    });
}

/// A capture is not stored, so asking for its value is what works it out from its moves.
template <typename Worth>
Worth ValueCheck::checkLayer(const Position& position, std::uint64_t cell) {
    const auto worth =
        slices_.worthAt<Worth>(position, slices_.placeIn(index_.material(), cell, Worth::layer));
    if (!mustCapture(position) && !followsFromMoves(position, worth))
        wrong_ = position;
    return worth;
}

/// How many moves of kings a win takes is not stored, so the count may spoil any that starts with one.
template <typename Worth>
bool ValueCheck::followsFromMoves(const Position& position, Worth stored) {
    MoveList moves;
    addQuietMoves(position, moves);
    if (moves.empty())
        return stored == Worth::ofNoMove(position.variant());
    Worth best = Worth::worst();
    Worth bestByMen = Worth::worst();
    bool kingMoves = false;
    // The kings' moves stand last, and are quicker to look up.
    for (int at = moves.size() - 1; at >= 0; --at) {
        const Position next = position.after(moves[at]);
        const bool byKing = position.kings().contains(moves[at].from());
        const auto place = byKing ? slices_.placeIn(twin_.material(), cellAfterKingMove(next), Worth::layer)
                                  : slices_.placeOf(next, Worth::layer);
        const Worth worth = slices_.worthAt<Worth>(next, place).oneMoveEarlier();
        if (worth == Worth::best() && stored == worth)
            return true;
        best = std::max(best, worth);
        kingMoves |= byKing;
        bestByMen = byKing ? bestByMen : std::max(bestByMen, worth);
    }
    if constexpr (Worth::layer == Layer::Results) {
        if (stored == Standing::spoiltWin() && best == Standing::best())
            return bestByMen < best;
        if (stored == Standing::savedLoss() && best == Standing::worst())
            return kingMoves;
    }
    return stored == best;
}

inline std::uint64_t ValueCheck::cellAfterKingMove(const Position& next) {
    const SquareSet kings = next.enemy() & next.kings();
    const std::uint64_t offset = combinationOf(kings).rank() * twin_.lineCells();
    if (const Position unmoved(next.enemy() - kings, next.own(), next.kings() - kings, Side::White);
        unmoved != unmoved_) {
        unmoved_ = unmoved;
        firstAfterKingMoves_ = twin_.cellOf(Coordinates::of(next)) - offset;
    }
    return firstAfterKingMoves_ + offset;
}

} // namespace shashki
