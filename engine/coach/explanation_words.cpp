// The sentences of explanation.h. In them {A} is the attacker and {D} the defender, and {A's} and {D's} are
// the forms that own something, which is the genitive in Russian. Only a forced cause is worded as a
// certainty.

#include "coach/explanation.h"
#include "coach/positional_causes.h"
#include "coach/tactic.h"
#include "eval/win_chance.h"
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

    QString allowed(Detail detail) const { return told(allowedClaim(), detail, 2); }
    QString missed(Detail detail) const { return told(missedClaim(), detail, 1); }
    QString chance() const {
        const bool isDeed = cause_.isTactic() || cause_.kind == Combination || cause_.kind == Sacrifice;
        if (isDeed)
            return told(tr("{A} can %1.").arg(deed()));
        return told(cause_.onset == 1 && cause_.kind != Relief ? tr("Then %1.").arg(state())
                                                               : allowedClaim());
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

    QString allowedClaim() const {
        if (cause_.kind == MoveCount)
            return tr("The position is still won in theory, but a repetition or the count of moves now draws "
                      "the game.");
        if (cause_.kind == Relief)
            return tr("{A} gets free by the exchange %1.").arg(opening() + removal());
        if (cause_.isTactic() || cause_.kind == Combination || cause_.kind == Sacrifice)
            return (cause_.attacker() == Side::White ? tr("This lets White %1.") : tr("This lets Black %1."))
                .arg(deed());
        return tr("After %1 %2.").arg(opening(), state());
    }

    QString missedClaim() const {
        switch (cause_.kind) {
        case Relief: return tr("Better was the freeing exchange %1.").arg(opening() + removal());
        case Combination: return tr("Better was the combination %1.").arg(opening());
        case Sacrifice: return tr("{A} had a chance to %1.").arg(deed());
        default:
            if (cause_.isTactic())
                return tr("With %1 {A} had a chance to %2.").arg(moves(0, 1), deed());
            return (
                cause_.onset == 1
                    ? tr("Better was %1: then %2.").arg(opening(), state())
                    : tr("Better was %1: after %2 %3.").arg(moves(0, 1), moves(1, cause_.onset), state()));
        }
    }

    /// The defence in the escape comes after `escapePly` moves.
    QString told(const QString& claim, Detail detail = Detail::Brief, int escapePly = 0) const {
        QStringList sentences{claim, evidence(detail), certainty()};
        if (detail == Detail::WithLine) {
            sentences.insert(1, detailOfClaim());
            sentences.insert(isAboutBarredMove() ? 2 : sentences.size(), escape(escapePly));
        }
        sentences.removeAll(QString());
        for (QString& each : sentences)
            each = named(each, cause_.attacker());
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
    QString opening() const { return moves(0, cause_.onset); }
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

    QString removal() const {
        if (cause_.posts.empty())
            return {};
        return (cause_.posts.several() ? tr(", which removes {D's} advanced men on %1")
                                       : tr(", which removes {D's} advanced man on %1"))
            .arg(listed(cause_.posts));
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
                       : tr("attack %1, which cannot be defended without loss").arg(listed(cause_.men));
        const bool stepsIn = cause_.men.count() == 2 && standsBetween(line_.moves().front().to(), cause_.men);
        return (stepsIn ? tr("step in between %1 and win %2") : tr("attack %1 at once and win %2"))
            .arg(listed(cause_.men), cause_.isForced ? gain() : tr("material"));
    }

    bool hasChoiceOfCaptures() const {
        for (int ply = 1; ply < line_.plies(); ply += 2)
            if (countMoves(line_.positionAt(ply)) > 1)
                return true;
        return false;
    }

    QString breakthrough() const {
        if (!cause_.isForced && hasChoiceOfCaptures())
            return tr("win material or break through to a king");
        if (cause_.given() > cause_.taken() && cause_.taken() > 0)
            return tr("give %1 for %2 and break through to a king")
                .arg(pieces(cause_.given()), number(cause_.taken()));
        if (cause_.given() > cause_.taken())
            return tr("give up %1 and break through to a king").arg(pieces(cause_.given()));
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

    /// What a tactic or a combination does, in the infinitive.
    QString deed() const {
        if (cause_.kind == Combination)
            return tr("carry out the combination %1").arg(opening());
        if (cause_.kind == Sacrifice)
            return tr("sacrifice with %1 and get through to a king").arg(opening());
        const bool saysSo = cause_.kind == Breakthrough || cause_.kind == Blocked || isGiveaway();
        return cause_.crowns() && !saysSo ? tr("%1, reaching the last row").arg(plainDeed()) : plainDeed();
    }

    QString flank(SquareSet squares) const {
        return isOnTheLeft(squares, opponent(cause_.attacker())) ? tr("left", "flank") : tr("right", "flank");
    }

    QString cannotPlay(const Line& tried) const {
        return tr("{D} cannot play %1 because of %2")
            .arg(movesOf(tried, 0, 1), movesOf(tried, 1, tried.plies()));
    }

    QString fewMoves() const {
        const Position& position = line_.positionAt(cause_.onset);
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

    QString kingRoad() const {
        const SquareSet runner = followedThrough(line_.moves().first(cause_.onset), cause_.men);
        if ((runner & line_.positionAt(cause_.onset).kings()).any())
            return tr("{A} has a king");
        return runner.any() ? tr("{A's} man on %1 heads for a king").arg(listed(runner))
                            : tr("{A} plays for a breakthrough on {D's} %1 flank").arg(flank(cause_.posts));
    }

    QString shotThreat() const {
        if (isGiveaway() || !cause_.threat)
            return isGiveaway() ? tr("{A} threatens to give everything away") : tr("{A} threatens a shot");
        return tr("{A} threatens the shot %1").arg(movesOf(*cause_.threat, 0, cause_.threat->plies()));
    }

    QString weakMan() const {
        const SquareSet men = cause_.posts;
        return (men.several() ? tr("{A} attacks %1 at once")
                              : tr("{A} attacks %1, and {D} has no good way to meet that"))
            .arg(listed(men));
    }

    QString fewerMen() const {
        const Position& position = line_.positionAt(cause_.onset);
        return tr("{D} is left with fewer pieces, %1 against %2, and so with fewer spare moves")
            .arg(position.own().count())
            .arg(position.enemy().count());
    }

    /// What comes of any other cause, as a clause in the present.
    QString state() const {
        const QString men = listed(cause_.men);
        const QString posts = listed(cause_.posts);
        switch (cause_.kind) {
        case Outpost: return tr("{D's} outpost on %1 comes under attack and lacks support").arg(men);
        case HangingMan: return tr("{D's} man on %1 is cut off from its friends, and attacked").arg(posts);
        case WeakMan: return weakMan();
        case KingHunt:
            return (cause_.men & line_.start().kings()).any()
                       ? tr("{A} sets a trap for {D's} king")
                       : tr("{D's} man on %1 gains nothing by crowning: the new king is caught").arg(men);
        case KingRoad: return kingRoad();
        case BackRank: return tr("{D's} back row is open on %1, and {A} heads there for a king").arg(posts);
        case WeakFlank:
            return tr("{D's} %1 flank is too thin, and {A} heads through it for a king")
                .arg(flank(cause_.posts));
        case Race: return tr("{A} heads for a king, and {D} is too slow to do the same");
        case ShotThreat: return shotThreat();
        case ForbiddenMove: return cannotPlay(cause_.tries.front());
        case Bind: return bind();
        case Opposition: return tr("{A} has the opposition, and {D} runs out of spare moves first");
        case Surrounded: return tr("{D's} centre on %1 gets surrounded").arg(men);
        case NoMoves:
            return posts.isEmpty()
                       ? tr("{D} runs out of safe moves")
                       : tr("{D's} men on %1 cannot move without loss, and the others run out of moves")
                             .arg(posts);
        case Zugzwang:
            return posts.isEmpty()
                       ? tr("{D} is in zugzwang: standing still would hold, but every move does harm")
                       : tr("{D} is in zugzwang: the men on %1 cannot move without loss, and any other move "
                            "does harm")
                             .arg(posts);
        case Squeeze:
            return posts.isEmpty()
                       ? tr("{D} is squeezed: there is no useful move left, and waiting moves soon run out")
                       : tr("{D} is squeezed: the men on %1 cannot move without loss, and the others have no "
                            "useful move")
                             .arg(posts);
        case FewMoves: return fewMoves();
        case Centre: return tr("{A} takes over the centre, settling on %1").arg(posts);
        case Wedge: return tr("{A's} man on %1 is a wedge that cramps {D's} game").arg(posts);
        case EdgeMen: return edge();
        case BackwardMan:
            return tr("{D's} man on %1 is left behind, and finds no time to join the play").arg(men);
        case Lopsided:
            return tr("{D's} men crowd on the %1 flank, and the other is left thin").arg(flank(cause_.posts));
        case LongDiagonal: return tr("{A's} king holds the long diagonal");
        case Crowned: return tr("{A} aims to make {D} crown a man, as a king is easily fed");
        case StrandedMan:
            return tr("{D's} man on %1 has gone too far: it has no moves to spare, and risks being crowned "
                      "and fed")
                .arg(posts);
        case FewerMen: return fewerMen();
        case Prevention: return tr("{D} has no fully good answer");
        default:
            return isGiveaway() ? tr("{A} forces the play, and can give everything away in the end")
                                : tr("{D} cannot hold everything");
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
        SquareSet attacked;
        for (const Square piece : end.enemy())
            attacked |= attackedFrom(end, piece);
        if (std::ranges::all_of(cause_.tries, losesPiece))
            return attacked.any() ? tr("the attack on %1 cannot be met without loss").arg(listed(attacked))
                                  : tr("any move by {D} loses a piece");
        return std::ranges::none_of(cause_.tries, losesPiece)
                   ? tr("the man cannot be kept from crowning")
                   : tr("{D} must give up a piece or let a king through");
    }

    /// What is barred or threatened, where the claim has not spelt that out.
    QString detailOfClaim() const {
        if (isGiveaway() && cause_.threat && cause_.crisis != cause_.onset)
            return tr("The threat is %1.").arg(movesOf(*cause_.threat, 0, cause_.threat->plies()));
        return cause_.barred ? cannotPlay(*cause_.barred) + '.' : QString();
    }

    QString evidence(Detail detail) const {
        const int from = cause_.onset;
        if (cause_.crisis == from && detail == Detail::WithLine && line_.plies() > from + 1)
            return tr("Now %1: if %2, then %3.")
                .arg(plight(), moves(from, from + 1), moves(from + 1, line_.plies()));
        if (cause_.crisis == from && from > 0)
            return tr("Now %1.").arg(plight());
        if (cause_.concession == from && line_.plies() == from && from > 0)
            return tr("{D} has nothing better than to give up material.");
        if (detail == Detail::Brief || line_.plies() <= from)
            return {};
        if (cause_.isTactic())
            return (cause_.isForced ? tr("The line: %1.") : tr("For example: %1."))
                .arg(moves(0, line_.plies()));
        if (cause_.concession == line_.plies())
            return tr("Play may go on %1, and {D} has nothing better than to give up material.")
                .arg(moves(from, line_.plies()));
        QString example = cause_.crisis > from
                              ? tr("Play may go on %1, and %2.").arg(moves(from, cause_.crisis), plight())
                              : tr("Play may go on %1.").arg(moves(from, line_.plies()));
        if (cause_.concession == 0)
            return example;
        return example + ' ' + tr("The best defence gives up material sooner.");
    }

    /// The escape ends with the very move that cannot be played here.
    bool isAboutBarredMove() const {
        const std::optional<Line> tried = cause_.kind == ForbiddenMove ? cause_.tries.front() : cause_.barred;
        return tried && cause_.escape && cause_.escape->moves().back() == tried->moves().front();
    }

    QString escape(int ply) const {
        if (!cause_.escape)
            return {};
        const Line& line = *cause_.escape;
        if (isAboutBarredMove())
            return line.plies() == 1
                       ? tr("A move earlier it was possible, and best.")
                       : tr("After %1 that move would be possible.").arg(movesOf(line, 0, line.plies() - 1));
        if (line.plies() <= ply)
            return {};
        const QString other = movesOf(line, 0, 1);
        const QString defence = movesOf(line, ply, line.plies());
        const bool isGone = !legalMoves(line_.positionAt(1)).contains(line.moves()[ply]);
        // Beside another cause only an exchange that has been taken away is worth a sentence.
        if (cause_.kind != Prevention && (!isGone || line.plies() < ply + 2 || line.moves()[ply].isCapture()))
            return {};
        if (ply == 1)
            return (isGone ? tr("After %1 {D} has the answer %2, which %3 rules out.")
                           : tr("After %1 {D} has the answer %2, which would not be enough after %3."))
                .arg(other, defence, moves(0, 1));
        return (isGone ? tr("After %1 the answer to %2 would be %3; now there is no such move.")
                       : tr("After %1 the answer to %2 would be %3; now that does not help."))
            .arg(other, moves(0, 1), defence);
    }

    QString certainty() const {
        if (!cause_.isForced || cause_.isTactic() || cause_.crisis == cause_.onset)
            return {};
        // Two at least, so the plural is right on the command line too, which has no catalogue.
        const int within = (line_.plies() + 1) / 2;
        if (!hasMove(line_.position()))
            return tr("Against any defence {A} wins within %n moves.", nullptr, within);
        if (cause_.taken() > cause_.given())
            return tr("Against any defence {A} wins %1 within %n moves.", nullptr, within).arg(gain());
        return cause_.crowns() ? tr("Against any defence {A} has a king within %n moves.", nullptr, within)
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
            return why.before > -betterScore ? tr("A level position becomes a lost one.")
                                             : tr("This loses a position that was already hard.");
        if (wasWon && why.after <= -betterScore)
            return tr("This lets the win go, and {D} even stands worse.");
        return wasWon && why.after < plainLoss ? tr("This lets the win go.") : QString();
    }

    /// What the move loses at once is said, even where the cause is another.
    static QString ofAnswer(const Explanation& why, Notation notation, Detail detail) {
        const Line& line = why.refutation;
        if (line.plies() < 2)
            return {};
        const QString answer = moveLabel(line.positionAt(1), line.moves()[1], notation);
        if (line.start().rules().noMoveWins)
            return why.givesMore && !why.cause
                       ? tr("It gives more men than it takes after %1, and their spare moves with them.")
                             .arg(answer)
                       : QString();
        if (line.moves()[1].isCapture())
            return why.givesMore && why.after < -betterScore ? tr("It loses material to %1.").arg(answer)
                                                             : QString();
        return why.cause || detail == Detail::Brief ? QString() : tr("The best answer is %1.").arg(answer);
    }

    static QString ofStanding(const Explanation& why) {
        const Score before = russianEquivalent(why.before, why.refutation.start().variant());
        const Score after = russianEquivalent(why.after, why.refutation.start().variant());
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
            return tr("A level position becomes a bad one.");
        return after * 2 <= -betterScore ? tr("This gives {A} the better game.") : tr("A small inaccuracy.");
    }
};

} // namespace

QString describeChange(const Explanation& explanation) {
    const QString result = ChangeWords::ofResult(explanation);
    return CauseWords::named(result.isEmpty() ? ChangeWords::ofStanding(explanation) : result,
                             opponent(explanation.mover()));
}

QString describeCause(const Explanation& explanation, Notation notation, Detail detail) {
    if (!explanation.cause)
        return {};
    const CauseWords words(*explanation.cause, notation);
    return explanation.isAllowed() ? words.allowed(detail) : words.missed(detail);
}

QString describe(const Explanation& explanation, Notation notation, Detail detail) {
    QStringList sentences{describeChange(explanation)};
    if (!explanation.cause || !explanation.isAllowed() || !explanation.cause->isTactic())
        sentences << ChangeWords::ofAnswer(explanation, notation, detail);
    sentences << describeCause(explanation, notation, detail);
    sentences.removeAll(QString());
    return sentences.join(' ');
}

QString describeChance(const Cause& cause, Notation notation) {
    return CauseWords(cause, notation).chance();
}

QString describeThreat(const Cause& tactic) {
    return CauseWords(tactic, Notation::Full).threat();
}

} // namespace shashki
