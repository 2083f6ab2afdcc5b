#include "bases/position_query.h"

namespace shashki {
namespace {

bool fitsAsItStands(const PositionQuery& query, const Position& position) {
    const auto hasPattern = [&](Side side) {
        return (query.pattern.men(side) - position.men(side)).empty() &&
               (query.pattern.kings(side) - position.kings(side)).empty();
    };
    return (!query.exact || position.in(query.exact->variant()) == *query.exact) && hasPattern(Side::White) &&
           hasPattern(Side::Black) && (query.empty & position.occupied()).empty() &&
           (!query.material || PieceCounts::of(position) == *query.material);
}

} // namespace

PieceCounts PieceCounts::of(const Position& position) {
    PieceCounts counts;
    for (const Side side : bothSides) {
        counts.men[side] = position.men(side).count();
        counts.kings[side] = position.kings(side).count();
    }
    return counts;
}

bool PositionQuery::fits(const Position& position) const {
    if (variant && variant != position.variant())
        return false;
    return fitsAsItStands(*this, position) || (eitherColour && fitsAsItStands(*this, position.mirrored()));
}

int PositionQuery::fewestPieces() const {
    int counted = 0;
    for (const Side side : bothSides)
        counted += material ? material->men[side] + material->kings[side] : 0;
    return std::max({counted, pattern.pieceCount(), exact ? exact->pieceCount() : 0});
}

} // namespace shashki
