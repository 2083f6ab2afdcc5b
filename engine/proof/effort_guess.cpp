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

/// The terms count doublings of the effort. Their weights were tuned for the fewest nodes on level and on won
/// endings from the engine's own games, and are not sharp.
Efforts guessEfforts(const Position& position, Side holder, Score score, int piecesAbove) {
    const Side attacker = opponent(holder);
    const bool holderMoves = position.toMove() == holder;
    // The holder's, in men. To lead is no help: a draw is proven by getting into the tables.
    const float lead = static_cast<float>(holderMoves ? score.value() : -score.value()) / 100;
    const float lag = std::max(0.F, -lead);

    float toHold = 13 * lag;
    float toWin = 2 + 1.4F * std::max(lead, -1.4F) + 2.5F * std::max(0.F, lead + 0.5F);
    if (piecesAbove > 0) {
        const auto count = [](SquareSet squares) { return static_cast<float>(squares.count()); };
        const float holders = count(position.pieces(holder));
        const float theirKings = count(position.kings(attacker));
        const float ownKings = count(position.kings(holder));
        toHold = 7 * lag + 1.1F * static_cast<float>(piecesAbove) + 3.3F * mobilityOf(position, attacker) +
                 0.6F * (count(position.pieces(attacker)) - holders) + 3.5F * theirKings -
                 1.2F * std::min(ownKings, 1.F) + (holderMoves ? 1.F : 2.3F);
        toWin +=
            1.5F * holders + 1.5F * mobilityOf(position, holder) + 4 * ownKings - std::min(theirKings, 1.F);
    }
    Efforts efforts;
    efforts[holder] = effortOf(toHold);
    efforts[attacker] = effortOf(toWin);
    return efforts;
}

} // namespace shashki
