#include "coach/review_story.h"

#include "coach/explanation.h"
#include "wording/line_text.h"

#include <QCoreApplication>

namespace shashki {
namespace {

struct StoryWords {
    Q_DECLARE_TR_FUNCTIONS(StoryWords)
};

/// A side with this share of the point is better, and with the second has as good as won.
constexpr double betterChance = 0.7;
constexpr double wonChance = 0.85;

std::optional<Side> sideWith(double least, double whiteChance) {
    if (std::max(whiteChance, 1 - whiteChance) < least)
        return std::nullopt;
    return whiteChance > 0.5 ? Side::White : Side::Black;
}

/// Whether the error changed who stands better, or let a won game go.
bool isTurn(const ReviewedMove& move) {
    return isBlamed(move.judgement) &&
           (sideWith(betterChance, move.whiteChanceBefore()) != sideWith(betterChance, move.whiteChance()) ||
            (move.best.score > Score::maxEstimate() && !move.score.isDecisive()));
}

QString standingBefore(const ReviewedMove& turn) {
    const std::optional<Side> better = sideWith(betterChance, turn.whiteChanceBefore());
    if (!better)
        return StoryWords::tr("in a level position");
    if (sideWith(wonChance, turn.whiteChanceBefore()))
        return better == Side::White ? StoryWords::tr("where White was well on top")
                                     : StoryWords::tr("where Black was well on top");
    return better == Side::White ? StoryWords::tr("where White stood better")
                                 : StoryWords::tr("where Black stood better");
}

QString turnSentence(const ReviewedMove& turn, const QString& move, bool isFirst) {
    if (!isTurn(turn))
        return StoryWords::tr("The costliest move was %1, though it did not turn the game.").arg(move);
    return (isFirst ? StoryWords::tr("The game turned at %1, %2.")
                    : StoryWords::tr("It turned again at %1, %2."))
        .arg(move, standingBefore(turn));
}

QString quietSentence(const Review& review) {
    const std::optional<Side> better = sideWith(betterChance, review.moves.back().whiteChance());
    if (!better)
        return StoryWords::tr("The game ends level.");
    return better == Side::White ? StoryWords::tr("White ends with the better game.")
                                 : StoryWords::tr("Black ends with the better game.");
}

} // namespace

const ReviewedMove* turningPoint(const Review& review) {
    const ReviewedMove* costliest = nullptr;
    const ReviewedMove* decisive = nullptr;
    for (const ReviewedMove& move : review.moves) {
        if (!isBlamed(move.judgement))
            continue;
        if (!costliest || move.lostChance() > costliest->lostChance())
            costliest = &move;
        const Side other = opponent(move.mover);
        if (sideWith(wonChance, review.moves.back().whiteChance()) == other &&
            sideWith(betterChance, move.whiteChanceBefore()) != other &&
            sideWith(betterChance, move.whiteChance()) == other)
            decisive = &move;
    }
    return decisive ? decisive : costliest;
}

QString storyOf(const Line& game, const Review& review, Notation notation, int firstNumber) {
    if (review.moves.empty())
        return {};
    const ReviewedMove* turn = turningPoint(review);
    if (!turn)
        return StoryWords::tr("Neither side made an error.") + ' ' +
               StoryWords::tr("No one move turned the game.") + ' ' + quietSentence(review);
    QStringList paragraphs;
    const bool hasTurns = std::ranges::any_of(review.moves, isTurn);
    for (const ReviewedMove& each : review.moves) {
        if (hasTurns ? !isTurn(each) : &each != turn)
            continue;
        const Position& before = game.positionAt(each.ply - 1);
        const QString move = numberedMoves(before, std::array{each.move}, notation,
                                           firstNumber - 1 + moveNumberAt(game, each.ply - 1))
                                 .front() +
                             QString::fromUtf8(markText(markOf(each.judgement)));
        const Explanation why = explain(before, each);
        paragraphs << turnSentence(each, move, paragraphs.empty()) + ' ' +
                          (why.cause ? describeCause(why, notation) : describeChange(why));
    }
    if (!std::ranges::all_of(review.moves, &ReviewedMove::isExamined))
        paragraphs << StoryWords::tr("Review the game again to learn why.");
    paragraphs << StoryWords::tr("Errors in all: %1 by White and %2 by Black.")
                      .arg(review.errors(Side::White))
                      .arg(review.errors(Side::Black));
    return paragraphs.join('\n');
}

} // namespace shashki
