#include "coach/review_story.h"

#include "coach/explanation.h"
#include "eval/win_chance.h"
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

QString turnSentence(const ReviewedMove& turn) {
    const std::optional<Side> better =
        sideWith(betterChance, winChance(turn.mover == Side::White ? turn.best.score : -turn.best.score));
    if (better == sideWith(betterChance, turn.whiteChance()))
        return StoryWords::tr("The costliest move was %1, though it did not turn the game.");
    if (!better)
        return StoryWords::tr("The game turned at %1, in a level position.");
    return better == Side::White ? StoryWords::tr("The game turned at %1, where White stood better.")
                                 : StoryWords::tr("The game turned at %1, where Black stood better.");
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
        if (sideWith(wonChance, review.moves.back().whiteChance()) == opponent(move.mover) &&
            winChance(move.best.score) > 1 - betterChance && winChance(move.score) < 1 - betterChance)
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
    const Position& before = game.positionAt(turn->ply - 1);
    const QString move = numberedMoves(before, std::array{turn->move}, notation,
                                       firstNumber - 1 + moveNumberAt(game, turn->ply - 1))
                             .front();
    const auto errors = [&](Side side) {
        return static_cast<int>(std::ranges::count_if(review.moves, [side](const ReviewedMove& each) {
            return each.mover == side && isBlamed(each.judgement);
        }));
    };
    // A review from the first release kept no reply to explain the move by.
    const QString why = turn->reply.empty() ? StoryWords::tr("Review the game again to learn why.")
                                            : describe(explain(before, *turn), notation);
    return turnSentence(*turn).arg(move + QString::fromUtf8(markText(markOf(turn->judgement)))) + ' ' + why +
           ' ' +
           StoryWords::tr("Errors in all: %1 by White and %2 by Black.")
               .arg(errors(Side::White))
               .arg(errors(Side::Black));
}

} // namespace shashki
