#include "exercises/exercise_judge.h"

#include "coach/cause_finder.h"
#include "eval/win_chance.h"
#include "game/arbiter.h"
#include "game/exchange.h"
#include "game/forcing.h"
#include "rules/move_generator.h"
#include "tables/tables.h"

namespace shashki {

namespace {

using VerdictKind = ExerciseVerdict::Kind;

constexpr std::size_t refutationPlies = 3;
constexpr std::uint64_t tableVerdictNodes = 100'000;
/// The least share of the point with which a move outside the solution still wins, and still holds.
constexpr double winningChance = 0.95;
constexpr double holdingChance = 0.4;

/// These end with the learner's first good move, whichever it is.
bool takesAnyGoodMove(const Exercise& exercise) {
    return exercise.kind == ExerciseKind::Mistake || exercise.kind == ExerciseKind::FirstStep ||
           exercise.kind == ExerciseKind::Plan;
}

bool isAlternative(const Exercise& exercise, const Line& line, Move move) {
    return std::ranges::count(exercise.alternatives, Alternative{line.plies(), move}) > 0;
}

VerdictKind verdictOnGoodMove(const Exercise& exercise, const Line& line, Move move) {
    if (exercise.isPrepared && !isAlternative(exercise, line, move))
        return VerdictKind::Unprepared;
    const bool isFree = takesAnyGoodMove(exercise) || exercise.kind == ExerciseKind::Ending ||
                        exercise.kind == ExerciseKind::PlayOut || !solutionMove(exercise, line);
    return isFree ? VerdictKind::Right : VerdictKind::AlsoGood;
}

/// The counts are left out of a win that takes longer than they allow even with the best play.
DrawRules drawRulesOf(const Exercise& exercise) {
    Line line(exercise.solution.start());
    for (const Move move : exercise.solution.moves()) {
        if (exercise.goal == Goal::Win &&
            pliesUntilDrawn(line.position(), line.counters(), DrawRules::Standard) == 0)
            return DrawRules::RepetitionOnly;
        line.push(move);
    }
    return DrawRules::Standard;
}

/// `score` is the learner's.
bool keepsGoal(const Exercise& exercise, Score score) {
    const double least = exercise.goal == Goal::Win ? winningChance : holdingChance;
    return !exercise.goal || winChance(score, exercise.solution.start().variant()) >= least;
}

/// `reply` is the best play after `move`, and may have no moves.
ExerciseVerdict refuted(Engine& engine, const Line& line, Move move, const ScoredLine& reply,
                        const ReviewOptions& effort, const std::stop_token& stop) {
    const Checker checker{engine, causeLimits(effort), stop};
    ReviewedMove reviewed{.mover = line.position().toMove(),
                          .move = move,
                          .score = -reply.score,
                          .best = engine.search(line, checker.limits, stop).lines.front(),
                          .reply = reply.moves,
                          .variant = line.position().variant()};
    // What the move misses would give the solution away, and what it allows matters only if that is a gain.
    const std::optional<Cause> cause = findHarm(checker, line, reviewed);
    if (cause && (cause->isTactic() || cause->kind == Cause::Kind::MoveCount || reply.score >= betterScore)) {
        reviewed.cause = std::make_shared<Cause>(*cause);
        const Explanation why = explain(line.position(), reviewed);
        return {VerdictKind::Wrong,
                reply.score,
                {why.refutation.moves().begin() + 1, why.refutation.moves().end()},
                why};
    }
    const std::span<const Move> shown = toEndOfExchange(reply.moves, refutationPlies);
    return {VerdictKind::Wrong, reply.score, {shown.begin(), shown.end()}};
}

} // namespace

int pliesOnSolution(const Exercise& exercise, const Line& line) {
    const std::span<const Move> moves = line.moves();
    return static_cast<int>(std::ranges::mismatch(moves, exercise.solution.moves()).in1 - moves.begin());
}

std::optional<Move> solutionMove(const Exercise& exercise, const Line& line) {
    if (line.plies() >= exercise.solution.plies() || pliesOnSolution(exercise, line) < line.plies())
        return std::nullopt;
    return exercise.solution.moves()[line.plies()];
}

std::optional<ExerciseVerdict> knownVerdict(const Exercise& exercise, const Line& line, Move move,
                                            const BookSet& books) {
    if (exercise.kind == ExerciseKind::Ending)
        return std::nullopt;
    if (move == solutionMove(exercise, line) ||
        (!hasMove(line.position().after(move)) && !line.start().rules().noMoveWins))
        return ExerciseVerdict{VerdictKind::Right};
    if (isAlternative(exercise, line, move) ||
        (exercise.kind == ExerciseKind::Opening && books.isSound(line.position(), move)))
        return ExerciseVerdict{verdictOnGoodMove(exercise, line, move)};
    if (exercise.kind == ExerciseKind::FirstStep)
        return ExerciseVerdict{VerdictKind::Wrong};
    return std::nullopt;
}

ExerciseVerdict searchVerdict(Engine& engine, const Exercise& exercise, const Line& line, Move move,
                              const ReviewOptions& effort, const std::stop_token& stop) {
    Line after = line;
    after.push(move);
    const Tables* tables = engine.options().tables.get();
    const bool isCovered = tables && tables->covers(after.position());
    const bool isTableLesson = isCovered && exercise.kind == ExerciseKind::Ending;
    SearchLimits limits{.depth = effort.depth, .playing = isTableLesson, .drawRules = drawRulesOf(exercise)};
    // A time limit would cut short the solving of the move counts.
    if (isCovered)
        limits.nodes = tableVerdictNodes;
    else
        limits.moveTime = effort.moveTime / 2;
    const SearchInfo reply = engine.search(after, limits, stop);
    const Score score = reply.score();
    if (isTableLesson && keepsGoal(exercise, -score))
        return {VerdictKind::Right, score};

    bool isGood = keepsGoal(exercise, -score) && move != exercise.played;
    if (isGood && (exercise.kind == ExerciseKind::Puzzle || exercise.kind == ExerciseKind::Plan)) {
        // A much deeper search has found no second solution, so only a proof counts against that.
        isGood = score < -Score::maxEstimate();
    } else if (isGood && exercise.goal != Goal::Win) {
        const std::optional<ReviewedMove> reviewed = reviewMove(engine, line, move, effort, stop);
        isGood = reviewed && !isBlamed(reviewed->judgement) &&
                 (exercise.kind != ExerciseKind::PlayOut || reviewed->score >= betterScore);
    }
    if (isGood)
        return {verdictOnGoodMove(exercise, line, move), score};
    return refuted(engine, line, move,
                   {score, reply.lines.empty() ? std::vector<Move>() : reply.lines.front().moves}, effort,
                   stop);
}

std::optional<Move> knownMove(const Exercise& exercise, const Line& line, const BookSet& books) {
    if (exercise.kind == ExerciseKind::PlayOut && line.position().toMove() != exercise.side)
        return std::nullopt;
    if (const std::optional<Move> move = solutionMove(exercise, line);
        move || exercise.kind != ExerciseKind::Opening)
        return move;
    for (const BookMove& each : books.moves(line.position()))
        if (books.isSound(line.position(), each.move))
            return each.move;
    return std::nullopt;
}

Move searchMove(Engine& engine, const Exercise& exercise, const Line& line, const ReviewOptions& effort,
                const std::stop_token& stop) {
    const SearchLimits limits{.moveTime = effort.moveTime,
                              .depth = effort.depth,
                              .playing = true,
                              .drawRules = drawRulesOf(exercise)};
    return *engine.search(line, limits, stop).best();
}

ExerciseStanding standingOf(const Exercise& exercise, const Line& line, const Tables* tables) {
    using enum ExerciseStanding::Kind;
    if (exercise.kind == ExerciseKind::PlayOut && Stake{exercise.side, line.start()}.isWonIn(line.position()))
        return {Reached};
    if (exercise.kind != ExerciseKind::Ending && exercise.kind != ExerciseKind::PlayOut) {
        const int length = takesAnyGoodMove(exercise) ? 1 : exercise.solution.plies() + exercise.freePlies;
        return {line.plies() >= length || !hasMove(line.position()) ? Reached : Open};
    }
    const Ruling ruling = arbitrate(line, drawRulesOf(exercise), tables);
    if (ruling.isOver()) {
        const bool reached = ruling.result == winFor(exercise.side) ||
                             (ruling.result == GameResult::Draw && exercise.goal == Goal::Draw);
        return {reached ? Reached : Missed, ruling.reason};
    }
    const int learnersMoves = (line.plies() + (line.start().toMove() == exercise.side ? 1 : 0)) / 2;
    return {exercise.goal == Goal::Draw && learnersMoves >= movesToHold ? Reached : Open};
}

} // namespace shashki
