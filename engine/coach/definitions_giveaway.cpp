// The causes that only giveaway has.

#include "coach/definitions.h"

namespace shashki::strategy {

std::optional<Cause> Definitions::crowned() const {
    const std::optional<int> ply = crowningPly(line_, defender_);
    if (!ply || *ply > play_.turns.back().ply ||
        crowningPly(other_.line, defender_).value_or(*ply + 8) < *ply + 8)
        return std::nullopt;
    const SquareSet king(line_.moves()[*ply - 1].to());
    const auto isFed = [&](int each) {
        return line_.moves()[each].isCapture() &&
               line_.positionAt(each).kings(defender_).contains(line_.moves()[each].from());
    };
    bool matters = *ply <= firstTurns(play_).back().ply && line_.moves()[*ply - 1].isCapture();
    for (int each = *ply; each < line_.plies() && play_.isWon; ++each)
        matters |= isFed(each);
    return matters ? std::optional(named(Crowned, origins(*ply, king), {}, 1)) : std::nullopt;
}

std::optional<Cause> Definitions::strandedMan() const {
    constexpr int nearPlies = 5;
    const SquareSet far = seenBy(defender_, rankSquares(5) | rankSquares(6));
    const Turn& turn = firstTurns(play_, 2).back();
    if (other_.turns.empty() || turn.ply > nearPlies ||
        (turn.position.men(defender_) & far).count() <=
            (firstTurns(other_, 2).back().position.own() & far).count())
        return std::nullopt;
    for (const Square man : turn.position.men(defender_) & far & play_.turns.back().position.own())
        if (isMendedBy(turn.position, man, stepsOf(stepsOf(SquareSet(man), attacker_), attacker_)))
            return named(StrandedMan, origins(turn.ply, SquareSet(man)), SquareSet(man), turn.ply);
    return std::nullopt;
}

std::optional<Cause> Definitions::fewerMen() const {
    const auto ahead = [](const Turn& turn) {
        return turn.position.own().count() - turn.position.enemy().count();
    };
    for (const Turn& turn : firstTurns(play_, 2)) {
        const int most = std::max(ahead(turn), ahead(firstTurns(play_).back()));
        const auto hasMore = [&](const Turn& each) { return ahead(each) > most; };
        if (most >= 0 || piecesAt(turn.ply) <= 0 || !std::ranges::all_of(firstTurns(other_), hasMore))
            continue;
        for (const Square man :
             turn.position.men(attacker_) & seenBy(attacker_, rankSquares(0) | rankSquares(1)))
            if (isMended(turn.position.with(man, std::nullopt)))
                return named(FewerMen, origins(turn.ply, turn.position.own()), {}, turn.ply);
    }
    return std::nullopt;
}

} // namespace shashki::strategy
