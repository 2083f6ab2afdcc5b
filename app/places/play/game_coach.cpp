#include "play/game_coach.h"

#include "coach/cause_finder.h"
#include "rules/move_generator.h"

namespace shashki {
namespace {

/// A deeper search would object to moves whose fault no line of a few moves can show.
constexpr int coachDepth = 12;
constexpr Milliseconds coachTime{450};
/// A game is as good as lost with this share of the point.
constexpr double lostChance = 0.175;

std::optional<CoachWarning> objectionTo(const EngineTask& task, Line line, Move move, DrawRules drawRules) {
    const auto reviewed =
        reviewMove(task.engine, line, move,
                   {.moveTime = coachTime, .depth = coachDepth, .drawRules = drawRules}, task.stop);
    if (!reviewed || reviewed->judgement != Judgement::Blunder || reviewed->ownChance() > lostChance)
        return std::nullopt;
    const Explanation why = explain(line.position(), *reviewed);
    line.append(why.refutation.moves());
    return CoachWarning{line, why};
}

} // namespace

Hint hintFor(const EngineTask& task, const Line& line, DrawRules drawRules) {
    const ScoredLine best =
        task.engine.search(line, {.moveTime = Milliseconds(500), .drawRules = drawRules}, task.stop)
            .lines.front();
    const std::optional<Cause> idea =
        findIdea({task.engine, causeLimits({.drawRules = drawRules}), task.stop}, line, best);
    return {best.moves.front(), idea ? idea : findThreat(line.position())};
}

GameCoach::GameCoach(std::shared_ptr<const Tables> tables)
    : worker_({.hashMegabytes = 16, .tables = std::move(tables)}) {}

void GameCoach::check(const Line& before, Move move, DrawRules drawRules) {
    dismiss();
    if (countMoves(before.position()) == 1)
        return;
    worker_.search([=](const EngineTask& task) { return objectionTo(task, before, move, drawRules); },
                   [this](const std::optional<CoachWarning>& warning) {
                       warning_ = warning;
                       emit judged();
                   });
}

void GameCoach::dismiss() {
    worker_.cancel();
    warning_.reset();
}

} // namespace shashki
