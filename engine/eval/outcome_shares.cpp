#include "eval/outcome_shares.h"

#include <algorithm>
#include <cmath>

namespace shashki {

std::array<int, 3> OutcomeShares::inPartsOf(int whole) const {
    const auto wins = static_cast<int>(std::lround(win * whole));
    const int losses = std::min(whole - wins, static_cast<int>(std::lround(loss * whole)));
    return {wins, whole - wins - losses, losses};
}

OutcomeCurve OutcomeCurve::fitted(Variant variant) {
    constexpr ByVariant<OutcomeCurve> curves{std::to_array<OutcomeCurve>({
        {.middleWithFew = 72, .middleWithMany = 39, .spreadWithFew = 12, .spreadWithMany = 9},
        {.middleWithFew = 62, .middleWithMany = 37, .spreadWithFew = 10, .spreadWithMany = 9},
        {.middleWithFew = 18, .middleWithMany = 1, .spreadWithFew = 13, .spreadWithMany = 10},
    })};
    return curves[variant];
}

OutcomeShares OutcomeCurve::sharesOf(Score score, int pieces) const {
    if (score.isDecisive())
        return score > Score::draw() ? OutcomeShares{.win = 1} : OutcomeShares{.loss = 1};
    const double fullness = std::max(0.0, static_cast<double>(pieces - fewPieces) / (manyPieces - fewPieces));
    const double middle = std::lerp(middleWithFew, middleWithMany, fullness);
    const double spread = std::lerp(spreadWithFew, spreadWithMany, fullness);
    const double win = 1 / (1 + std::exp((middle - score.value()) / spread));
    const double loss = 1 / (1 + std::exp((middle + score.value()) / spread));
    return {win, std::max(0.0, 1 - win - loss), loss};
}

} // namespace shashki
