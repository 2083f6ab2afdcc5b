#include "coach/positional_causes.h"

#include "coach/tactic.h"
#include "game/threats.h"
#include "rules/move_generator.h"

namespace shashki {
namespace {

using Turn = Play::Turn;
using Turns = std::span<const Turn>;

constexpr SquareSet queenside = fileSquares(0) | fileSquares(1) | fileSquares(2) | fileSquares(3);
constexpr std::array halves{queenside, SquareSet::board() - queenside};
constexpr SquareSet edges = fileSquares(0) | fileSquares(7);
/// c5, d4, e5 and f4.
constexpr SquareSet centre = (rankSquares(3) | rankSquares(4)) - edges - fileSquares(1) - fileSquares(6);
/// For White.
constexpr SquareSet farHalf = rankSquares(4) | rankSquares(5) | rankSquares(6);
/// What happens within so many of the defender's turns comes of the move itself.
constexpr std::size_t nearTurns = 3;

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

Turns firstTurns(const Play& play, std::size_t count = nearTurns) {
    return Turns(play.turns).first(std::min(count, play.turns.size()));
}

/// The squares on which `side` has a man at each of `turns`.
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

/// The men within `area` that have no safe move at any of the first `count` turns without a threat, and are
/// not merely behind free men of their own. Under a threat no move is safe but those that parry it.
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

/// Each public function is a definition. It may count on a turn in the play, but not on one in the other.
class Definitions {
public:
    Definitions(const Evidence& evidence, const Play& play)
        : checker_(evidence.checker), play_(play), other_(evidence.other), escape_(evidence.escape),
          line_(play_.line), attacker_(play_.attacker()), defender_(play_.defender()) {}

    /// The attacker's first or second quiet move gives a man, for a king or in a long run of forcing play.
    std::optional<Cause> combination() const {
        constexpr int fewPlies = 5;
        const int start = play_.turns.front().ply;
        for (int ply = 0; ply <= start + 1 && ply + 1 < line_.plies(); ply += 2) {
            if (line_.moves()[ply].isCapture() || !line_.moves()[ply + 1].isCapture())
                continue;
            const SquareSet man = origins(ply, SquareSet(line_.moves()[ply].from()));
            std::optional<int> end = firstRest(line_, ply + 1);
            const auto isBehind = [&] { return piecesAt(*end) < piecesAt(ply); };
            const bool isGift = end && isBehind();
            const std::optional<int> king = crowningPly(line_, attacker_);
            while (end && end != king && isBehind())
                end = firstRest(line_, *end + 1);
            if (!end || (play_.concession > 0 && play_.concession < *end))
                continue;
            if (isGift && isBehind() && play_.isWon && ply < start)
                return Cause{Sacrifice, line_.truncated(*end), man, {}, ply + 1};
            const auto choices = std::ranges::count_if(
                play_.turns, [&](const Turn& turn) { return turn.ply > ply && turn.ply < *end; });
            const bool pays = isGift || piecesAt(*end) > piecesAt(ply) ||
                              (play_.isDecided() && play_.turns.back().ply <= *end + 2);
            if (*end - ply >= fewPlies && !isBehind() && pays && choices <= int{ply < start} &&
                (ply < start || play_.score >= betterScore))
                return named(Combination, man, {}, *end);
        }
        return std::nullopt;
    }

    /// The gain is a piece that stands across the middle, or that is attacked at once.
    std::optional<Cause> target() const {
        if (!play_.isDecided())
            return std::nullopt;
        const SquareSet men = victims();
        if ((men & line_.start().kings()).any())
            return named(KingHunt, men & line_.start().kings());
        for (const Turn& turn : firstTurns(play_, 2)) {
            const SquareSet post = attackedAt(turn);
            const SquareSet attacked = origins(turn.ply, post);
            // A later attack that leaves a safe move is not what decides.
            if ((attacked & men).empty() ||
                (&turn == &play_.turns.back() && !turn.safe.empty() && play_.turns.size() > 1))
                continue;
            if (isOutpost(attacked))
                return named(Outpost, attacked);
            if (turn.ply <= play_.turns.front().ply + 2)
                return named(isAlone(turn.position, post) ? HangingMan : WeakMan, attacked, post, turn.ply);
        }
        return outpost();
    }

    std::optional<Cause> outpost() const {
        const SquareSet men = play_.isDecided() ? victims() : SquareSet();
        const bool isThere = (men & play_.turns.front().position.own()).any();
        return isThere && isOutpost(men) ? std::optional(named(Outpost, men)) : std::nullopt;
    }

    /// The defender has more men in the centre, and it is one of them that falls, or they cannot move.
    std::optional<Cause> surrounded() const {
        const Position& now = play_.turns.front().position;
        const SquareSet central = now.men(defender_) & line_.start().enemy() & centre;
        const bool isStuck = runsOut() && (standingThrough(play_.turns, defender_) & central).several();
        if (!play_.isDecided() || !central.several() || (now.enemy() & centre).count() >= central.count() ||
            (!isStuck && (victims() & central).empty()))
            return std::nullopt;
        return named(Surrounded, central);
    }

    /// A man of the defender's that crowns, or might, is caught.
    std::optional<Cause> caughtKing() const {
        const auto isCaught = [&](const Line& line) {
            const std::optional<int> ply = crowningPly(line, defender_);
            return ply && followedThrough(line.moves().subspan(*ply), SquareSet(line.moves()[*ply - 1].to()))
                              .empty();
        };
        for (const Turn& turn : firstTurns(play_, 2))
            for (const Line& tried : turn.threat ? std::vector<Line>() : triesAt(play_, turn))
                if (tried.moves().front().crowns() && isCaught(tried) && crowningPly(other_.line, defender_))
                    return forbidden(turn, tried);
        const std::optional<int> ply = crowningPly(line_, defender_);
        if (!ply || !play_.isWon || !isCaught(line_) || line_.moves()[*ply - 1].isCapture())
            return std::nullopt;
        return named(KingHunt, origins(*ply - 1, SquareSet(line_.moves()[*ply - 1].from())));
    }

    /// The gain is a king, or is paid to stop one, and its man sets out at once or is across the middle.
    std::optional<Cause> runner() const {
        const std::optional<Cause> road = kingRoad();
        // In an ending the road may open only because the defender has to move.
        const Turn& turn = play_.turns.front();
        if (!road || road->men.empty() ||
            (turn.position.pieceCount() <= 8 && !turn.threat && isMended(turn.position.passed())))
            return std::nullopt;
        return road;
    }

    /// Three or more men on one half of the board that fewer hold.
    std::optional<Cause> bind() const {
        const auto calm = std::ranges::find_if(
            play_.turns, [](const Turn& turn) { return !turn.threat && !isThreatened(turn.position); });
        if (calm == play_.turns.end() || calm - play_.turns.begin() > 1 ||
            (&*calm == &play_.turns.back() && !play_.hasCrisis()) || line_.start().kings().any())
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
            if (held.count() >= 3 && holders.any() && std::ranges::none_of(firstTurns(other_, 2), standsSo) &&
                holders.count() < held.count() && (heldMen(other_, nearTurns, half) & held).count() <= 1 &&
                ((play_.isDecided() && heldMen(play_, play_.turns.size() - 1, half).count() >= 3) ||
                 isFreedByTrade(calm->position, held, holders)))
                return named(Bind, held, holders, calm->ply);
        }
        return std::nullopt;
    }

    std::optional<Cause> noMoves() const {
        constexpr int readablePlies = 8;
        if (!runsOut() ||
            (isGiveaway() && (play_.turns.back().threat || play_.turns.back().ply > readablePlies)) ||
            (!isGiveaway() && play_.turns.back().position.kings().count() > line_.start().kings().count()))
            return std::nullopt;
        const int ply = play_.turns.front().ply;
        const Position& now = line_.positionAt(ply);
        const SquareSet unmoved = standingThrough(play_.turns, defender_) & line_.start().enemy();
        const SquareSet all = origins(ply, now.own());
        const SquareSet atEdge = (unmoved & edges) - crowningRank(attacker_);
        if (isGiveaway() || now.kings().any())
            return named(NoMoves, all, {}, ply);
        if (now.own().count() <= 4 && now.enemy().count() == now.own().count())
            return named(Opposition, all, {}, ply);
        if (atEdge.several() && (atEdge - standingThrough(firstTurns(other_, 1), defender_)).any() &&
            2 * atEdge.count() >= now.own().count())
            return named(EdgeMen, atEdge, {}, ply);
        const SquareSet held =
            heldMen(play_, play_.turns.size(), SquareSet::board()) & stepsOf(now.vacant(), attacker_);
        const bool namesMen = held.several() && held != all && play_.turns.back().ply > ply;
        return namesMen ? named(NoMoves, held, held, ply) : named(NoMoves, all, {}, ply);
    }

    /// The defender would hold if it could pass.
    std::optional<Cause> zugzwang() const {
        for (const Turn& turn : play_.score >= plainLoss ? firstTurns(play_) : Turns()) {
            const Position& now = turn.position;
            if (turn.threat || turn.ply > play_.turns.front().ply + 4 || !isMended(now.passed()))
                continue;
            const bool isEnding = !isGiveaway() && now.kings().empty() && now.pieceCount() <= 8 &&
                                  now.own().count() == now.enemy().count();
            const SquareSet held = heldMen(play_, nearTurns, SquareSet::board());
            return named(isEnding ? Opposition : Zugzwang,
                         held.several() && !isEnding ? held : origins(turn.ply, now.own()), {}, turn.ply);
        }
        return std::nullopt;
    }

    /// A shot is threatened that cannot be parried, or at once and with only one parry.
    std::optional<Cause> shotThreat() const {
        const bool isNear = play_.hasCrisis() && play_.turns.size() <= nearTurns;
        const Turn& turn = isNear ? play_.turns.back() : play_.turns.front();
        if (!turn.threat || turn.safe.size() > 1 || (isGiveaway() && turn.ply > 5) ||
            (turn.threat->plies() < 3 && !isGiveaway()) || attackedAt(turn).any() ||
            (!isNear && !other_.turns.empty() && other_.turns.front().threat))
            return std::nullopt;
        Cause cause = named(ShotThreat, origins(turn.ply, victimsOf(*turn.threat)), {}, turn.ply);
        cause.threat = turn.threat;
        return cause;
    }

    /// The defence that holds after the other move loses here to a shot.
    std::optional<Cause> forbiddenMove() const {
        const Turn& turn = play_.turns.front();
        const int ply = escape_ && escape_->start() == line_.start() ? 1 : 2;
        if (!escape_ || turn.ply != 1 || turn.threat)
            return std::nullopt;
        for (const Line& tried : triesAt(play_, turn))
            if (tried.moves().front() == escape_->moves()[ply] && tried.plies() > 1)
                return forbidden(turn, tried);
        return std::nullopt;
    }

    std::optional<Cause> kingRoad() const {
        const std::optional<Road> road =
            play_.isDecided() && !play_.stake.pieces && play_.score >= betterScore ? roadOfPlay()
                                                                                   : std::nullopt;
        if (!road || fightsOnTheWay(road->man))
            return std::nullopt;
        const Position& start = line_.start();
        const SquareSet goal(road->goal);
        const SquareSet half = halves[(halves[0] & goal).any() ? 0 : 1];
        const SquareSet guards = start.men(defender_) & half;
        const auto movesSoon = [&](const Turn& turn) { return (turn.position.enemy() & road->man).empty(); };
        const bool isUnderWay = (road->man & seenBy(attacker_, farHalf)).any() ||
                                std::ranges::any_of(firstTurns(play_, 2), movesSoon);
        if ((goal & (other_.line.start().enemy() - start.enemy())).any() && other_.line.start() != start)
            return named(BackRank, road->man, goal);
        if (start.enemy().count() >= 5 && (start.men(defender_) - half).count() >= guards.count() + 2)
            return named(WeakFlank, isUnderWay ? road->man | guards : guards, goal);
        return named(KingRoad, isUnderWay ? road->man : SquareSet(), goal);
    }

    /// The attacker soon crowns. After the other move it does not, or the defender crowns as soon.
    std::optional<Cause> race() const {
        constexpr int soon = 9;
        const std::optional<int> ply = crowningPly(line_, attacker_);
        if (!ply || *ply > soon ||
            line_.position().kings(attacker_).count() <= line_.start().kings(attacker_).count())
            return std::nullopt;
        const Move move = line_.moves()[*ply - 1];
        const SquareSet man = origins(*ply - 1, SquareSet(move.from()));
        if (isCaptureFromAfar(move) || fightsOnTheWay(man))
            return std::nullopt;
        const int there = crowningPly(other_.line, attacker_).value_or(0);
        const auto answers = [&](const Line& line, int first) {
            return crowningPly(line, defender_).value_or(first + soon) <= first + 3;
        };
        const bool isAlready = *ply <= play_.turns.front().ply && play_.score >= plainLoss;
        if ((there == 0 &&
             (play_.score >= betterScore || (other_.score <= -betterScore && !move.isCapture()))) ||
            (isAlready && there > *ply + 2))
            return named(KingRoad, man, SquareSet(move.to()));
        const bool isAhead =
            there > 0 && answers(other_.line, there) && !answers(line_, *ply) && line_.plies() >= *ply + 3;
        return isAhead ? std::optional(named(Race, man)) : std::nullopt;
    }

    /// An advanced man is attacked at once and has few defences; a step back would mend the position.
    std::optional<Cause> pressedOutpost() const {
        for (const Turn& turn : firstTurns(play_)) {
            const SquareSet man = attackedAt(turn) & line_.start().enemy();
            const SquareSet home = stepsOf(man | stepsOf(man, attacker_), attacker_);
            const auto isAttacked = [&](const Turn& each) { return (attackedAt(each) & man).any(); };
            if (isOutpost(man) && turn.safe.size() <= 2 &&
                std::ranges::none_of(firstTurns(other_), isAttacked) &&
                isMendedBy(line_.start(), man.first(), home))
                return named(Outpost, man);
        }
        return std::nullopt;
    }

    /// The attacker settles across the middle, or on more of the centre; the man is worth less at the side.
    std::optional<Cause> post() const {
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

    /// The move puts a man on the edge, or leaves one in its corner that the other move brings out. It stays
    /// there, and elsewhere it would mend the position.
    std::optional<Cause> idleMan() const {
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

    /// One half of the board has three more of the defender's men, and one of them is missed on the other.
    std::optional<Cause> lopsided() const {
        if (other_.turns.empty())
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

    /// Nothing is threatened, yet one move alone is safe; after the other move there is a choice.
    std::optional<Cause> fewMoves() const {
        for (const Turn& turn : firstTurns(play_, 2)) {
            const auto hasChoice = [](const Turn& each) { return each.safe.size() > 1; };
            const std::vector<Line> tries = triesAt(play_, turn);
            if (turn.safe.size() != 1 || turn.threat || tries.size() < 2 ||
                !std::ranges::all_of(firstTurns(other_, 2), hasChoice))
                continue;
            Cause cause{
                .kind = FewMoves, .line = line_.truncated(turn.ply), .onset = turn.ply, .tries = tries};
            for (const Line& tried : tries)
                cause.men |= origins(turn.ply, SquareSet(tried.moves().front().from()));
            return cause;
        }
        return std::nullopt;
    }

    std::optional<Cause> relief() const {
        const auto trades = [](const Play& play) {
            return !play.turns.empty() && play.turns.front().ply >= 3 && play.line.moves()[1].isCapture() &&
                   play.stake.materialGain(play.turns.front().position) == 0;
        };
        if (!trades(play_) || (trades(other_) && other_.line.moves().front() == line_.moves().front()))
            return std::nullopt;
        int end = play_.turns.front().ply;
        end -= int{!line_.moves()[end - 1].isCapture()};
        return Cause{Relief, line_.truncated(end), SquareSet(line_.moves().front().from()), {}, end};
    }

    /// The side with fewer pieces draws with a king on a1-h8.
    std::optional<Cause> longDiagonalKing() const {
        const auto holds = [&](const Turn& turn) {
            return (turn.position.kings(attacker_) & longDiagonal).any();
        };
        const Turn& turn = firstTurns(play_, 2).back();
        if (line_.start().own().count() >= line_.start().enemy().count() || !holds(turn) ||
            !holds(play_.turns.back()) || std::ranges::any_of(other_.turns, holds))
            return std::nullopt;
        return named(LongDiagonal, origins(turn.ply, turn.position.kings(attacker_) & longDiagonal), {},
                     holds(play_.turns.front()) ? 1 : turn.ply);
    }

    /// The defender is soon made to capture into a king, or loses by what its new king has to take.
    std::optional<Cause> crowned() const {
        const std::optional<int> ply = crowningPly(line_, defender_);
        if (!ply || crowningPly(other_.line, defender_).value_or(*ply + 8) < *ply + 8)
            return std::nullopt;
        const SquareSet king(line_.moves()[*ply - 1].to());
        const auto isFed = [&](int each) {
            return line_.moves()[each].isCapture() &&
                   line_.positionAt(each).kings(defender_).contains(line_.moves()[each].from());
        };
        bool matters = *ply <= firstTurns(play_).back().ply && line_.moves()[*ply - 1].isCapture();
        for (int each = *ply; each < line_.plies() && play_.isWon; ++each)
            matters |= isFed(each);
        return matters ? std::optional(named(Crowned, origins(*ply, king), king, 1)) : std::nullopt;
    }

    /// A man near the last row has no step to spare; two rows back it would mend the position.
    std::optional<Cause> strandedMan() const {
        const SquareSet far = seenBy(defender_, rankSquares(5) | rankSquares(6));
        const Turn& turn = firstTurns(play_, 2).back();
        if (other_.turns.empty() || (turn.position.men(defender_) & far).count() <=
                                        (firstTurns(other_, 2).back().position.own() & far).count())
            return std::nullopt;
        for (const Square man : turn.position.men(defender_) & far & play_.turns.back().position.own())
            if (isMendedBy(turn.position, man, stepsOf(stepsOf(SquareSet(man), attacker_), attacker_)))
                return named(StrandedMan, origins(turn.ply, SquareSet(man)), SquareSet(man), turn.ply);
        return std::nullopt;
    }

    /// In giveaway the side with more pieces has more moves to wait with: without a man of its back rows the
    /// attacker has little.
    std::optional<Cause> fewerMen() const {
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

    /// The first quiet move attacks a piece that is left in peace after the other move, and that is lost or
    /// has to stay guarded.
    std::optional<Cause> attack() const {
        const Turn& turn = play_.turns.front();
        const SquareSet men = attackedFrom(turn.position, line_.moves()[turn.ply - 1].to());
        if (men.empty() || play_.turns.size() < 2)
            return std::nullopt;
        const Turn& later = firstTurns(play_).back();
        const SquareSet there = followedThrough(line_.moves().first(later.ply).subspan(turn.ply), men);
        const bool tells = there == men || (there.empty() && piecesAt(later.ply) > piecesAt(turn.ply));
        if (!tells || play_.score < betterScore ||
            (!other_.turns.empty() && (attackedAt(other_.turns.front()) & men).any()))
            return std::nullopt;
        return named(WeakMan, origins(turn.ply, men), men);
    }

    std::optional<Cause> gain() const {
        if (!play_.isDecided() || play_.score < betterScore * 2)
            return std::nullopt;
        return named(Material, victims(), {}, isGiveaway() ? std::optional(1) : std::nullopt);
    }

    std::optional<Cause> prevention() const {
        return escape_ && play_.score >= betterScore
                   ? std::optional(named(Prevention, SquareSet(line_.moves().front().from())))
                   : std::nullopt;
    }

private:
    using enum Cause::Kind;

    struct Road {
        /// Where it stands at the start.
        SquareSet man;
        Square goal;
    };

    bool isGiveaway() const { return line_.start().rules().noMoveWins; }
    SquareSet origins(int ply, SquareSet squares) const { return originsOf(line_, ply, squares); }
    int piecesAt(int ply) const { return play_.stake.pieceGain(line_.positionAt(ply)); }

    /// A capture from afar that happens to end on the last row is no road.
    bool isCaptureFromAfar(Move move) const {
        return move.isCapture() && !seenBy(attacker_, farHalf).contains(move.from());
    }
    /// The pieces that are under attack at the last turn, where they stand at the start.
    SquareSet victims() const { return origins(play_.turns.back().ply, attackedAt(play_.turns.back())); }

    Cause forbidden(const Turn& turn, const Line& tried) const {
        return {.kind = ForbiddenMove,
                .line = line_.truncated(turn.ply),
                .men = origins(turn.ply, SquareSet(tried.moves().front().from())),
                .onset = turn.ply,
                .tries = {tried}};
    }

    /// Nor is a man a runner if, after the first turn, it gets across the middle by capturing.
    bool fightsOnTheWay(SquareSet man) const {
        for (int ply = play_.turns.front().ply + 1; ply < line_.plies(); ply += 2)
            if (const Move move = line_.moves()[ply];
                isCaptureFromAfar(move) &&
                followedThrough(line_.moves().first(ply), man - line_.start().enemy())
                    .contains(move.from()) &&
                !crowningPly(line_.truncated(ply), attacker_))
                return true;
        return false;
    }
    bool isOutpost(SquareSet men) const {
        return men.count() == 1 && (men & seenBy(defender_, farHalf - edges - rankSquares(6))).any();
    }
    bool isAlone(const Position& position, SquareSet men) const {
        const SquareSet home = seenBy(defender_, rankSquares(0) | rankSquares(1));
        return men.count() == 1 && (men & home).empty() && (neighboursOf(men) & position.own()).empty();
    }

    /// The moves run out with nothing threatened: none is safe at the last turn, or the only safe one there
    /// or at the turn before is as bad.
    bool runsOut() const {
        const Turn& before = play_.turns[play_.turns.size() - std::min<std::size_t>(2, play_.turns.size())];
        const Turn& last = play_.turns.back();
        if (!play_.hasCrisis())
            return play_.isDecided() && !last.threat && (last.safe.size() == 1 || play_.turns.size() == 1) &&
                   !roadOfPlay();
        return (!last.threat || (!before.threat && before.safe.size() == 1));
    }

    std::optional<Road> roadOfPlay() const {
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

    /// Whether the attacker has less than half of its advantage in `changed`, a quiet position. The engine
    /// knows nothing of it yet, so a longer search has to agree.
    bool isMended(const Position& changed) const {
        return play_.score >= betterScore && !mustCapture(changed) && !isThreatened(changed) &&
               std::ranges::all_of(std::array{1, 6}, [&](int effort) {
                   return checker_.scoreFor(attacker_, Line(changed), effort) * 2 <
                          std::min(play_.score, plainLoss);
               });
    }

    /// Whether that is so with `man` on one of `squares` instead.
    bool isMendedBy(const Position& position, Square man, SquareSet squares) const {
        for (const Square square : squares& position.vacant())
            if (isMended(position.with(man, std::nullopt).with(square, position.pieceAt(man))))
                return true;
        return false;
    }

    /// The same with each of `holders` exchanged for one of `held`.
    bool isFreedByTrade(Position position, SquareSet held, SquareSet holders) const {
        for (const Square holder : holders) {
            const SquareSet near = held & withinReachOf(SquareSet(holder));
            const Square man = (near.any() ? near : held).first();
            held -= SquareSet(man);
            position = position.with(holder, std::nullopt).with(man, std::nullopt);
        }
        return isMended(position);
    }

    /// With the play as far as its gain, or else for a few turns. It is there at the first turn, unless
    /// `onset` says.
    Cause named(Cause::Kind kind, SquareSet men, SquareSet posts = {}, std::optional<int> onset = {}) const {
        Cause cause{kind, line_, men, posts, onset.value_or(play_.turns.front().ply)};
        // A far end says nothing of what stands on the board now.
        constexpr int readablePlies = 10;
        const bool isAboutEnd = kind == Material || kind == Zugzwang || kind == Crowned || kind == KingHunt ||
                                kind == Outpost || kind == Surrounded || kind == KingRoad ||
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

    const Checker& checker_;
    const Play& play_;
    const Play& other_;
    const std::optional<Line>& escape_;
    const Line& line_;
    Side attacker_;
    Side defender_;
};

using Definition = std::optional<Cause> (Definitions::*)() const;

/// What only one of several good defences leads to is chance.
std::optional<Cause> borneOut(const Evidence& evidence, Definition definition) {
    std::vector<Cause> found;
    bool fitsFirst = false;
    for (const Play& play : evidence.plays) {
        if (found.empty() && !play.isSound)
            break;
        const std::optional<Cause> cause = (Definitions(evidence, play).*definition)();
        // What is there only after a defence that is a try belongs to that try.
        if (!cause || (play.concession > 0 && play.concession < cause->onset))
            continue;
        const auto same = std::ranges::find_if(found, [&](const Cause& each) {
            return each.men == cause->men || (each.men & cause->men).any();
        });
        if (same != found.end())
            return *same;
        fitsFirst |= &play == &evidence.plays.front();
        if (play.isSound)
            found.push_back(*cause);
    }
    const auto isRival = [](const Play& play) { return play.isSound && play.isDecided(); };
    const bool standsAlone = std::ranges::none_of(evidence.plays.subspan(1), isRival) && fitsFirst;
    return standsAlone ? std::optional(found.front()) : std::nullopt;
}

std::optional<Cause> firstThatFits(const Evidence& evidence, std::initializer_list<Definition> list) {
    for (const Definition definition : list)
        if (std::optional<Cause> cause = borneOut(evidence, definition))
            return cause;
    return std::nullopt;
}

bool standsBetter(const Evidence& evidence) {
    return evidence.plays.front().score * 2 >= betterScore;
}

} // namespace

std::optional<Cause> namedCause(const Evidence& evidence) {
    using D = Definitions;
    if (evidence.other.line.start().rules().noMoveWins)
        return standsBetter(evidence)
                   ? firstThatFits(evidence, {&D::shotThreat, &D::crowned, &D::noMoves, &D::zugzwang,
                                              &D::forbiddenMove, &D::fewerMen, &D::strandedMan, &D::fewMoves})
                   : std::nullopt;
    if (!standsBetter(evidence))
        return firstThatFits(evidence, {&D::relief, &D::combination, &D::longDiagonalKing, &D::race});
    // Concrete play first, and among the rest what stands on the board now before what comes of it.
    return firstThatFits(evidence, {&D::combination, &D::target, &D::runner, &D::caughtKing, &D::bind,
                                    &D::surrounded, &D::noMoves, &D::zugzwang, &D::shotThreat,
                                    &D::pressedOutpost, &D::attack, &D::race, &D::kingRoad, &D::forbiddenMove,
                                    &D::post, &D::idleMan, &D::lopsided, &D::fewMoves});
}

std::optional<Cause> unnamedCause(const Evidence& evidence) {
    const Definitions definitions(evidence, evidence.plays.front());
    if (!standsBetter(evidence))
        return std::nullopt;
    // What the best defence loses by is a fact of the line that is shown, whatever another would lose by.
    using D = Definitions;
    const bool isGiveaway = evidence.other.line.start().rules().noMoveWins;
    for (const Definition each : {&D::outpost, &D::surrounded, &D::runner, &D::noMoves})
        if (std::optional<Cause> cause = isGiveaway ? std::nullopt : (definitions.*each)())
            return cause;
    const std::optional<Cause> gain = definitions.gain();
    return gain ? gain : definitions.prevention();
}

bool isOnTheLeft(SquareSet squares, Side side) {
    return 2 * (squares & seenBy(side, queenside)).count() > squares.count();
}

} // namespace shashki
