#include "review/review_words.h"

#include "notation/mark_colours.h"
#include "widgets/language.h"
#include "wording/line_text.h"
#include "wording/wording.h"

namespace shashki {
namespace {

/// Once the last move is made, there are none left to count.
QString scoreAfter(const ReviewedMove& move) {
    return briefScoreText(move.score == Score::winIn(1) ? Score::tableWin() : move.score, move.mover);
}

QColor dotColour(Judgement judgement) {
    if (isBlamed(judgement))
        return colourOf(markOf(judgement));
    return judgement == Judgement::Best ? colourOf(Mark::Good) : QColor();
}

} // namespace

std::optional<Explanation> explanationOf(const GameTree& tree, NodeId node, const ReviewedMove& verdict) {
    if (!isBlamed(verdict.judgement))
        return std::nullopt;
    return explain(tree.position(tree.parent(node)), verdict);
}

QString verdictSentence(const GameTree& tree, NodeId node, const ReviewedMove& verdict, Notation notation) {
    QString sentence = QStringLiteral("%1 — %2 (%3).")
                           .arg(numberedMoveText(tree, node, notation),
                                judgementName(verdict.judgement).toLower(), scoreAfter(verdict));
    const Move best = verdict.best.moves.front();
    if (best == verdict.move || verdict.judgement == Judgement::Best)
        return sentence;
    const QString better = moveLabel(tree.position(tree.parent(node)), best, notation);
    const QString advice =
        isBlamed(verdict.judgement) ? Tr::tr("Better was %1 (%2).") : Tr::tr("The engine prefers %1 (%2).");
    if (const std::optional<Explanation> why = explanationOf(tree, node, verdict))
        sentence += ' ' + describe(*why, notation, Detail::WithLine);
    if (!verdict.isExamined)
        sentence += ' ' + Tr::tr("Review the game again to learn why.");
    return sentence + ' ' + advice.arg(better, briefScoreText(verdict.best.score, verdict.mover));
}

std::map<NodeId, NotationView::Remark> remarksOf(const GameReview& review) {
    std::map<NodeId, NotationView::Remark> remarks;
    for (const ReviewedMove& move : review.review().moves)
        remarks[review.mainLine()[move.ply - 1]] = {scoreAfter(move), judgementName(move.judgement),
                                                    dotColour(move.judgement)};
    return remarks;
}

} // namespace shashki
