// The ways in which a side is short of moves.

#include "coach/definitions.h"
#include "rules/move_generator.h"

namespace shashki::strategy {

std::optional<Cause> Definitions::heldFlank() const {
    constexpr int mostHolders = 3;
    const auto calm = std::ranges::find_if(
        play_.turns, [](const Turn& turn) { return !turn.threat && !isThreatened(turn.position); });
    if (calm == play_.turns.end() || calm - play_.turns.begin() > 1 ||
        (&*calm == &play_.turns.back() && !play_.hasCrisis()) || line_.start().kings().any() || isGiveaway())
        return std::nullopt;
    for (const SquareSet half : halves) {
        const SquareSet held = heldMen(play_, nearTurns + 1, half);
        SquareSet holders = stepsOf(held, defender_) & calm->position.enemy();
        for (const Line& tried : triesAt(play_, *calm, held))
            if (tried.plies() > 1)
                holders |= SquareSet(tried.moves()[1].from()) & withinReachOf(held);
        const auto standsSo = [&](const Turn& turn) {
            return (held - turn.position.own()).empty() && (holders - turn.position.enemy()).empty();
        };
        if (held.count() >= 3 && holders.any() && holders.count() < held.count() &&
            holders.count() <= mostHolders && std::ranges::none_of(firstTurns(other_, 2), standsSo) &&
            (heldMen(other_, nearTurns, half) & held).count() <= 1)
            return named(Bind, held, holders, calm->ply);
    }
    return std::nullopt;
}

std::optional<Cause> Definitions::bind() const {
    const std::optional<Cause> held = heldFlank();
    return held && isFreedByTrade(line_.positionAt(held->onset), held->men, held->posts) ? held
                                                                                         : std::nullopt;
}

std::optional<Cause> Definitions::shortOfMoves(const std::optional<Shortage>& shortage) const {
    const bool isNear =
        play_.hasCrisis() && !play_.turns.back().threat && play_.turns.size() <= nearTurns + 1;
    if (runsOut() && (isNear || shortage))
        return lackOfMoves(NoMoves, play_.turns.front());
    if (shortage && shortage->passes == 1)
        return lackOfMoves(Zugzwang, *shortage->turn);
    return std::nullopt;
}

std::optional<Cause> Definitions::squeeze(const std::optional<Shortage>& shortage) const {
    if (play_.score < plainLoss || line_.start().kings().any() || isThreatened(play_.turns.front().position))
        return std::nullopt;
    const bool isPlain = stuckMen().several() || (play_.isDecided() && !play_.turns.back().threat);
    const bool fits = (shortage || (isPlain && !roadOfPlay() && !crowningPly(line_, attacker_))) &&
                      hasNoUsefulMove(checker_, play_);
    return fits ? std::optional(lackOfMoves(Squeeze, play_.turns.front())) : std::nullopt;
}

SquareSet Definitions::stuckMen() const {
    return heldMen(play_, nearTurns, SquareSet::board()) &
           stepsOf(play_.turns.front().position.vacant(), attacker_);
}

Cause Definitions::lackOfMoves(Cause::Kind kind, const Turn& turn) const {
    Cause cause = closestName(kind, turn);
    const auto onset = std::ranges::find(play_.turns, cause.onset, &Turn::ply);
    if (cause.crisis == cause.onset || onset->threat || isGiveaway())
        return cause;
    if (const std::optional<Cause> exchange = forbiddenExchange();
        exchange && exchange->onset == cause.onset) {
        cause.barred = exchange->tries.front();
        cause.escape = exchange->escape;
        return cause;
    }
    // A move that is simply taken is no natural try.
    for (const Line& tried : triesAt(play_, *onset))
        if (tried.plies() > 2 && !tried.moves()[1].isCapture() && !failsAnyway(*onset, tried) &&
            (!cause.barred || tried.plies() < cause.barred->plies()))
            cause.barred = tried;
    return cause;
}

Cause Definitions::closestName(Cause::Kind kind, const Turn& turn) const {
    if (std::optional<Cause> held = heldFlank())
        return *held;
    const Position& now = turn.position;
    const SquareSet all = origins(turn.ply, now.own());
    const SquareSet unmoved = standingThrough(play_.turns, defender_) & line_.start().enemy();
    const SquareSet atEdge = (unmoved & edges) - crowningRank(attacker_);
    if (!isGiveaway() && now.kings().empty()) {
        if (kind != Squeeze && now.own().count() <= 4 && now.enemy().count() == now.own().count())
            return named(Opposition, all, {}, turn.ply);
        if (kind == NoMoves && (unmoved & centralMen()).several())
            return named(Surrounded, centralMen());
        if (kind == NoMoves && (atEdge - standingThrough(firstTurns(other_, 1), defender_)).any() &&
            atEdge.several() && 2 * atEdge.count() >= now.own().count())
            return named(EdgeMen, atEdge, {}, turn.ply);
    }
    const SquareSet stuck = stuckMen();
    const bool namesMen = stuck.several() && stuck != all &&
                          (stuck - heldMen(other_, 1, SquareSet::board())).any() && !turn.safe.empty() &&
                          !isGiveaway();
    return named(kind, namesMen ? stuck : all, namesMen ? stuck : SquareSet(), turn.ply);
}

} // namespace shashki::strategy
