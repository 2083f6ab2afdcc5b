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

Move bestCapture(const Position& position) {
    return std::ranges::min(legalMoves(position), {},
                            [&](Move capture) { return leadAfterCaptures(position.after(capture)); });
}

std::span<const Move> toEndOfExchange(std::span<const Move> moves, std::size_t plies) {
    while (plies < moves.size() && moves[plies].isCapture())
        ++plies;
    return moves.first(std::min(plies, moves.size()));
}

} // namespace shashki
