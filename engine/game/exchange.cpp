#include "game/exchange.h"

#include "rules/move_generator.h"

namespace shashki {

int materialLead(const Position& position) {
    const auto worth = [&](SquareSet pieces) {
        return pieces.count() + 2 * (pieces & position.kings()).count();
    };
    return worth(position.own()) - worth(position.enemy());
}

int leadAfterCaptures(const Position& position) {
    if (!mustCapture(position))
        return materialLead(position);
    int best = INT32_MIN;
    for (const Move move : legalMoves(position))
        best = std::max(best, -leadAfterCaptures(position.after(move)));
    return best;
}

} // namespace shashki
