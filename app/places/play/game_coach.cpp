#include "play/game_coach.h"

#include "coach/review.h"
#include "game/exchange.h"
#include "rules/move_generator.h"

namespace shashki {
namespace {

/// A deeper search would object to moves whose fault no line of a few moves can show.
constexpr int coachDepth = 12;
constexpr Milliseconds coachTime{450};
/// About a sixth of the point is left to the side that stands like this.
constexpr Score lostScore(-75);

int leadOf(const Position& position, Side side) {
    return side == position.toMove() ? materialLead(position) : -materialLead(position);
}

/// `line` ends with the losing move. Adds `answer` until the loser is down in material with nothing to
/// take back, or for a few moves if it does not come to that so soon.
Line withRefutation(Line line, std::span<const Move> answer) {
    constexpr std::size_t longest = 11;
    constexpr int quietPlies = 5;
    const int first = line.plies();
    const Side loser = opponent(line.position().toMove());
    const int leadBefore = leadOf(line.positionAt(first - 1), loser);
    for (const Move move : answer.first(std::min(answer.size(), longest))) {
        line.push(move);
        const Position& position = line.position();
        if (!hasMove(position) || (!mustCapture(position) && leadOf(position, loser) < leadBefore))
            return line;
    }
    int shown = std::min(line.plies(), first + quietPlies);
    while (shown < line.plies() && line.moves()[shown].isCapture())
        ++shown;
    return line.truncated(shown);
}

std::optional<CoachWarning> objectionTo(const EngineTask& task, Line line, Move move, DrawRules drawRules) {
    const auto reviewed =
        reviewMove(task.engine, line, move,
                   {.moveTime = coachTime, .depth = coachDepth, .drawRules = drawRules}, task.stop);
    if (!reviewed || reviewed->judgement != Judgement::Blunder || reviewed->score > lostScore)
        return std::nullopt;
    line.push(move);
    const SearchInfo answer = task.engine.search(
        line, {.moveTime = coachTime, .depth = coachDepth, .drawRules = drawRules}, task.stop);
    if (answer.lines.empty())
        return std::nullopt;
    return CoachWarning{withRefutation(std::move(line), answer.lines.front().moves)};
}

} // namespace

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
