#include "coach/positional_causes.h"

#include "coach/tactic.h"
#include "game/threats.h"
#include "rules/move_generator.h"

namespace shashki {
namespace {

using Turns = std::span<const NaturalPlay::Turn>;
using Squares = std::function<SquareSet(const NaturalPlay::Turn&)>;

constexpr SquareSet queenside = fileSquares(0) | fileSquares(1) | fileSquares(2) | fileSquares(3);
constexpr std::array halves{queenside, SquareSet::board() - queenside};
constexpr SquareSet middleRanks = rankSquares(3) | rankSquares(4);
constexpr SquareSet edges = fileSquares(0) | fileSquares(7);
/// c5, d4, e5 and f4.
constexpr SquareSet centre = middleRanks - edges - fileSquares(1) - fileSquares(6);
/// For White.
constexpr SquareSet farHalf = rankSquares(4) | rankSquares(5) | rankSquares(6);
/// A feature lasts if it is there at so many of the defender's turns.
constexpr std::size_t lastingTurns = 3;

SquareSet seenBy(Side side, SquareSet forWhite) {
    return side == Side::White ? forWhite : forWhite.rotated();
}

SquareSet ownMen(const NaturalPlay::Turn& turn) {
    return turn.position.own() - turn.position.kings();
}

SquareSet enemyMen(const NaturalPlay::Turn& turn) {
    return turn.position.enemy() - turn.position.kings();
}

Turns firstTurns(const NaturalPlay& play, std::size_t count = lastingTurns) {
    return Turns(play.turns).first(std::min(count, play.turns.size()));
}

SquareSet always(Turns turns, const Squares& squares) {
    SquareSet common = turns.empty() ? SquareSet() : SquareSet::board();
    for (const NaturalPlay::Turn& turn : turns)
        common &= squares(turn);
    return common;
}

SquareSet ever(Turns turns, const Squares& squares) {
    SquareSet all;
    for (const NaturalPlay::Turn& turn : turns)
        all |= squares(turn);
    return all;
}

double meanOver(Turns turns, const std::function<int(const NaturalPlay::Turn&)>& measure) {
    double sum = 0;
    for (const NaturalPlay::Turn& turn : turns)
        sum += measure(turn);
    return sum / static_cast<double>(std::max<std::size_t>(1, turns.size()));
}

double meanSafeMoves(const NaturalPlay& play) {
    return meanOver(firstTurns(play),
                    [](const NaturalPlay::Turn& turn) { return static_cast<int>(turn.safe.size()); });
}

/// With the line as far as the feature was looked for.
Cause featureOf(const NaturalPlay& play, Cause::Kind kind, SquareSet men, SquareSet posts = {}) {
    return {
        .kind = kind, .line = play.line.truncated(firstTurns(play).back().ply), .men = men, .posts = posts};
}

/// Each move of `men` that is not safe, with the shot that answers it.
std::vector<Line> triesAt(const Position& position, const Stake& stake, SquareSet men) {
    std::vector<Line> tries;
    for (const Move move : legalMoves(position))
        if (const auto answer =
                men.contains(move.from()) ? shotLine(position.after(move), stake) : std::nullopt)
            tries.emplace_back(position, std::array{move}).append(answer->moves());
    return tries;
}

struct Bind {
    SquareSet held;
    SquareSet holders;

    int surplus() const { return held.count() - holders.count(); }
};

SquareSet stepsOf(SquareSet men, Side side) {
    const auto [left, right] = forwardOf(side);
    return (men.shifted(left) | men.shifted(right)) & SquareSet::board();
}

/// The men within `area` that have no safe move at any of `turns`, and are not merely behind free men of
/// their own.
Bind bindWithin(const NaturalPlay& play, Turns turns, SquareSet area) {
    Bind bind{always(turns, [&](const NaturalPlay::Turn& turn) {
        SquareSet still = ownMen(turn) & area & play.line.start().enemy();
        for (const Move move : turn.safe)
            still -= SquareSet(move.from());
        return still;
    })};
    if (bind.held.empty())
        return bind;
    const Position& position = turns.front().position;
    for (SquareSet before; std::exchange(before, bind.held) != bind.held;)
        for (const Square man : before)
            if ((stepsOf(SquareSet(man), play.defender()) & (position.own() - bind.held)).any())
                bind.held -= SquareSet(man);
    bind.holders = stepsOf(bind.held, play.defender()) & position.enemy();
    for (const Line& tried : triesAt(position, play.stake, bind.held))
        for (int ply = 1; ply < tried.plies(); ply += 2)
            bind.holders |= originsOf(tried, ply, SquareSet(tried.moves()[ply].from()));
    return bind;
}

/// Three or more men on one half of the board that fewer hold, and that `other` leaves free.
std::optional<Cause> bindIn(const NaturalPlay& play, const NaturalPlay* other) {
    // Under a threat every man that cannot parry it has no safe move, and none of them is bound.
    const auto calmTurns = [](const NaturalPlay& each, std::size_t count) {
        std::vector<NaturalPlay::Turn> calm;
        std::ranges::copy_if(
            firstTurns(each, count), std::back_inserter(calm),
            [&](const NaturalPlay::Turn& turn) { return !shotLine(turn.position.passed(), each.stake); });
        return calm;
    };
    const std::vector<NaturalPlay::Turn> turns = calmTurns(play, lastingTurns + 1);
    if (turns.size() < 2)
        return std::nullopt;
    for (const SquareSet half : halves) {
        const Bind bind = bindWithin(play, turns, half);
        if (bind.held.count() >= 3 && bind.surplus() > 0 && bind.holders.any() &&
            (!other || (bindWithin(*other, calmTurns(*other, 2), half).held & bind.held).count() <= 1))
            return featureOf(play, Cause::Kind::Bind, bind.held, bind.holders);
    }
    return std::nullopt;
}

void nameZugzwang(Cause& cause, const NaturalPlay& play) {
    const NaturalPlay::Turn& last = play.turns.back();
    const SquareSet unmoved = always(play.turns, ownMen) & play.line.start().enemy();
    const SquareSet central = unmoved & centre;
    const SquareSet atEdge = (unmoved & edges) - crowningRank(play.stake.attacker);
    cause.kind = Cause::Kind::NoMoves;
    cause.men = originsOf(play.line, last.ply, last.position.own());
    if (last.position.rules().noMoveWins || last.position.kings().any())
        return;
    if (last.position.own().count() <= 3 && last.position.enemy().count() == last.position.own().count()) {
        cause.kind = Cause::Kind::Opposition;
    } else if (central.several() && (enemyMen(last) & centre).count() < central.count()) {
        cause.kind = Cause::Kind::Surrounded;
        cause.men = central;
    } else if (atEdge.several() && 2 * atEdge.count() >= last.position.own().count()) {
        cause.kind = Cause::Kind::EdgeMen;
        cause.men = atEdge;
    }
}

/// `runner` crowns on `goal` after the defender has left `left`.
void nameKingRoad(Cause& cause, const NaturalPlay& play, SquareSet runner, Square goal,
                  std::optional<Square> left) {
    const Position& start = play.line.start();
    const SquareSet half = halves[halves[0].contains(goal) ? 0 : 1];
    const SquareSet guards = start.men(play.defender()) & half;
    cause.kind = Cause::Kind::KingRoad;
    cause.men = runner;
    cause.posts = SquareSet(goal);
    if (left == goal) {
        cause.kind = Cause::Kind::BackRank;
    } else if (start.enemy().count() >= 5 &&
               (start.men(play.defender()) - half).count() >= guards.count() + 2) {
        cause.kind = Cause::Kind::WeakFlank;
        cause.men |= guards;
    }
}

/// `lost` is the man that falls, where it stands after `ply` moves.
void nameTarget(Cause& cause, const NaturalPlay& play, int ply, SquareSet lost) {
    cause.posts = lost;
    cause.men = originsOf(play.line, ply, lost);
    const bool isAdvanced = (lost - seenBy(play.defender(), farHalf - edges)).empty();
    if (cause.men != lost || lost.count() != 1)
        cause.kind = Cause::Kind::Material;
    else
        cause.kind = isAdvanced ? Cause::Kind::Outpost : Cause::Kind::HangingMan;
}

/// `threat` is what the attacker would do if the defender could pass.
void nameThreat(Cause& cause, const NaturalPlay& play, const Line& threat, std::optional<Square> left) {
    const Position& position = threat.start();
    const std::optional<Cause> tactic = tacticOf(threat);
    const auto origins = [&](SquareSet squares) { return originsOf(play.line, cause.crisis, squares); };
    cause.kind = Cause::Kind::ShotThreat;
    cause.posts = tactic ? tactic->men & position.enemy() : SquareSet();
    cause.men = origins(cause.posts.any() ? cause.posts : position.enemy());
    const auto crowning = std::ranges::find_if(threat.moves(), &Move::crowns);
    if (!tactic || position.rules().noMoveWins)
        return;
    if (tactic->kind == Cause::Kind::KingTrap || (tactic->men & position.kings() & position.enemy()).any()) {
        cause.kind = Cause::Kind::KingHunt;
    } else if (tactic->kind == Cause::Kind::Breakthrough && crowning != threat.moves().end()) {
        const auto ply = static_cast<int>(crowning - threat.moves().begin());
        nameKingRoad(cause, play, origins(originsOf(threat, ply, SquareSet(crowning->from()))),
                     crowning->to(), left);
    } else if (threat.moves().front().isCapture()) {
        const Move capture = threat.moves().front();
        nameTarget(cause, play, cause.crisis,
                   attackedFrom(position.passed(), capture.from()) & capture.captured());
    }
}

/// A man that has stood still comes under attack at once, and its defence leaves little choice.
std::optional<Cause> weakMan(const NaturalPlay& play, const NaturalPlay& other) {
    const auto attacked = [&](const NaturalPlay::Turn& turn) {
        const std::optional<Line> threat = shotLine(turn.position.passed(), play.stake);
        return threat && threat->plies() == 1 ? threat->moves().front().captured() : SquareSet();
    };
    for (const NaturalPlay::Turn& turn : firstTurns(play)) {
        const SquareSet man = attacked(turn) & play.line.start().enemy();
        if (man.count() != 1 || turn.safe.size() > 2 || (ever(firstTurns(other), attacked) & man).any())
            continue;
        Cause cause = featureOf(play, Cause::Kind::Material, man);
        nameTarget(cause, play, turn.ply, man);
        if (cause.kind == Cause::Kind::Outpost)
            return cause;
    }
    return std::nullopt;
}

/// A move that `other` plays soon, and that here loses to a shot.
std::optional<Cause> forbiddenMove(const NaturalPlay& play, const NaturalPlay& other) {
    const NaturalPlay::Turn& turn = play.turns.front();
    if (turn.ply > 3)
        return std::nullopt;
    for (const Line& tried : triesAt(turn.position, play.stake, turn.position.own())) {
        const auto isPlayed = [&](const NaturalPlay::Turn& each) {
            return each.ply < other.line.plies() && other.line.moves()[each.ply] == tried.moves().front();
        };
        const std::optional<Cause> shot = tacticOf(Line(tried.positionAt(1), tried.moves().subspan(1)));
        if (shot && shot->kind == Cause::Kind::Shot && std::ranges::any_of(firstTurns(other, 2), isPlayed))
            return Cause{.kind = Cause::Kind::ForbiddenMove,
                         .line = play.line.truncated(turn.ply),
                         .men = originsOf(play.line, turn.ply, SquareSet(tried.moves().front().from())),
                         .crisis = turn.ply,
                         .tries = {tried}};
    }
    return std::nullopt;
}

std::optional<Cause> lostCentre(const NaturalPlay& play, const NaturalPlay& other) {
    const auto lead = [](const NaturalPlay::Turn& turn) {
        return (enemyMen(turn) & centre).count() - (ownMen(turn) & centre).count();
    };
    const NaturalPlay::Turn& last = firstTurns(play).back();
    const double here = meanOver(firstTurns(play), lead);
    const double there = meanOver(firstTurns(other), lead);
    if (here < 1 || lead(last) < 1 || there > 0.5 || here - there < 1 || (ownMen(last) & centre).several())
        return std::nullopt;
    const SquareSet posts = enemyMen(last) & centre;
    return featureOf(play, Cause::Kind::Centre, originsOf(play.line, last.ply, posts), posts);
}

std::optional<Cause> wedge(const NaturalPlay& play, const NaturalPlay& other) {
    const SquareSet camp = seenBy(play.stake.attacker, farHalf - edges - fileSquares(6));
    const SquareSet posts = (always(firstTurns(play, lastingTurns + 2).subspan(1), enemyMen) & camp) -
                            ever(firstTurns(other, lastingTurns + 1), enemyMen) - play.line.start().own();
    if (posts.empty() || meanSafeMoves(play) >= meanSafeMoves(other))
        return std::nullopt;
    const SquareSet post(posts.first());
    return featureOf(play, Cause::Kind::Wedge, originsOf(play.line, play.turns[1].ply, post), post);
}

/// The defender's men on `squares` that never move in `play`, and are soon elsewhere in `other`.
SquareSet idleMen(const NaturalPlay& play, const NaturalPlay& other, SquareSet forWhite) {
    return (always(play.turns, ownMen) & play.line.start().enemy() & seenBy(play.defender(), forWhite)) -
           always(firstTurns(other, 2), ownMen);
}

std::optional<Cause> edgeMen(const NaturalPlay& play, const NaturalPlay& other) {
    const SquareSet wings = edges - rankSquares(0) - rankSquares(1);
    if ((idleMen(play, other, wings) - other.line.start().enemy()).empty())
        return std::nullopt;
    const SquareSet men =
        always(play.turns, ownMen) & play.line.start().enemy() & seenBy(play.defender(), wings);
    return featureOf(play, Cause::Kind::EdgeMen, men);
}

std::optional<Cause> backwardMan(const NaturalPlay& play, const NaturalPlay& other) {
    constexpr SquareSet corners = (rankSquares(0) | rankSquares(1)) & (edges | fileSquares(1));
    const SquareSet men = idleMen(play, other, corners);
    return men.any() ? std::optional(featureOf(play, Cause::Kind::BackwardMan, SquareSet(men.first())))
                     : std::nullopt;
}

std::optional<Cause> lopsided(const NaturalPlay& play, const NaturalPlay& other) {
    for (const SquareSet half : halves) {
        const auto excess = [half](const NaturalPlay::Turn& turn) {
            return (ownMen(turn) & half).count() - (ownMen(turn) - half).count();
        };
        const SquareSet crowd = play.line.start().men(play.defender()) & half;
        const double here = meanOver(firstTurns(play), excess);
        if (here >= 3 && here - meanOver(firstTurns(other), excess) >= 1.5 &&
            2 * crowd.count() - play.line.start().enemy().count() >= 3)
            return featureOf(play, Cause::Kind::Lopsided, crowd);
    }
    return std::nullopt;
}

/// Few safe moves, as several others lose at once, where `other` has a freer game.
std::optional<Cause> fewMoves(const NaturalPlay& play, const NaturalPlay& other) {
    if (meanSafeMoves(other) - meanSafeMoves(play) < 1)
        return std::nullopt;
    for (const NaturalPlay::Turn& turn : firstTurns(play, 2)) {
        if (turn.safe.size() != 1 || shotLine(turn.position.passed(), play.stake))
            continue;
        Cause cause{.kind = Cause::Kind::FewMoves,
                    .line = play.line.truncated(turn.ply),
                    .crisis = turn.ply,
                    .tries = triesAt(turn.position, play.stake, turn.position.own())};
        for (const Line& tried : cause.tries)
            cause.men |= originsOf(play.line, turn.ply, SquareSet(tried.moves().front().from()));
        if (cause.tries.size() >= 2)
            return cause;
    }
    return std::nullopt;
}

/// The piece that made the last of `plies` moves, with the square where it ended.
Cause lastMoverOf(const Line& line, int plies, Cause::Kind kind) {
    const SquareSet end(line.moves()[plies - 1].to());
    return {.kind = kind, .line = line.truncated(plies), .men = originsOf(line, plies, end), .posts = end};
}

std::optional<Cause> crowned(const NaturalPlay& play, const NaturalPlay& other) {
    const std::optional<int> ply = crowningPly(play.line, play.defender());
    if (!ply || *ply > play.turns[std::min(lastingTurns, play.turns.size() - 1)].ply ||
        !play.line.moves()[*ply - 1].isCapture() || crowningPly(other.line, play.defender()))
        return std::nullopt;
    return lastMoverOf(play.line, *ply, Cause::Kind::Crowned);
}

/// What the defender has more than the attacker, once the first captures are over.
int piecesAhead(const NaturalPlay::Turn& turn) {
    return turn.position.own().count() - turn.position.enemy().count();
}

std::optional<Cause> fewerMen(const NaturalPlay& play, const NaturalPlay& other) {
    const NaturalPlay::Turn& turn = firstTurns(play).back();
    if (piecesAhead(turn) > -2 || piecesAhead(turn) >= piecesAhead(firstTurns(other).back()))
        return std::nullopt;
    const bool isStripped = turn.position.own().count() <= 3 && piecesAhead(turn) <= -3;
    return featureOf(play, isStripped ? Cause::Kind::Strips : Cause::Kind::FewerMen,
                     originsOf(play.line, turn.ply, turn.position.own()));
}

std::optional<Cause> fed(const NaturalPlay& play, const NaturalPlay& other) {
    const NaturalPlay::Turn& turn = firstTurns(play, 2).back();
    const Cause cause = featureOf(play, Cause::Kind::Fed, {});
    if (cause.given() - cause.taken() < 2 || piecesAhead(turn) < piecesAhead(firstTurns(other).back()) + 2)
        return std::nullopt;
    SquareSet eaters;
    for (int ply = 1; ply < cause.line.plies(); ply += 2)
        if (const Move move = cause.line.moves()[ply]; move.isCapture())
            eaters |= originsOf(cause.line, ply, SquareSet(move.from()));
    return featureOf(play, Cause::Kind::Fed, eaters);
}

/// A man near the last row has no step to spare, as the next ones crown it.
std::optional<Cause> strandedMan(const NaturalPlay& play, const NaturalPlay& other) {
    const SquareSet far = seenBy(play.defender(), rankSquares(5) | rankSquares(6));
    const NaturalPlay::Turn& turn = firstTurns(play).back();
    const SquareSet men = ownMen(turn) & far;
    if (men.count() <= (ownMen(firstTurns(other).back()) & far).count())
        return std::nullopt;
    const SquareSet post((men - play.line.start().enemy()).any() ? (men - play.line.start().enemy()).first()
                                                                 : men.first());
    return featureOf(play, Cause::Kind::StrandedMan, originsOf(play.line, turn.ply, post), post);
}

bool beginsWithTrade(const NaturalPlay& play) {
    return !play.turns.empty() && play.turns.front().ply >= 3 && !play.line.moves().front().isCapture() &&
           gainAt(play.line, play.turns.front().ply, play.stake.attacker) == 0;
}

} // namespace

Cause causeOfCrisis(const NaturalPlay& play, const NaturalPlay* other, std::optional<Square> left) {
    const NaturalPlay::Turn& last = play.turns.back();
    Cause cause{.line = play.line,
                .crisis = last.ply,
                .tries = triesAt(last.position, play.stake, last.position.own())};
    const std::optional<Line> threat = shotLine(last.position.passed(), play.stake);
    const auto moves = play.line.moves();
    // The man may be gone already, and the tricks that might have won it back have run out.
    if (!last.position.rules().noMoveWins && play.stake.pieceGain(last.position) > 0 &&
        moves.back().isCapture())
        nameTarget(cause, play, last.ply - 1, moves.back().captured());
    else if (threat && threat->plies() > 0)
        nameThreat(cause, play, *threat, left);
    else
        nameZugzwang(cause, play);
    // A man that falls because it made the last safe move falls for want of moves.
    if (cause.kind == Cause::Kind::Material && play.turns.size() > 1 &&
        play.turns[play.turns.size() - 2].safe.size() == 1)
        cause.kind = Cause::Kind::NoMoves;
    const bool mayBeBind = !last.position.rules().noMoveWins &&
                           (!threat || cause.kind == Cause::Kind::ShotThreat ||
                            cause.kind == Cause::Kind::Material || cause.kind == Cause::Kind::NoMoves);
    if (const std::optional<Cause> bind = mayBeBind ? bindIn(play, other) : std::nullopt) {
        cause.kind = bind->kind;
        cause.men = bind->men;
        cause.posts = bind->posts;
    }
    return cause;
}

std::optional<Cause> lastingCause(const NaturalPlay& play, const NaturalPlay& other) {
    using Detector = std::optional<Cause> (*)(const NaturalPlay&, const NaturalPlay&);
    const Detector bind = [](const NaturalPlay& one, const NaturalPlay& another) {
        return bindIn(one, &another);
    };
    const bool isGiveaway = play.line.start().rules().noMoveWins;
    if (play.turns.size() < (isGiveaway ? 1 : lastingTurns) || other.turns.empty() ||
        (!isGiveaway && play.line.start().kings().any()))
        return std::nullopt;
    for (const Detector detector :
         isGiveaway ? std::vector<Detector>{crowned, strandedMan, fewerMen, fed, fewMoves}
                    : std::vector<Detector>{bind, weakMan, wedge, forbiddenMove, lostCentre, fewMoves,
                                            lopsided, edgeMen, backwardMan})
        if (std::optional<Cause> cause = detector(play, other))
            return cause;
    return std::nullopt;
}

std::optional<Cause> resourceIn(const NaturalPlay& play, const NaturalPlay& other) {
    constexpr int nearPlies = 9;
    const Side attacker = play.stake.attacker;
    if (play.line.start().rules().noMoveWins || play.turns.empty())
        return std::nullopt;
    const auto kingsOnDiagonal = [attacker](const NaturalPlay::Turn& turn) {
        return turn.position.kings(attacker) & longDiagonal;
    };
    const auto holdsDiagonal = [&](const NaturalPlay::Turn& turn) { return kingsOnDiagonal(turn).any(); };
    if (const std::optional<int> ply = crowningPly(play.line, attacker);
        ply && *ply <= nearPlies && !crowningPly(other.line, attacker) && !other.endsInCrisis() &&
        play.line.position().kings(attacker).count() > play.line.start().kings(attacker).count())
        return lastMoverOf(play.line, *ply, Cause::Kind::KingRoad);
    if (std::ranges::all_of(firstTurns(play), holdsDiagonal) &&
        std::ranges::none_of(other.turns, holdsDiagonal))
        return featureOf(play, Cause::Kind::LongDiagonal,
                         originsOf(play.line, play.turns.front().ply, kingsOnDiagonal(play.turns.front())));
    if (beginsWithTrade(play) && !beginsWithTrade(other))
        return Cause{.kind = Cause::Kind::Relief,
                     .line = play.line.truncated(play.turns.front().ply),
                     .men = SquareSet(play.line.moves().front().from())};
    return std::nullopt;
}

Cause namedByItsOpening(Cause cause) {
    using enum Cause::Kind;
    constexpr int fewPlies = 5;
    const Line& line = cause.line;
    if (cause.isTactic() || line.start().rules().noMoveWins || line.plies() < 3 || cause.kind == Sacrifice ||
        cause.kind == Prevention || cause.kind == Relief)
        return cause;
    if (!line.moves().front().isCapture() && line.moves()[1].isCapture()) {
        std::optional<int> end = firstRest(line, 1);
        while (end && gainAt(line, *end, cause.attacker()) < 0)
            end = firstRest(line, *end + 1);
        if (end && *end >= fewPlies)
            return {.kind = Combination,
                    .line = line.truncated(*end),
                    .men = SquareSet(line.moves().front().from())};
    }
    const SquareSet attacked = line.moves().front().isCapture()
                                   ? SquareSet()
                                   : attackedFrom(line.positionAt(1), line.moves().front().to());
    const bool namesOtherMen =
        (cause.kind == HangingMan || cause.kind == Material || cause.kind == LongDiagonal) &&
        (attacked & cause.men).empty();
    if (attacked.any() && namesOtherMen) {
        cause.kind = Material;
        cause.men = attacked;
    } else if (cause.kind == HangingMan && cause.crisis > fewPlies) {
        cause.kind = Material;
    }
    return cause;
}

bool hasRunner(const Position& position, Side side) {
    const SquareSet men = seenBy(side, position.men(side));
    return (men & (middleRanks | rankSquares(5))).any() && (men & rankSquares(6)).empty() &&
           position.pieceCount() <= 10;
}

bool isOnTheLeft(SquareSet squares, Side side) {
    return 2 * (squares & seenBy(side, queenside)).count() > squares.count();
}

} // namespace shashki
