// The sentences of explanation.h. Each is a frame around one phrase that says what the tactic does.

#include "coach/explanation.h"
#include "game/threats.h"
#include "rules/move_generator.h"
#include "wording/line_text.h"

#include <QCoreApplication>

namespace shashki {
namespace {

class TacticWords {
    Q_DECLARE_TR_FUNCTIONS(TacticWords)

public:
    explicit TacticWords(const Tactic& tactic)
        : tactic_(tactic), isWhite_(tactic.attacker() == Side::White) {}

    QString allowed() const {
        return (isWhite_ ? tr("This lets White %1.") : tr("This lets Black %1.")).arg(phrase());
    }
    QString chance() const { return (isWhite_ ? tr("White can %1.") : tr("Black can %1.")).arg(phrase()); }
    QString threat() const {
        return (isWhite_ ? tr("White threatens to %1.") : tr("Black threatens to %1.")).arg(phrase());
    }
    QString missed(Notation notation) const {
        return (isWhite_ ? tr("With %1 White had a chance to %2.") : tr("With %1 Black had a chance to %2."))
            .arg(moveLabel(tactic_.line.start(), tactic_.line.moves().front(), notation), phrase());
    }

private:
    static QString number(int count) {
        static constexpr std::array words{QT_TR_NOOP("one"),  QT_TR_NOOP("two"),  QT_TR_NOOP("three"),
                                          QT_TR_NOOP("four"), QT_TR_NOOP("five"), QT_TR_NOOP("six"),
                                          QT_TR_NOOP("seven")};
        return count >= 1 && count <= std::ssize(words) ? tr(words[count - 1]) : QString::number(count);
    }

    /// They are men only if no king leaves the board.
    QString pieces(int count) const {
        bool hasKing = false;
        for (int ply = 0; ply < tactic_.line.plies(); ++ply)
            hasKing |= (tactic_.line.moves()[ply].captured() & tactic_.line.positionAt(ply).kings()).any();
        if (count == 1)
            return hasKing ? tr("one piece") : tr("one man");
        return (hasKing ? tr("%1 pieces", nullptr, count) : tr("%1 men", nullptr, count)).arg(number(count));
    }

    QStringList squares() const {
        QStringList names;
        for (const Square square : tactic_.targets)
            names << QString::fromStdString(nameOf(square));
        return names;
    }

    bool targetsKing() const { return (tactic_.targets & tactic_.line.start().kings()).any(); }
    QString gain() const { return pieces(tactic_.taken - tactic_.given); }

    QString loose() const {
        if (tactic_.taken > 1)
            return tr("take %1 for nothing").arg(pieces(tactic_.taken));
        return (targetsKing() ? tr("take the king on %1 for nothing") : tr("take the man on %1 for nothing"))
            .arg(squares().front());
    }

    QString fork() const {
        const bool stepsIn =
            tactic_.targets.count() == 2 && standsBetween(tactic_.line.moves().front().to(), tactic_.targets);
        QStringList names = squares();
        const QString last = names.takeLast();
        return (stepsIn ? tr("step in between %1 and %2 and win %3")
                        : tr("attack %1 and %2 at once and win %3"))
            .arg(names.join(", "), last, gain());
    }

    QString breakthrough() const {
        return tactic_.given > tactic_.taken
                   ? tr("give up %1 and break through to a king").arg(pieces(tactic_.given - tactic_.taken))
                   : tr("break through to a king");
    }

    QString blocking() const {
        const Position& end = tactic_.line.position();
        return end.own().any() && !hasMove(end)
                   ? tr("block every piece, so that no move is left")
                   : tr("take away every safe move, so that a piece must be given");
    }

    QString givingAll() const {
        if (tactic_.line.position().own().any())
            return tactic_.given > 0 ? tr("give %1 and win by having no move").arg(pieces(tactic_.given))
                                     : tr("win by having no move");
        return tactic_.given > 1 ? tr("win by giving away the last %1").arg(pieces(tactic_.given))
                                 : tr("win by giving away the last piece");
    }

    QString deed() const {
        switch (tactic_.kind) {
        case Tactic::Kind::Loose: return loose();
        case Tactic::Kind::Recapture: return tr("take %1").arg(pieces(tactic_.taken));
        case Tactic::Kind::Exchange:
            return tr("take %1 and give back only %2").arg(pieces(tactic_.taken), number(tactic_.given));
        case Tactic::Kind::Shot:
            return tr("give %1 and take %2").arg(pieces(tactic_.given), number(tactic_.taken));
        case Tactic::Kind::Fork: return fork();
        case Tactic::Kind::Attack:
            return tr("attack %1 and win %2, whatever the reply").arg(squares().front(), gain());
        case Tactic::Kind::Breakthrough: return breakthrough();
        case Tactic::Kind::KingTrap:
            return tactic_.given > 0 ? tr("give %1 and catch the king").arg(pieces(tactic_.given))
                                     : tr("catch the king");
        case Tactic::Kind::Blocking: return blocking();
        case Tactic::Kind::GivesAll: return givingAll();
        case Tactic::Kind::Strips:
            return tr("take %1 and leave only %2 against %3")
                .arg(pieces(tactic_.taken),
                     QString::number(tactic_.line.start().enemy().count() - tactic_.taken),
                     QString::number(tactic_.line.start().own().count() - tactic_.given));
        case Tactic::Kind::Material: break;
        }
        return tr("win %1 within %n moves against the best defence", nullptr, (tactic_.line.plies() + 1) / 2)
            .arg(gain());
    }

    QString phrase() const {
        if (tactic_.line.start().rules().noMoveWins)
            return tactic_.isForcing() ? deed() : tr("%1, against the best defence").arg(deed());
        const bool saysSo =
            tactic_.kind == Tactic::Kind::Breakthrough || tactic_.kind == Tactic::Kind::Blocking;
        return tactic_.crowns && !saysSo ? tr("%1, reaching the last row").arg(deed()) : deed();
    }

    const Tactic& tactic_;
    bool isWhite_;
};

struct ExplanationWords {
    Q_DECLARE_TR_FUNCTIONS(ExplanationWords)
};

} // namespace

QString describe(const Explanation& explanation, Notation notation) {
    if (const std::optional<Tactic>& tactic = explanation.tactic)
        return explanation.kind == Explanation::Kind::Allows ? TacticWords(*tactic).allowed()
                                                             : TacticWords(*tactic).missed(notation);
    if (explanation.kind == Explanation::Kind::TableWinGone)
        return ExplanationWords::tr("This lets the win go: the endgame tables had it won before this move.");
    if (explanation.kind == Explanation::Kind::TableDrawGone)
        return ExplanationWords::tr("This lets the draw go: the endgame tables now show a loss.");
    if (explanation.kind == Explanation::Kind::ForcedWinGone)
        return ExplanationWords::tr("This lets a forced win go.");
    if (explanation.kind == Explanation::Kind::ForcedLoss)
        return ExplanationWords::tr("This leads by force to a lost ending.");
    return ExplanationWords::tr("This weakens the position.");
}

QString describeChance(const Tactic& tactic) {
    return TacticWords(tactic).chance();
}

QString describeThreat(const Tactic& tactic) {
    return TacticWords(tactic).threat();
}

} // namespace shashki
