#include "coach/definitions.h"

#include "game/threats.h"
#include "rules/move_generator.h"

#include <utility>

namespace shashki::strategy {
namespace {

/// Whether `man` of the side to move would crown within `steps`, never standing where it can be taken, if
/// the other side did nothing.
std::optional<Square> freeRoad(const Position& position, Square man, int steps) {
    for (const Move move : legalMoves(position)) {
        if (move.from() != man || steps == 0 || move.isCapture() || mustCapture(position.after(move)))
            continue;
        if (const auto goal =
                move.crowns() ? move.to() : freeRoad(position.after(move).passed(), move.to(), steps - 1))
            return goal;
    }
    return std::nullopt;
}

} // namespace

SquareSet seenBy(Side side, SquareSet forWhite) {
    return side == Side::White ? forWhite : forWhite.rotated();
}

SquareSet stepsOf(SquareSet men, Side side) {
    const auto [left, right] = forwardOf(side);
    return (men.shifted(left) | men.shifted(right)) & SquareSet::board();
}

SquareSet neighboursOf(SquareSet men) {
    return stepsOf(men, Side::White) | stepsOf(men, Side::Black);
}

SquareSet withinReachOf(SquareSet men) {
    return neighboursOf(men | neighboursOf(men));
}

Turns firstTurns(const Play& play, std::size_t count) {
    return Turns(play.turns).first(std::min(count, play.turns.size()));
}

SquareSet standingThrough(Turns turns, Side side) {
    SquareSet common = turns.empty() ? SquareSet() : SquareSet::board();
    for (const Turn& turn : turns)
        common &= turn.position.men(side);
    return common;
}

SquareSet attackedAt(const Turn& turn) {
    const bool takes = turn.threat && turn.threat->moves().front().isCapture();
    return takes ? attackedFrom(turn.position, turn.threat->moves().front().from()) : SquareSet();
}

SquareSet heldMen(const Play& play, std::size_t count, SquareSet area) {
    SquareSet held = play.line.start().men(play.defender()) & area;
    held &= standingThrough(firstTurns(play, count), play.defender());
    const Turn* calm = nullptr;
    for (const Turn& turn : firstTurns(play, count)) {
        calm = calm || turn.threat ? calm : &turn;
        for (const Move move : turn.safe)
            held -= SquareSet(move.from());
    }
    if (!calm)
        return {};
    for (SquareSet before; std::exchange(before, held) != held;)
        held -= stepsOf(calm->position.own() - held, play.attacker());
    return held;
}

bool Definitions::isCaptureFromAfar(Move move) const {
    return move.isCapture() && !seenBy(attacker_, farHalf).contains(move.from());
}

Cause Definitions::forbidden(const Turn& turn, const Line& tried) const {
    return {.kind = ForbiddenMove,
            .line = line_.truncated(turn.ply),
            .men = origins(turn.ply, SquareSet(tried.moves().front().from())),
            .onset = turn.ply,
            .tries = {tried}};
}

bool Definitions::fightsOnTheWay(SquareSet man) const {
    for (int ply = play_.turns.front().ply + 1; ply < line_.plies(); ply += 2)
        if (const Move move = line_.moves()[ply];
            isCaptureFromAfar(move) &&
            followedThrough(line_.moves().first(ply), man - line_.start().enemy()).contains(move.from()) &&
            !crowningPly(line_.truncated(ply), attacker_))
            return true;
    return false;
}

bool Definitions::isOutpost(SquareSet men) const {
    return men.count() == 1 && (men & seenBy(defender_, farHalf - edges - rankSquares(6))).any();
}

bool Definitions::isAlone(const Position& position, SquareSet men) const {
    const SquareSet home = seenBy(defender_, rankSquares(0) | rankSquares(1));
    return men.count() == 1 && (men & home).empty() && (neighboursOf(men) & position.own()).empty();
}

bool Definitions::runsOut() const {
    const Turn& before = play_.turns[play_.turns.size() - std::min<std::size_t>(2, play_.turns.size())];
    const Turn& last = play_.turns.back();
    if (!isGiveaway() && last.position.kings().count() > line_.start().kings().count())
        return false;
    if (!play_.hasCrisis())
        return play_.isDecided() && !last.threat && (last.safe.size() == 1 || play_.turns.size() == 1) &&
               !roadOfPlay();
    return (!last.threat || (!before.threat && before.safe.size() == 1));
}

std::optional<Definitions::Road> Definitions::roadOfPlay() const {
    const Turn& last = play_.turns.back();
    const auto crowningIn = [&](const Line& line) -> std::optional<Road> {
        const std::optional<int> ply = crowningPly(line, attacker_);
        if (!ply || play_.stake.pieceGain(line.position()) > std::max(0, piecesAt(last.ply)))
            return std::nullopt;
        const Move move = line.moves()[*ply - 1];
        if (isCaptureFromAfar(move))
            return std::nullopt;
        return Road{originsOf(line, *ply - 1, SquareSet(move.from())), move.to()};
    };
    if (const std::optional<Road> road = crowningIn(line_))
        return road;
    if (const std::optional<Road> road = last.threat ? crowningIn(*last.threat) : std::nullopt)
        return Road{origins(last.ply, road->man), road->goal};
    for (const Square man : last.threat ? SquareSet() : last.position.men(attacker_))
        if (const std::optional<Square> goal = freeRoad(last.position.passed(), man, 2))
            return Road{origins(last.ply, SquareSet(man)), *goal};
    return std::nullopt;
}

bool Definitions::failsAnyway(const Turn& turn, const Line& tried) const {
    Line played = line_.truncated(turn.ply);
    played.push(tried.moves().front());
    const std::optional<Position> there = replayedAfter(otherMove_, played);
    return there && shotLine(*there, play_.stake);
}

bool Definitions::isThreatenedAnyway(const Turn& turn) const {
    const std::optional<Position> there = replayedAfter(otherMove_, line_.truncated(turn.ply));
    const Move first = turn.threat->moves().front();
    return there && legalMoves(there->passed()).contains(first) &&
           shotLine(there->passed().after(first), play_.stake);
}

bool Definitions::isPlayedThere(Move move) const {
    constexpr int nearPlies = 8;
    return std::ranges::count(other_.line.moves().first(std::min(other_.line.plies(), nearPlies)), move) > 0;
}

bool Definitions::hasFreeRoad(SquareSet man) const {
    constexpr int steps = 3;
    return man.any() && freeRoad(play_.turns.front().position.passed(), man.first(), steps);
}

bool Definitions::canCrownWithin(int steps) const {
    const Position& position = play_.turns.front().position;
    return std::ranges::any_of(legalMoves(position), [&](Move move) {
        return position.men(defender_).contains(move.from()) && freeRoad(position, move.from(), steps);
    });
}

bool Definitions::crownsAnyway() const {
    const std::optional<int> ply = crowningPly(line_, attacker_);
    if (ply && *ply > 1 && *ply <= play_.turns.front().ply &&
        replayedAfter(otherMove_, line_.truncated(*ply)))
        return true;
    const SquareSet nextToLast = seenBy(attacker_, rankSquares(6));
    return !other_.turns.empty() &&
           (stepsOf(other_.turns.front().position.men(attacker_) & nextToLast, attacker_) &
            other_.turns.front().position.vacant())
               .any();
}

bool Definitions::isMendedBy(const Position& position, Square man, SquareSet squares) const {
    std::vector<Position> changed;
    for (const Square square : squares& position.vacant())
        changed.push_back(position.with(man, std::nullopt).with(square, position.pieceAt(man)));
    return std::ranges::any_of(changed, [this](const Position& each) { return isMended(each); });
}

bool Definitions::isFreedByTrade(Position position, SquareSet held, SquareSet holders) const {
    for (const Square holder : holders) {
        const SquareSet near = held & withinReachOf(SquareSet(holder));
        const Square man = (near.any() ? near : held).first();
        held -= SquareSet(man);
        position = position.with(holder, std::nullopt).with(man, std::nullopt);
    }
    return isMended(position);
}

Cause Definitions::named(Cause::Kind kind, SquareSet men, SquareSet posts, std::optional<int> onset) const {
    Cause cause{kind, line_, men, posts, onset.value_or(play_.turns.front().ply)};
    // A far end says nothing of what stands on the board now.
    constexpr int readablePlies = 10;
    const bool isAboutEnd = kind == Material || kind == Zugzwang || kind == Squeeze || kind == Crowned ||
                            kind == KingHunt || kind == Outpost || kind == Surrounded || kind == KingRoad ||
                            kind == BackRank || kind == WeakFlank ||
                            (runsOut() && kind >= Bind && kind <= NoMoves);
    const int end = play_.turns.back().ply;
    if (!play_.isDecided() || (!isAboutEnd && end > cause.onset + readablePlies)) {
        const int shown = std::max(firstTurns(play_).back().ply, cause.onset);
        const bool needsKing = kind == KingRoad || kind == Race;
        cause.line = line_.truncated(needsKing ? crowningPly(line_, attacker_).value_or(shown) : shown);
        return cause;
    }
    cause.concession = play_.concession;
    if (play_.hasCrisis()) {
        cause.crisis = end;
        cause.tries = triesAt(play_, play_.turns.back());
    }
    return cause;
}

} // namespace shashki::strategy
