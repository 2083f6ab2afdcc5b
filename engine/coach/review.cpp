#include "coach/review.h"

#include "coach/cause_finder.h"
#include "coach/move_scores.h"
#include "coach/tactic.h"
#include "eval/win_chance.h"
#include "game/forcing.h"
#include "rules/move_generator.h"

#include <QCoreApplication>

#include <cmath>

namespace shashki {
namespace {

struct ReviewWords {
    Q_DECLARE_TR_FUNCTIONS(ReviewWords)
};

/// The least share of the point that each kind of error gives away.
constexpr double inaccuracyLoss = 0.08;
constexpr double mistakeLoss = 0.15;
constexpr double blunderLoss = 0.25;
/// One thrown draw in 25 otherwise perfect moves then leaves an accuracy of 67.
constexpr double accuracyDecay = 4;

/// So much of a loss may melt away in a deeper search. It halves with four times the usual effort.
constexpr double usualDoubt = 0.08;

constexpr std::array judgementKeys{"best", "good", "inaccuracy", "mistake", "blunder", "forced", "book"};

/// In a game that looks lost no move changes the chances much, but one can still throw pieces away.
bool mayThrowPiecesAway(const ReviewedMove& reviewed) {
    return reviewed.best.score <= -plainLoss && !reviewed.best.score.isDecisive() &&
           reviewed.score < reviewed.best.score;
}

Judgement judge(const ReviewedMove& reviewed, const Position& position, const ReviewOptions& options) {
    if (countMoves(position) == 1)
        return Judgement::Forced;
    const std::chrono::duration<double> usualTime = ReviewOptions().moveTime;
    const double loss =
        reviewed.lostChance() - usualDoubt * std::sqrt(std::min(1.0, usualTime / options.moveTime));
    // A thrown table result costs half a point or more, so it always lands here.
    if (loss >= blunderLoss)
        return Judgement::Blunder;
    if (options.isBookMove && options.isBookMove(position, reviewed.move))
        return Judgement::Book;
    if (loss >= mistakeLoss)
        return Judgement::Mistake;
    if (loss >= inaccuracyLoss)
        return Judgement::Inaccuracy;
    return reviewed.score == reviewed.best.score ? Judgement::Best : Judgement::Good;
}

/// Plays a line on from the end of `game` until it has some length and, if it wins, has won something.
void lengthen(const Checker& checker, const Line& game, ScoredLine& scored) {
    for (Line line(game.position(), scored.moves);
         hasMove(line.position()) && line.plies() < longestBetterLine && !pointOf(scored, line.start());
         line = Line(game.position(), scored.moves)) {
        Line whole = game;
        whole.append(scored.moves);
        std::ranges::copy(checker.search(whole).lines.front().moves, std::back_inserter(scored.moves));
    }
}

/// Gives a blamed move its lines and its cause, and blames one that throws pieces away.
void examine(Engine& engine, const Line& before, ReviewedMove& reviewed, const ReviewOptions& options,
             const std::stop_token& stop) {
    const auto allowsShot = [&](Move move) {
        return shotLine(before.position().after(move), {opponent(reviewed.mover), before.position(), 1});
    };
    if (!isBlamed(reviewed.judgement) &&
        (!allowsShot(reviewed.move) || allowsShot(reviewed.best.moves.front())))
        return;
    engine.newGame();
    const Checker checker{engine, causeLimits(options), stop};
    lengthen(checker, before, reviewed.best);
    const std::optional<Cause> cause = findCause(checker, before, reviewed);
    if (cause && !isBlamed(reviewed.judgement) && cause->attacker() != reviewed.mover && cause->isTactic())
        reviewed.judgement = Judgement::Mistake;
    if (cause && isBlamed(reviewed.judgement))
        reviewed.cause = std::make_shared<Cause>(*cause);
}

/// The moves of `game` after the first `skipped`.
Review reviewFrom(Engine& engine, const Line& game, int skipped, const ReviewOptions& options,
                  const std::stop_token& stop, const std::function<void(const ReviewProgress&)>& onProgress) {
    EngineTeam team(engine, {.threads = options.threads, .stop = stop});
    Review review{scoreMoves(team, game, skipped, options, onProgress)};
    std::vector<ReviewedMove*> doubtful;
    for (ReviewedMove& each : review.moves) {
        each.judgement = judge(each, game.positionAt(each.ply - 1), options);
        if (isBlamed(each.judgement) || (each.judgement == Judgement::Good && mayThrowPiecesAway(each)))
            doubtful.push_back(&each);
    }
    team.forEach(doubtful.size(), [&](std::size_t item, Engine& own) {
        examine(own, game.truncated(doubtful[item]->ply - 1), *doubtful[item], options, stop);
    });
    return stop.stop_requested() ? Review() : review;
}

} // namespace

Mark markOf(Judgement judgement) {
    switch (judgement) {
    case Judgement::Inaccuracy: return Mark::Dubious;
    case Judgement::Mistake: return Mark::Mistake;
    case Judgement::Blunder: return Mark::Blunder;
    default: return Mark::None;
    }
}

QString judgementKey(Judgement judgement) {
    return judgementKeys[static_cast<std::size_t>(judgement)];
}

std::optional<Judgement> judgementFromKey(const QString& key) {
    const auto* found = std::ranges::find_if(judgementKeys, [&](const char* each) { return key == each; });
    return found == judgementKeys.end()
               ? std::nullopt
               : std::optional(static_cast<Judgement>(found - judgementKeys.begin()));
}

QString judgementName(Judgement judgement) {
    switch (judgement) {
    case Judgement::Best: return ReviewWords::tr("Best move");
    case Judgement::Good: return ReviewWords::tr("Good move");
    case Judgement::Inaccuracy: return ReviewWords::tr("Inaccuracy");
    case Judgement::Mistake: return ReviewWords::tr("Mistake");
    case Judgement::Blunder: return ReviewWords::tr("Blunder");
    case Judgement::Forced: return ReviewWords::tr("Forced move");
    case Judgement::Book: return ReviewWords::tr("Book move");
    }
    return {};
}

double ReviewedMove::lostChance() const {
    return winChance(best.score, variant) - ownChance();
}

double ReviewedMove::ownChance() const {
    return winChance(score, variant);
}

bool ReviewedMove::mattered() const {
    return isBlamed(judgement) && lostChance() >= inaccuracyLoss;
}

double ReviewedMove::whiteChance() const {
    return winChance(mover == Side::White ? score : -score, variant);
}

double ReviewedMove::whiteChanceBefore() const {
    return winChance(mover == Side::White ? best.score : -best.score, variant);
}

double Review::accuracy(Side side) const {
    double squares = 0;
    int choices = 0;
    for (const ReviewedMove& each : moves) {
        if (each.mover != side || each.judgement == Judgement::Forced || each.judgement == Judgement::Book)
            continue;
        squares += each.lostChance() * each.lostChance();
        ++choices;
    }
    return 100 * std::exp(-accuracyDecay * std::sqrt(squares / std::max(1, choices)));
}

int Review::count(Side side, Judgement judgement) const {
    return static_cast<int>(std::ranges::count_if(
        moves, [&](const ReviewedMove& each) { return each.mover == side && each.judgement == judgement; }));
}

int Review::errors(Side side) const {
    return static_cast<int>(std::ranges::count_if(
        moves, [side](const ReviewedMove& each) { return each.mover == side && isBlamed(each.judgement); }));
}

void ReviewTally::add(const Review& review, Side side) {
    ++games;
    accuracySum += review.accuracy(side);
    inaccuracies += review.count(side, Judgement::Inaccuracy);
    mistakes += review.count(side, Judgement::Mistake);
    blunders += review.count(side, Judgement::Blunder);
}

EngineOptions reviewEngineOptions(std::shared_ptr<const Tables> tables) {
    return {.hashMegabytes = 16, .tables = std::move(tables)};
}

std::optional<ReviewedMove> reviewMove(Engine& engine, const Line& before, Move move,
                                       const ReviewOptions& options, const std::stop_token& stop) {
    Line game = before;
    game.push(move);
    const Review review = reviewFrom(engine, game, before.plies(), options, stop, {});
    return review.moves.empty() ? std::nullopt : std::optional(review.moves.front());
}

Review reviewGame(Engine& engine, const Line& game, const ReviewOptions& options, const std::stop_token& stop,
                  const std::function<void(const ReviewProgress&)>& onProgress) {
    return reviewFrom(engine, game, 0, options, stop, onProgress);
}

} // namespace shashki
