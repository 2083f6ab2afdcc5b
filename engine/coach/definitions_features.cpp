// The features of a position that last, whether or not anything is lost yet.

#include "coach/definitions.h"
#include "game/threats.h"
#include "rules/move_generator.h"

namespace shashki::strategy {

std::optional<Cause> Definitions::pressedOutpost() const {
    for (const Turn& turn : firstTurns(play_)) {
        const SquareSet man = attackedAt(turn) & line_.start().enemy();
        const SquareSet home = stepsOf(man | stepsOf(man, attacker_), attacker_);
        const auto isAttacked = [&](const Turn& each) { return (attackedAt(each) & man).any(); };
        if (isOutpost(man) && turn.safe.size() <= 2 && std::ranges::none_of(firstTurns(other_), isAttacked) &&
            isMendedBy(line_.start(), man.first(), home))
            return named(Outpost, man);
    }
    return std::nullopt;
}

std::optional<Cause> Definitions::post() const {
    if (play_.turns.size() < nearTurns || other_.turns.size() < nearTurns || play_.turns[1].ply > 5)
        return std::nullopt;
    const Turn& turn = play_.turns[1];
    const auto lead = [&](const Position& position) {
        return (position.men(attacker_) & centre).count() - (position.men(defender_) & centre).count();
    };
    SquareSet posts =
        standingThrough(firstTurns(play_, nearTurns + 1).subspan(1), attacker_) - line_.start().own();
    for (const Turn& each : other_.turns)
        posts -= each.position.enemy();
    const Position& later = play_.turns[2].position;
    const bool holdsCentre =
        lead(turn.position) > 0 && lead(later) > std::max(0, lead(other_.turns[2].position));
    const SquareSet wedges = seenBy(attacker_, farHalf - edges - fileSquares(6) - rankSquares(6));
    for (const Square man : posts&(wedges | (holdsCentre ? centre : SquareSet())))
        if (isMendedBy(turn.position, man, rankSquares(rankOf(man)) - centre))
            return named(wedges.contains(man) ? Wedge : Centre, origins(turn.ply, SquareSet(man)),
                         SquareSet(man),
                         (play_.turns[0].position.enemy().contains(man) ? play_.turns[0] : turn).ply);
    return std::nullopt;
}

std::optional<Cause> Definitions::idleMan() const {
    constexpr SquareSet corners = (rankSquares(0) | rankSquares(1)) & edges;
    // One idle man does not explain a lost game.
    if (play_.turns.size() < nearTurns || other_.turns.empty() || play_.score > plainLoss)
        return std::nullopt;
    const SquareSet idle = standingThrough(play_.turns, defender_) & line_.start().enemy() & edges;
    for (const Square man : idle - other_.line.start().enemy() - play_.stake.base.pieces(defender_))
        if (isMendedBy(play_.turns.front().position, man, rankSquares(rankOf(man))))
            return named(EdgeMen, SquareSet(man));
    for (const Square man :
         (idle & seenBy(defender_, corners)) - standingThrough(firstTurns(other_, 2), defender_))
        if (isMendedBy(play_.turns.front().position, man, stepsOf(SquareSet(man), defender_)))
            return named(BackwardMan, SquareSet(man));
    return std::nullopt;
}

std::optional<Cause> Definitions::lopsided() const {
    // Nor does the balance of the flanks explain a lost game.
    if (other_.turns.empty() || play_.score > plainLoss + betterScore)
        return std::nullopt;
    const Turn& turn = play_.turns.front();
    for (const SquareSet half : halves) {
        const auto excess = [half](const Turn& each) {
            return (each.position.own() & half).count() - (each.position.own() - half).count();
        };
        const SquareSet crowd = turn.position.own() & half;
        if (excess(turn) < 3 || excess(firstTurns(other_, 2).back()) >=
                                    std::min(excess(turn), excess(firstTurns(play_, 2).back())))
            continue;
        for (const Square man : crowd - other_.turns.front().position.own())
            if (isMendedBy(turn.position, man, rankSquares(rankOf(man)) - half))
                return named(Lopsided, origins(turn.ply, crowd), crowd);
    }
    return std::nullopt;
}

std::optional<Cause> Definitions::fewMoves() const {
    for (const Turn& turn : firstTurns(play_, 2)) {
        const auto hasChoice = [](const Turn& each) { return each.safe.size() > 1; };
        const std::vector<Line> tries = triesAt(play_, turn);
        if (turn.safe.size() != 1 || turn.threat || piecesAt(turn.ply) != 0 || tries.size() < 2 ||
            !std::ranges::all_of(firstTurns(other_, 2), hasChoice))
            continue;
        Cause cause{.kind = FewMoves, .line = line_.truncated(turn.ply), .onset = turn.ply, .tries = tries};
        for (const Line& tried : tries)
            cause.men |= origins(turn.ply, SquareSet(tried.moves().front().from()));
        return cause;
    }
    return std::nullopt;
}

std::optional<Cause> Definitions::relief() const {
    const auto trades = [](const Play& play) {
        return !play.turns.empty() && play.turns.front().ply >= 3 && play.line.moves()[1].isCapture() &&
               play.stake.materialGain(play.turns.front().position) == 0;
    };
    if (!trades(play_))
        return std::nullopt;
    int end = play_.turns.front().ply;
    end -= int{!line_.moves()[end - 1].isCapture()};
    if (isPlayedThere(line_.moves().front()) || isPlayedThere(line_.moves()[end - 1]))
        return std::nullopt;
    // The advanced men that the exchange takes off, and that stay after the other move.
    const SquareSet advanced = line_.start().enemy() & seenBy(defender_, farHalf | rankSquares(3)) &
                               standingThrough(firstTurns(other_), defender_);
    SquareSet removed;
    for (const Square man : advanced)
        if (followedThrough(line_.moves().first(end), SquareSet(man)).empty())
            removed |= SquareSet(man);
    return Cause{Relief, line_.truncated(end), SquareSet(line_.moves().front().from()) | removed, removed,
                 end};
}

std::optional<Cause> Definitions::longDiagonalKing() const {
    const auto holds = [&](const Turn& turn) {
        return (turn.position.kings(attacker_) & longDiagonal).any();
    };
    const Turn& turn = firstTurns(play_, 2).back();
    if (line_.start().own().count() >= line_.start().enemy().count() || !holds(turn) ||
        !holds(play_.turns.back()) || std::ranges::any_of(other_.turns, holds))
        return std::nullopt;
    const int arrival = (holds(play_.turns.front()) ? play_.turns.front() : turn).ply - 1;
    const Position& before = line_.positionAt(arrival);
    std::vector<Move> elsewhere;
    std::ranges::copy_if(legalMoves(before), std::back_inserter(elsewhere), [&](Move move) {
        return (before.after(move).kings(attacker_) & longDiagonal).empty();
    });
    if (!elsewhere.empty() && checker_.search(Line(before), elsewhere).score() > play_.score - betterScore)
        return std::nullopt;
    return named(LongDiagonal, origins(turn.ply, turn.position.kings(attacker_) & longDiagonal), {},
                 arrival + 1);
}

} // namespace shashki::strategy
