// The terms are chosen by hand, and their weights fitted to self-play scores by logistic regression.

#include "eval/hand_evaluation.h"
#include "rules/move_generator.h"

namespace shashki {
namespace {

/// For White's men, in the order of indexOf(). A man at the edge or about to be crowned is soon fed.
constexpr std::array<int, squareCount> giveawaySquares{
    -12, 1,   3,  -6,  // a1 c1 e1 g1
    -3,  2,   2,  -7,  // b2 d2 f2 h2
    -9,  1,   3,  -1,  // a3 c3 e3 g3
    -5,  0,   -3, -8,  // b4 d4 f4 h4
    -10, -4,  -1, -1,  // a5 c5 e5 g5
    -5,  -6,  -9, -27, // b6 d6 f6 h6
    -29, -12, -1, 0,   // a7 c7 e7 g7
    0,   0,   0,  0,
};
constexpr std::array byPieces{0, -9, 1, 7, 7, 8, 8, 7, 4, 1, -4, -10, -15};
constexpr std::array byKings{0, 13, 2, 4};
/// For the larger side, by what the smaller has left (up to three) and then by the difference.
constexpr std::array<std::array<int, 4>, 3> byLead{{{8, 10, 10, -16}, {7, 6, 3, -10}, {6, 5, 5, -5}}};

/// All for the side to move: by its men's steps that give nothing and those that do, and by the other side's.
constexpr std::array byOwnSafeSteps{88, 26, -14, -17, -16, -14, -8, 3};
constexpr std::array byOwnOffers{-12, 5, 17, 33};
constexpr std::array byTheirSafeSteps{-12, 27, 25, 18, 9, 2, -5, -15};
constexpr std::array byTheirOffers{24, 14, 7, -3};

/// The last entry stands for all larger counts.
template <std::size_t Size>
int worthAt(const std::array<int, Size>& table, int count) {
    return table[std::min<std::size_t>(count, Size - 1)];
}

struct Steps {
    int safe = 0;
    int offers = 0;
};

Steps stepsOf(const Position& position) {
    const SquareSet vacant = position.vacant();
    const auto back = [](Direction direction) {
        return static_cast<Direction>(-static_cast<int>(direction));
    };
    const auto reached = [&](Direction direction) {
        return (position.enemy() | flight(position.enemy() & position.kings(), direction, vacant))
            .shifted(direction);
    };
    Steps steps;
    const auto add = [&](Direction ahead, Direction across) {
        const SquareSet targets = (position.own() - position.kings()).shifted(ahead) & vacant;
        // Along its own step a man is always exposed, as it has just left the square behind it.
        const SquareSet exposed = reached(back(ahead)) | (reached(across) & vacant.shifted(back(across))) |
                                  (reached(back(across)) & vacant.shifted(across));
        steps.safe += (targets - exposed).count();
        steps.offers += (targets & exposed).count();
    };
    const auto [left, right] = forwardOf(position.toMove());
    add(left, right);
    add(right, left);
    return steps;
}

/// Of the pieces of the side to move.
int standingOf(const Position& position) {
    const int pieces = position.own().count();
    const int others = position.enemy().count();
    int worth = worthAt(byPieces, pieces) + worthAt(byKings, position.kings(position.toMove()).count());
    for (const Square square : position.men(position.toMove()))
        worth += giveawaySquares[indexOf(position.toMove() == Side::White ? square : rotated(square))];
    if (pieces > others && others >= 1 && others <= std::ssize(byLead))
        worth += worthAt(byLead[others - 1], pieces - others - 1);
    return worth;
}

} // namespace

Score giveawayEvaluation(const Position& position) {
    const Steps own = stepsOf(position);
    const Steps their = stepsOf(position.passed());
    return Score(standingOf(position) - standingOf(position.passed()) + worthAt(byOwnSafeSteps, own.safe) +
                 worthAt(byOwnOffers, own.offers) + worthAt(byTheirSafeSteps, their.safe) +
                 worthAt(byTheirOffers, their.offers));
}

} // namespace shashki
