#include "book/move_appeal.h"

#include "rules/move_generator.h"

#include <array>
#include <cmath>

namespace shashki {
namespace {

/// The first few hundredths of a man cost a move much of its appeal, and the further ones less.
constexpr double noticedLoss = 4;
constexpr double smallLossPower = -0.8;
constexpr double largeLoss = 35;

constexpr double bestMove = 1.8;
constexpr double unlistedMove = 0.14;
constexpr double offeredMan = 0.6;

/// How readily the man on each square is moved, rank by rank from the mover's side. Masters develop the men
/// of the long diagonal, and keep those of the back rank at home.
constexpr std::array<std::array<double, 4>, 5> readiness{{
    {1.5, 0.6, 0.7, 0.5},
    {2.0, 0.7, 1.3, 1.6},
    {0.6, 2.2, 1.2, 0.8},
    {1.6, 1.2, 2.2, 1.2},
    {0.5, 1.2, 0.7, 0.7},
}};

double habitOf(const Position& position, Move move) {
    if (position.rules().noMoveWins)
        return 1;
    const Square from = position.toMove() == Side::White ? move.from() : rotated(move.from());
    const bool hasHabit = !move.isCapture() && rankOf(from) < std::ssize(readiness);
    return (hasHabit ? readiness[rankOf(from)][fileOf(from) / 2] : 1) *
           (mustCapture(position.after(move)) ? offeredMan : 1);
}

} // namespace

double appealOf(const BookEntry& entry, Move move) {
    const BookMove* listed = entry.find(move);
    const std::optional<Score> score = listed ? listed->score : entry.moves.back().score;
    if (!score)
        return 0;
    const double loss = (entry.moves.front().score.value_or(*score) - *score).value();
    const double rank = !listed ? unlistedMove : listed == &entry.moves.front() ? bestMove : 1;
    return rank * std::pow(1 + loss / noticedLoss, smallLossPower) * std::exp(-loss / largeLoss) *
           habitOf(entry.position, move);
}

} // namespace shashki
