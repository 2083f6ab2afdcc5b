// The sentences of explanation.h. In them {A} is the attacker and {D} the defender, and {A's} and {D's} are
// the forms that own something, which is the genitive in Russian. Only a forced cause is worded as a
// certainty.

#include "coach/explanation.h"
#include "coach/positional_causes.h"
#include "coach/tactic.h"
#include "game/threats.h"
#include "rules/move_generator.h"
#include "wording/line_text.h"

#include <QCoreApplication>

namespace shashki {
namespace {

class CauseWords {
    Q_DECLARE_TR_FUNCTIONS(CauseWords)

public:
    CauseWords(const Cause& cause, Notation notation)
        : cause_(cause), line_(cause.line), notation_(notation) {}

    QString allowed(Detail detail) const {
        if (cause_.kind == Cause::Kind::MoveCount)
            return tr("The position is still won in theory, but a repetition or the count of moves now draws "
                      "the game.");
        const bool isWhite = cause_.attacker() == Side::White;
        if (cause_.isTactic())
            return told((isWhite ? tr("This lets White %1.") : tr("This lets Black %1.")).arg(deed()),
                        detail);
        return told(tr("After %1 %2.").arg(opening(), state()), detail);
    }
    QString missed(Detail detail) const {
        if (cause_.isTactic())
            return told(tr("With %1 {A} had a chance to %2.").arg(moves(0, 1), deed()), detail);
        return told(tr("Better was %1: then %2.").arg(opening(), state()), detail);
    }
    QString chance() const {
        return told(cause_.isTactic() ? tr("{A} can %1.").arg(deed()) : tr("Then %1.").arg(state()),
                    Detail::Brief);
    }
    QString threat() const { return named(tr("{A} threatens to %1.").arg(deed()), cause_.attacker()); }

    /// Puts the sides' names in, and a capital at the start of each sentence.
    static QString named(QString text, Side attacker) {
        const auto name = [](Side side) { return side == Side::White ? tr("{White}") : tr("{Black}"); };
        const auto owner = [](Side side) { return side == Side::White ? tr("{White's}") : tr("{Black's}"); };
        const auto bare = [](const QString& word) { return word.sliced(1).chopped(1); };
        text.replace("{A}", bare(name(attacker))).replace("{A's}", bare(owner(attacker)));
        text.replace("{D}", bare(name(opponent(attacker)))).replace("{D's}", bare(owner(opponent(attacker))));
        return text.left(1).toUpper() + text.mid(1);
    }

private:
    using enum Cause::Kind;

    QString told(const QString& claim, Detail detail) const {
        QStringList sentences;
        for (const QString& each : {claim, evidence(detail), certainty()})
            if (!each.isEmpty())
                sentences << named(each, cause_.attacker());
        return sentences.join(' ');
    }

    static QString number(int count) {
        static constexpr std::array words{QT_TR_NOOP("one"),  QT_TR_NOOP("two"),  QT_TR_NOOP("three"),
                                          QT_TR_NOOP("four"), QT_TR_NOOP("five"), QT_TR_NOOP("six"),
                                          QT_TR_NOOP("seven")};
        return count >= 1 && count <= std::ssize(words) ? tr(words[count - 1]) : QString::number(count);
    }

    static QString listed(QStringList names) {
        const QString last = names.empty() ? QString() : names.takeLast();
        return names.empty() ? last : tr("%1 and %2").arg(names.join(", "), last);
    }

    static QString listed(SquareSet squares) { return listed(squareNames(squares)); }

    QString movesOf(const Line& line, int first, int end) const {
        QStringList labels;
        for (int ply = first; ply < std::min(end, line.plies()); ++ply)
            labels << moveLabel(line.positionAt(ply), line.moves()[ply], notation_);
        return labels.join(' ');
    }

    QString moves(int first, int end) const { return movesOf(line_, first, end); }
    /// All the moves, where the claim is about the position that they reach.
    QString opening() const { return moves(0, isAboutOnePosition() ? cause_.crisis : openingPlies()); }
    /// An exchange that begins the line is over before the claim holds.
    int openingPlies() const {
        const std::optional<int> rest =
            line_.moves().front().isCapture() ? firstRest(line_, 1) : std::nullopt;
        return rest && *rest < cause_.crisis && cause_.kind != Cause::Kind::KingRoad ? *rest : 1;
    }
    bool isAboutOnePosition() const { return cause_.kind == FewMoves || cause_.kind == ForbiddenMove; }
    bool isGiveaway() const { return line_.start().rules().noMoveWins; }

    /// They are men only if no king leaves the board.
    QString pieces(int count) const {
        bool hasKing = false;
        for (int ply = 0; ply < line_.plies(); ++ply)
            hasKing |= (line_.moves()[ply].captured() & line_.positionAt(ply).kings()).any();
        if (count == 1)
            return hasKing ? tr("one piece") : tr("one man");
        return (hasKing ? tr("%1 pieces", nullptr, count) : tr("%1 men", nullptr, count)).arg(number(count));
    }

    QString gain() const { return pieces(cause_.taken() - cause_.given()); }

    QString capture() const {
        const bool isFree = cause_.kind == Loose;
        if (cause_.taken() > 1)
            return (isFree ? tr("take %1 for nothing") : tr("take %1")).arg(pieces(cause_.taken()));
        if ((cause_.men & line_.start().kings()).any())
            return (isFree ? tr("take the king on %1 for nothing") : tr("take the king on %1"))
                .arg(listed(cause_.men));
        return (isFree ? tr("take the man on %1 for nothing") : tr("take the man on %1"))
            .arg(listed(cause_.men));
    }

    QString attack() const {
        if (cause_.kind == Attack)
            return cause_.isForced
                       ? tr("attack %1 and win %2, whatever the reply").arg(listed(cause_.men), gain())
                       : tr("attack the man on %1, which cannot be defended").arg(listed(cause_.men));
        const bool stepsIn = cause_.men.count() == 2 && standsBetween(line_.moves().front().to(), cause_.men);
        return (stepsIn ? tr("step in between %1 and win %2") : tr("attack %1 at once and win %2"))
            .arg(listed(cause_.men), cause_.isForced ? gain() : tr("material"));
    }

    QString breakthrough() const {
        if (cause_.given() > cause_.taken())
            return tr("give up %1 and break through to a king").arg(pieces(cause_.given() - cause_.taken()));
        return line_.plies() == 1 ? tr("make a king") : tr("break through to a king");
    }

    QString givingAll() const {
        if (line_.position().own().any())
            return cause_.given() > 0 ? tr("give %1 and win by having no move").arg(pieces(cause_.given()))
                                      : tr("win by having no move");
        return cause_.given() > 1 ? tr("win by giving away the last %1").arg(pieces(cause_.given()))
                                  : tr("win by giving away the last piece");
    }

    QString plainDeed() const {
        switch (cause_.kind) {
        case Exchange:
            return tr("take %1 and give back only %2").arg(pieces(cause_.taken()), number(cause_.given()));
        case Shot: return tr("give %1 and take %2").arg(pieces(cause_.given()), number(cause_.taken()));
        case Fork:
        case Attack: return attack();
        case Breakthrough: return breakthrough();
        case KingTrap:
            return cause_.given() > 0 ? tr("give %1 and catch the king").arg(pieces(cause_.given()))
                                      : tr("catch the king");
        case Blocked: return tr("block every piece, so that no move is left");
        case GivesAll: return givingAll();
        default: return capture();
        }
    }

    /// What a tactic does, in the infinitive.
    QString deed() const {
        const bool saysSo = cause_.kind == Breakthrough || cause_.kind == Blocked || isGiveaway();
        return cause_.crowns() && !saysSo ? tr("%1, reaching the last row").arg(plainDeed()) : plainDeed();
    }

    QString flank(SquareSet squares) const {
        return isOnTheLeft(squares, opponent(cause_.attacker())) ? tr("left", "flank") : tr("right", "flank");
    }

    QString forbidden() const {
        const Line& tried = cause_.tries.front();
        return tr("{D} cannot play %1, which loses to the shot %2")
            .arg(movesOf(tried, 0, 1), movesOf(tried, 1, tried.plies()));
    }

    QString fewMoves() const {
        const Position& position = line_.positionAt(cause_.crisis);
        QStringList safe;
        for (const Move move : legalMoves(position))
            if (std::ranges::none_of(cause_.tries,
                                     [move](const Line& tried) { return tried.moves().front() == move; }))
                safe << moveLabel(position, move, notation_);
        return (isGiveaway() ? tr("{D} is short of moves: all but %1 let {A} give everything away")
                             : tr("{D} is cramped: all moves but %1 lose material"))
            .arg(listed(safe));
    }

    QString edge() const {
        return (cause_.men.several() ? tr("{D's} men on %1 are stuck on the edge, out of play")
                                     : tr("{D's} man on %1 is stuck on the edge, out of play"))
            .arg(listed(cause_.men));
    }

    QString bind() const {
        return (cause_.posts.several() ? tr("{D's} men on %1 are held in a bind by those on %2")
                                       : tr("{D's} men on %1 are held in a bind by the one on %2"))
            .arg(listed(cause_.men), listed(cause_.posts));
    }

    /// A man that has far to go is only one of several that might.
    QString kingRoad() const {
        const Move first = line_.moves().front();
        const SquareSet runner = cause_.men.contains(first.from()) ? SquareSet(first.to()) : cause_.men;
        const int rank = runner.any() ? rankOf(runner.first()) : 0;
        const std::span<const Move> early = line_.moves().first(std::min(5, line_.plies()));
        const bool runsSoon =
            std::ranges::any_of(early, [&](Move move) { return cause_.men.contains(move.from()); });
        if (runsSoon && (cause_.attacker() == Side::White ? rank >= 3 : rank <= 4))
            return tr("{A's} man on %1 heads for a king").arg(listed(runner));
        return tr("{A} plays for a breakthrough on {D's} %1 flank").arg(flank(cause_.posts));
    }

    QString balance(const QString& sentence) const {
        return sentence.arg(line_.position().pieces(opponent(cause_.attacker())).count())
            .arg(line_.position().pieces(cause_.attacker()).count());
    }

    /// What comes of any other cause, as a clause in the present.
    QString state() const {
        const QString men = listed(cause_.men);
        const QString posts = listed(cause_.posts);
        switch (cause_.kind) {
        case NoMoves: return tr("{D} runs short of safe moves");
        case Opposition: return tr("{A} has the opposition, and {D} runs out of spare moves first");
        case Bind: return bind();
        case Surrounded: return tr("{D's} centre on %1 gets surrounded, and runs short of moves").arg(men);
        case Outpost: return tr("{D's} outpost on %1 comes under attack and lacks support").arg(men);
        case HangingMan:
            return tr("{D's} man on %1 is left hanging: it comes under attack and lacks support").arg(men);
        case KingHunt: return tr("{A} sets a trap for {D's} king");
        case ShotThreat:
            return isGiveaway() ? tr("{A} prepares to give everything away") : tr("{A} prepares a shot");
        case KingRoad: return kingRoad();
        case Race: return tr("{A} is ahead in the race for a king");
        case WeakFlank:
            return tr("{D's} %1 flank is too thin, and {A} heads through it for a king")
                .arg(flank(cause_.posts));
        case BackRank: return tr("{D's} back row is open on %1, and {A} heads there for a king").arg(posts);
        case Centre: return tr("{A} takes over the centre, settling on %1").arg(posts);
        case Wedge: return tr("{A} plants a man on %1, which cramps {D's} game").arg(posts);
        case EdgeMen: return edge();
        case BackwardMan:
            return tr("{D's} man on %1 is left behind, and finds no time to join the play").arg(men);
        case Lopsided:
            return tr("{D's} men crowd on the %1 flank, and the other is left thin").arg(flank(cause_.men));
        case FewMoves: return fewMoves();
        case ForbiddenMove: return forbidden();
        case LongDiagonal: return tr("{A's} king holds the long diagonal");
        case Relief: return tr("{A} gets free by the exchange %1").arg(moves(0, line_.plies()));
        case Sacrifice:
            return tr("{A} can give %1 and get through to a king")
                .arg(pieces(cause_.given() - cause_.taken()));
        case Combination: return tr("{A} carries out the combination %1").arg(moves(0, line_.plies()));
        case Prevention: return tr("{D's} reply %1 fails to %2").arg(moves(1, 2), moves(2, line_.plies()));
        case Crowned: return tr("{D} is forced into a king on %1, and a king is easily fed").arg(posts);
        case Fed: return tr("{A} feeds {D} %1 and gets few in return").arg(pieces(cause_.given()));
        case StrandedMan: return tr("{D's} man ends up on %1, where it has no moves to spare").arg(posts);
        case Strips:
        case FewerMen:
            return balance(tr("{D} is left with fewer pieces, %1 against %2, and so with fewer spare moves"));
        default: return tr("{A} goes after %1").arg(men);
        }
    }

    /// What each move loses where there is no safe one.
    QString plight() const {
        const auto losesPiece = [](const Line& tried) {
            const Cause answer{.line = tried};
            return answer.given() > answer.taken();
        };
        if (isGiveaway())
            return tr("any move lets {A} give everything away");
        if (cause_.tries.empty())
            return tr("{D} has no move at all");
        const Position& end = line_.positionAt(cause_.crisis);
        const bool isAboutMan =
            cause_.kind == Material || cause_.kind == Outpost || cause_.kind == HangingMan;
        if (cause_.kind == ShotThreat && cause_.posts.any())
            return tr("the shot at %1 cannot be parried without loss").arg(listed(cause_.posts));
        if (isAboutMan && (cause_.posts - end.own()).any())
            return tr("the man cannot be won back");
        if (isAboutMan && cause_.posts.any() && std::ranges::all_of(cause_.tries, losesPiece))
            return tr("the attack on %1 cannot be met without loss").arg(listed(cause_.posts));
        if (std::ranges::all_of(cause_.tries, losesPiece))
            return tr("any move by {D} loses a piece");
        return std::ranges::none_of(cause_.tries, losesPiece)
                   ? tr("the man cannot be kept from crowning")
                   : tr("{D} must give up a piece or let a king through");
    }

    QString evidence(Detail detail) const {
        const bool hasCrisis = cause_.crisis > 0 && !isAboutOnePosition();
        if (hasCrisis && cause_.crisis == 1 && detail == Detail::WithLine && line_.plies() > 2)
            return tr("Now %1: if %2, then %3.").arg(plight(), moves(1, 2), moves(2, line_.plies()));
        if (hasCrisis && cause_.crisis == 1)
            return tr("Now %1.").arg(plight());
        if (detail == Detail::Brief || line_.plies() < 2 || isAboutOnePosition() || cause_.kind == Relief ||
            cause_.kind == Combination || cause_.kind == Prevention)
            return {};
        if (hasCrisis)
            return tr("For example: %1, and %2.").arg(moves(0, cause_.crisis), plight());
        return (cause_.isTactic() && cause_.isForced ? tr("The line: %1.") : tr("For example: %1."))
            .arg(moves(0, line_.plies()));
    }

    QString certainty() const {
        if (!cause_.isForced || cause_.isTactic() || cause_.crisis == 1)
            return {};
        const int within = (line_.plies() + 1) / 2;
        if (!hasMove(line_.position()))
            return tr("Against any defence {A} wins within %n move(s).", nullptr, within);
        if (cause_.taken() > cause_.given())
            return tr("Against any defence {A} wins %1 within %n move(s).", nullptr, within).arg(gain());
        return cause_.crowns() ? tr("Against any defence {A} has a king within %n move(s).", nullptr, within)
                               : QString();
    }

    const Cause& cause_;
    const Line& line_;
    Notation notation_;
};

struct ChangeWords {
    Q_DECLARE_TR_FUNCTIONS(ChangeWords)

public:
    /// Where a score is proven. {D} is the mover.
    static QString ofResult(const Explanation& why) {
        const bool wasWon = why.before > Score::maxEstimate();
        if (why.after < -Score::maxEstimate() && wasWon)
            return tr("This turns a win into a loss.");
        if (why.after < -Score::maxEstimate() && why.isByTables)
            return tr("This loses a drawn position.");
        if (why.after < -Score::maxEstimate())
            return why.before > -betterScore ? tr("The decisive error.")
                                             : tr("This loses a position that was already hard.");
        if (wasWon && why.after <= -betterScore)
            return tr("This lets the win go, and {D} even stands worse.");
        return wasWon && why.after < plainLoss ? tr("This lets the win go.") : QString();
    }

    static QString ofStanding(Score before, Score after) {
        if (before >= betterScore && after <= -betterScore)
            return tr("{D} stood better, and now stands worse.");
        if (before >= betterScore && after >= betterScore)
            return tr("This gives up much of the advantage.");
        if (before >= betterScore)
            return before >= plainLoss ? tr("This throws away a big advantage.")
                                       : tr("This lets the advantage go.");
        if (before <= -betterScore)
            return tr("{D} already stood worse, and this makes it harder.");
        if (after <= -plainLoss)
            return tr("A serious error.");
        return after * 2 <= -betterScore ? tr("This gives {A} the better game.") : tr("A small inaccuracy.");
    }
};

} // namespace

QString describeChange(const Explanation& explanation) {
    const QString result = ChangeWords::ofResult(explanation);
    return CauseWords::named(result.isEmpty() ? ChangeWords::ofStanding(explanation.before, explanation.after)
                                              : result,
                             opponent(explanation.mover()));
}

QString describeCause(const Explanation& explanation, Notation notation, Detail detail) {
    if (!explanation.cause)
        return {};
    const CauseWords words(*explanation.cause, notation);
    return explanation.isAllowed() ? words.allowed(detail) : words.missed(detail);
}

QString describe(const Explanation& explanation, Notation notation, Detail detail) {
    if (const Line& line = explanation.refutation;
        !explanation.cause && detail == Detail::WithLine && line.plies() > 1 && !line.moves()[1].isCapture())
        return describeChange(explanation) + ' ' +
               ChangeWords::tr("The best answer is %1.")
                   .arg(moveLabel(line.positionAt(1), line.moves()[1], notation));
    return (describeChange(explanation) + ' ' + describeCause(explanation, notation, detail)).trimmed();
}

QString describeChance(const Cause& cause, Notation notation) {
    return CauseWords(cause, notation).chance();
}

QString describeThreat(const Cause& tactic) {
    return CauseWords(tactic, Notation::Full).threat();
}

} // namespace shashki
