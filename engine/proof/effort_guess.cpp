#include "proof/effort_guess.h"

#include "rules/move_generator.h"

#include <cmath>

namespace shashki {
namespace {

float mobilityOf(const Position& position, Side side) {
    const int moves = countMoves(position.toMove() == side ? position : position.passed());
    return std::log2(static_cast<float>(1 + moves));
}

float effortOf(float doublings) {
    return 1 + std::exp2(std::min(doublings, 50.F));
}

} // namespace

/// The terms count doublings of the effort. Their weights were tuned for the fewest nodes on level endings
/// from the engine's own games, and are not sharp.
Efforts guessEfforts(const Position& position, Side holder, Score score, int piecesAbove) {
    const Side attacker = opponent(holder);
    const bool holderMoves = position.toMove() == holder;
    // The holder's, in men. To lead is no help: a draw is proven by getting into the tables.
    const float lead = static_cast<float>(holderMoves ? score.value() : -score.value()) / 100;
    const float lag = std::max(0.F, -lead);

    float toHold = 13 * lag;
    float toWin = 6 + 1.2F * std::max(lead, -1.5F) + 2.4F * std::max(0.F, lead + 0.5F);
    if (piecesAbove > 0) {
        const auto above = static_cast<float>(piecesAbove);
        const auto kings = static_cast<float>(position.kings(attacker).count());
        const auto surplus =
            static_cast<float>(position.pieces(attacker).count() - position.pieces(holder).count());
        toHold = 7 * lag + 1.1F * above + 3.3F * mobilityOf(position, attacker) + 3.5F * kings +
                 0.6F * surplus + (holderMoves ? 1.F : 2.3F) - (position.kings(holder).any() ? 1.2F : 0.F);
        toWin += 0.3F * above + mobilityOf(position, holder) + (holderMoves ? 1.F : 2.F);
    }
    Efforts efforts;
    efforts[holder] = effortOf(toHold);
    efforts[attacker] = effortOf(toWin);
    return efforts;
}

} // namespace shashki
