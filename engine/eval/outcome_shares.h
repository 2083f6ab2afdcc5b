#pragma once

#include "rules/score.h"
#include "rules/variant.h"

#include <array>

namespace shashki {

/// How games between strong players end from a position, for the side to move. They add up to 1.
struct OutcomeShares {
    double win = 0;
    double draw = 0;
    double loss = 0;

    /// For the other side.
    OutcomeShares reversed() const { return {loss, draw, win}; }
    /// Win, draw and loss as whole numbers that add up to `whole`.
    std::array<int, 3> inPartsOf(int whole) const;
};

/// The share of wins is a logistic curve of the score, and that of losses is its mirror image. Its middle and
/// its spread, in points of Score, change in a straight line with the number of pieces.
struct OutcomeCurve {
    static constexpr int fewPieces = 6;
    static constexpr int manyPieces = 24;

    /// As `shashki-cli fit` gave it for the variant's built-in network.
    static OutcomeCurve fitted(Variant variant = Variant::Russian);

    double middleWithFew;
    double middleWithMany;
    double spreadWithFew;
    double spreadWithMany;

    /// A decisive score is certain.
    OutcomeShares sharesOf(Score score, int pieces) const;
};

} // namespace shashki
