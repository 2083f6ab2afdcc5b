#include "wording/wording.h"

#include "rules/move_generator.h"

#include <QCoreApplication>
#include <QStringList>

namespace shashki {
namespace {

struct Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)
};

/// Text at fault may be a whole pasted page.
QString excerpt(const std::string& text) {
    constexpr int longest = 40;
    const QString whole = QString::fromStdString(text).simplified();
    return whole.size() <= longest ? whole : whole.left(longest) + QChar(u'…');
}

QString alternatives(const std::vector<std::string>& moves) {
    QStringList texts;
    for (const std::string& move : moves)
        texts << QString::fromStdString(move);
    if (texts.size() < 2)
        return texts.value(0);
    const QString last = texts.takeLast();
    return Wording::tr("%1 or %2").arg(texts.join(", "), last);
}

Score forWhite(Score score, Side toMove) {
    return toMove == Side::White ? score : -score;
}

/// 0 unless the score is a win or a loss of known length.
int movesToEnd(Score score) {
    return score.isWin() || score.isLoss() ? movesToWin(score.plies()) : 0;
}

QString inMen(Score score) {
    return (score > Score::draw() ? "+" : "") + QString::number(score.value() / 100.0, 'f', 2);
}

} // namespace

QString sideName(Side side) {
    return side == Side::White ? Wording::tr("White") : Wording::tr("Black");
}

QString variantName(Variant variant) {
    constexpr ByVariant<const char*> names{std::array{QT_TRANSLATE_NOOP("Wording", "Russian draughts"),
                                                      QT_TRANSLATE_NOOP("Wording", "Brazilian draughts"),
                                                      QT_TRANSLATE_NOOP("Wording", "Giveaway")}};
    return Wording::tr(names[variant]);
}

QString variantInBrief(Variant variant) {
    constexpr ByVariant<const char*> rules{
        std::array{QT_TRANSLATE_NOOP("Wording", "Choose any capture. A man is crowned in mid-capture."),
                   QT_TRANSLATE_NOOP(
                       "Wording", "Take the most pieces. A man is crowned only if it stops on the last row."),
                   QT_TRANSLATE_NOOP("Wording", "Be the first to have no pieces, or no move, and you win.")}};
    return Wording::tr(rules[variant]);
}

QString describe(const FenError& error) {
    using enum FenError::Reason;
    const QString text = excerpt(error.text);
    const bool white = error.side == Side::White;
    switch (error.reason) {
    case TooLong: return Wording::tr("The FEN is longer than the limit of %1 KiB.").arg(maxFenBytes / 1024);
    case NoSideToMove: return Wording::tr("A FEN begins with the side to move, W or B, as in W:Wa1,Kc3:Bb6.");
    case BadPieceLists:
        return Wording::tr("A FEN has one list of White's pieces and one of Black's, as in W:Wa1,Kc3:Bb6.");
    case NotASquare: return Wording::tr("\"%1\" is not a square.").arg(text);
    case OffBoard: return Wording::tr("Square %1 is off the board.").arg(text);
    case TenByTen:
        return Wording::tr("Square %1 belongs to the 10 x 10 board of international draughts.").arg(text);
    case LightSquare: return Wording::tr("%1 is a light square; pieces stand on dark ones.").arg(text);
    case DoubledSquare: return Wording::tr("Square %1 is given twice.").arg(text);
    case ManOnCrowningRank:
        return white
                   ? Wording::tr("The white man on %1 is on its crowning rank; it must be a king.").arg(text)
                   : Wording::tr("The black man on %1 is on its crowning rank; it must be a king.").arg(text);
    case TooManyPieces:
        return white ? Wording::tr("White has more than %1 pieces.").arg(maxPiecesPerSide)
                     : Wording::tr("Black has more than %1 pieces.").arg(maxPiecesPerSide);
    }
    return {};
}

QString describe(const MoveError& error) {
    using enum MoveError::Reason;
    const QString text = excerpt(error.text);
    const QString others = alternatives(error.candidates);
    switch (error.reason) {
    case Unreadable: return Wording::tr("\"%1\" is not a move; write moves like c3-d4 or c3:e5.").arg(text);
    case NoMoves: return Wording::tr("%1 cannot be played: the game is over.").arg(text);
    case NoPiece:
        return Wording::tr("%1 is illegal: the side to move has no piece on its start square.").arg(text);
    case CaptureCompulsory:
        return Wording::tr("%1 is illegal: a capture is compulsory (%2).").arg(text, others);
    case CaptureUnfinished:
        return Wording::tr("%1 is illegal: the capture must go on (%2).").arg(text, others);
    case CaptureTooShort:
        return Wording::
            tr("%1 is illegal: in Brazilian draughts the capture that takes most pieces is compulsory (%2).")
                .arg(text, others);
    case Ambiguous: return Wording::tr("%1 is ambiguous: it could be %2.").arg(text, others);
    case Illegal: return Wording::tr("%1 is illegal in this position.").arg(text);
    }
    return {};
}

QString reasonPhrase(EndReason reason) {
    using enum EndReason;
    switch (reason) {
    case None: break;
    case NoMoves: return Wording::tr("no move left");
    case Repetition: return Wording::tr("threefold repetition");
    case ThreeKings: return Wording::tr("the kings did not catch the lone king in 15 moves");
    case KingMoves: return Wording::tr("15 moves by kings only, with no capture");
    case Material: return Wording::tr("too long an ending without a capture or a crowning");
    case LongDiagonal: return Wording::tr("the lone king held the long diagonal for 5 moves");
    case LoneKing: return Wording::tr("the lone king held out for 5 moves");
    }
    return {};
}

QString describeEnd(EndReason reason, const Position& last) {
    if (reason == EndReason::None)
        return {};
    if (reason != EndReason::NoMoves)
        return Wording::tr("Draw: %1.").arg(reasonPhrase(reason));
    return (winnerAt(last) == Side::White ? Wording::tr("White wins: %1") : Wording::tr("Black wins: %1"))
        .arg(describeNoMove(last));
}

QString describeNoMove(const Position& last) {
    const bool white = last.toMove() == Side::White;
    if (last.own().empty())
        return white ? Wording::tr("White has no pieces left.") : Wording::tr("Black has no pieces left.");
    return white ? Wording::tr("White has no move left.") : Wording::tr("Black has no move left.");
}

QString scoreText(Score score, Side toMove) {
    const Score white = forWhite(score, toMove);
    if (!white.isDecisive())
        return inMen(white);
    const int moves = movesToEnd(white);
    if (moves == 0)
        return white > Score::draw() ? Wording::tr("White wins") : Wording::tr("Black wins");
    return white.isWin() ? Wording::tr("White wins in %n", "moves", moves)
                         : Wording::tr("Black wins in %n", "moves", moves);
}

QString briefScoreText(Score score, Side toMove) {
    if (!score.isDecisive())
        return scoreText(score, toMove);
    const int moves = movesToEnd(score);
    if (moves == 0)
        return score > Score::draw() ? Wording::tr("wins") : Wording::tr("loses");
    return score.isWin() ? Wording::tr("wins in %n", "moves", moves)
                         : Wording::tr("loses in %n", "moves", moves);
}

QString compactScoreText(Score score, Side toMove) {
    const Score white = forWhite(score, toMove);
    if (!white.isDecisive())
        return inMen(white);
    const int moves = movesToEnd(white);
    return (white > Score::draw() ? "+#" : "-#") + (moves == 0 ? QString() : QString::number(moves));
}

} // namespace shashki
