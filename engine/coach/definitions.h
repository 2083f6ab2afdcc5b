#pragma once

// What each word of strategy means on the board, in one play.

#include "coach/positional_causes.h"
#include "coach/shortage.h"
#include "coach/tactic.h"

namespace shashki::strategy {

using Turn = Play::Turn;
using Turns = std::span<const Turn>;

inline constexpr SquareSet queenside = fileSquares(0) | fileSquares(1) | fileSquares(2) | fileSquares(3);
inline constexpr std::array halves{queenside, SquareSet::board() - queenside};
inline constexpr SquareSet edges = fileSquares(0) | fileSquares(7);
/// c5, d4, e5 and f4.
inline constexpr SquareSet centre =
    (rankSquares(3) | rankSquares(4)) - edges - fileSquares(1) - fileSquares(6);
/// For White.
inline constexpr SquareSet farHalf = rankSquares(4) | rankSquares(5) | rankSquares(6);
/// What happens within so many of the defender's turns comes of the move itself.
inline constexpr std::size_t nearTurns = 3;

SquareSet seenBy(Side side, SquareSet forWhite);
SquareSet stepsOf(SquareSet men, Side side);
SquareSet neighboursOf(SquareSet men);
SquareSet withinReachOf(SquareSet men);
Turns firstTurns(const Play& play, std::size_t count = nearTurns);
/// The squares on which `side` has a man at each of `turns`.
SquareSet standingThrough(Turns turns, Side side);
SquareSet attackedAt(const Turn& turn);
/// The men within `area` that have no safe move at any of the first `count` turns without a threat, and are
/// not merely behind free men of their own. Under a threat no move is safe but those that parry it.
SquareSet heldMen(const Play& play, std::size_t count, SquareSet area);

/// Each public function is a definition. It may count on a turn in the play, but not on one in the other.
class Definitions {
public:
    Definitions(const Evidence& evidence, const Play& play)
        : checker_(evidence.checker), play_(play), other_(evidence.other), otherMove_(evidence.otherMove),
          escape_(evidence.escape), line_(play_.line), attacker_(play_.attacker()),
          defender_(play_.defender()) {}

    /// The attacker's first or second quiet move gives a man, for a king or in a long run of forcing play.
    std::optional<Cause> combination() const;
    /// The attacker wins a man at once. The defender has play for it, but never gets it back.
    std::optional<Cause> lastingGain() const;
    /// The gain is a piece that stands across the middle, or that is attacked at once.
    std::optional<Cause> target() const;
    std::optional<Cause> outpost() const;
    /// The defender has more men in the centre, and it is one of them that falls.
    std::optional<Cause> surrounded() const;
    /// A man of the defender's that crowns, or might, is caught.
    std::optional<Cause> caughtKing() const;
    /// The gain is a king, or is paid to stop one, and its man sets out at once or is across the middle.
    std::optional<Cause> runner() const;
    /// Three or more men on one half of the board that fewer hold, and that exchanges would set free.
    std::optional<Cause> bind() const;
    /// No move is safe within three turns, with nothing threatened; or the defender would hold by passing.
    std::optional<Cause> shortOfMoves(const std::optional<Shortage>& shortage) const;
    /// No move is better than a pass; and several passes would hold, or men are stuck, or the moves run out.
    std::optional<Cause> squeeze(const std::optional<Shortage>& shortage) const;
    /// A shot is threatened that cannot be parried, or at once and with one parry that soon loses.
    std::optional<Cause> shotThreat() const;
    /// The defence that holds after the other move loses here to a shot.
    std::optional<Cause> forbiddenMove() const;
    /// So does an exchange that is the one good move early in the other play, or is the other move itself.
    std::optional<Cause> forbiddenExchange() const;
    std::optional<Cause> kingRoad() const;
    /// The attacker soon crowns. After the other move it does not, or the defender crowns as soon.
    std::optional<Cause> race() const;
    /// An advanced man is attacked at once and has few defences; a step back would mend the position.
    std::optional<Cause> pressedOutpost() const;
    /// The attacker settles across the middle, or on more of the centre; the man is worth less at the side.
    std::optional<Cause> post() const;
    /// The move puts a man on the edge, or leaves one in its corner that the other move brings out. It stays
    /// there, and elsewhere it would mend the position.
    std::optional<Cause> idleMan() const;
    /// One half of the board has three more of the defender's men, and one of them is missed on the other.
    std::optional<Cause> lopsided() const;
    /// Nothing is threatened, yet one move alone is safe; after the other move there is a choice.
    std::optional<Cause> fewMoves() const;
    std::optional<Cause> relief() const;
    /// The side with fewer pieces draws with a king on a1-h8, and in no other way.
    std::optional<Cause> longDiagonalKing() const;
    /// The defender is soon made to capture into a king, or loses by what its new king has to take.
    std::optional<Cause> crowned() const;
    /// A man near the last row has no step to spare; two rows back it would mend the position.
    std::optional<Cause> strandedMan() const;
    /// In giveaway the side with more pieces has more moves to wait with: without a man of its back rows the
    /// attacker has little.
    std::optional<Cause> fewerMen() const;
    /// The first quiet move attacks a piece that is left in peace after the other move, and that is soon
    /// lost.
    std::optional<Cause> attack() const;
    std::optional<Cause> gain() const;
    std::optional<Cause> prevention() const;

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
    bool isCaptureFromAfar(Move move) const;
    /// The pieces that are under attack at the last turn, where they stand at the start.
    SquareSet victims() const { return origins(play_.turns.back().ply, attackedAt(play_.turns.back())); }

    Cause forbidden(const Turn& turn, const Line& tried) const;
    /// Nor is a man a runner if, after the first turn, it gets across the middle by capturing.
    bool fightsOnTheWay(SquareSet man) const;
    bool isOutpost(SquareSet men) const;
    bool isAlone(const Position& position, SquareSet men) const;
    /// The moves run out with nothing threatened: none is safe at the last turn, or the only safe one there
    /// or at the turn before is as bad.
    bool runsOut() const;
    std::optional<Road> roadOfPlay() const;
    /// The men that are held, and as its posts those that hold them.
    std::optional<Cause> heldFlank() const;
    /// Those that have room to move at the first turn, but no safe move through the near ones.
    SquareSet stuckMen() const;
    /// `kind`, or the name that says more closely why the moves are short.
    Cause closestName(Cause::Kind kind, const Turn& turn) const;
    /// The same with a move that is barred.
    Cause lackOfMoves(Cause::Kind kind, const Turn& turn) const;
    /// After the other move and the same play up to `turn`, the move that `tried` begins with loses too.
    bool failsAnyway(const Turn& turn, const Line& tried) const;
    /// So is the threat of `turn` there.
    bool isThreatenedAnyway(const Turn& turn) const;
    /// Whether `move` is soon played after the other move.
    bool isPlayedThere(Move move) const;
    /// The attacker's `man` would crown from the first turn if the defender did nothing.
    bool hasFreeRoad(SquareSet man) const;
    /// Of the defender at the first turn, if the attacker did nothing.
    bool canCrownWithin(int steps) const;
    /// After the other move too, the attacker crowns by the same forcing play, or can crown at once.
    bool crownsAnyway() const;
    /// The defender's men in the centre, if it has two or more and the attacker fewer.
    SquareSet centralMen() const;
    bool isMended(const Position& changed) const { return shashki::isMended(checker_, play_, changed); }
    /// Whether that is so with `man` on one of `squares` instead.
    bool isMendedBy(const Position& position, Square man, SquareSet squares) const;
    /// The same with each of `holders` exchanged for one of `held`.
    bool isFreedByTrade(Position position, SquareSet held, SquareSet holders) const;
    /// With the play as far as its gain, or else for a few turns. It is there at the first turn, unless
    /// `onset` says.
    Cause named(Cause::Kind kind, SquareSet men, SquareSet posts = {}, std::optional<int> onset = {}) const;

    const Checker& checker_;
    const Play& play_;
    const Play& other_;
    const Line& otherMove_;
    const std::optional<Line>& escape_;
    const Line& line_;
    Side attacker_;
    Side defender_;
};

} // namespace shashki::strategy
