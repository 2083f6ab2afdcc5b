#include "match/referee.h"

#include "rules/move_generator.h"
#include "tables/tables.h"
#include "wording/wording.h"

namespace shashki {
namespace {

using namespace std::chrono_literals;

constexpr Milliseconds patienceToStart = 60s;
constexpr Milliseconds patiencePastLimit = 5s;
constexpr Milliseconds patienceWithoutLimit = 300s;

/// Scores in a row, leaving out forced moves, that it takes to adjudicate.
constexpr int scoresForWin = 6;
constexpr int scoresForDraw = 12;
constexpr int earliestDrawPly = 40;

class Referee {
public:
    Referee(const Position& start, const BySide<Seat>& seats, const RefereeRules& rules, std::stop_token stop)
        : seats_(seats), rules_(rules), stop_(std::move(stop)), game_{.line = Line(start)} {}

    MatchGame play(std::uint64_t seed) {
        Random seeds(seed);
        for (const Side side : bothSides) {
            remaining_[side] = seats_[side].entrant->clock.value_or(MatchClock()).base;
            if (const auto ready = seats_[side].contestant->newGame(
                    seeds.next(), {rules_.patience.value_or(patienceToStart), stop_});
                !ready)
                forfeit(side, ready.error());
        }
        while (!stop_.stop_requested() && !isOver())
            playMove();
        return std::move(game_);
    }

private:
    const Position& position() const { return game_.line.position(); }

    bool isOver() {
        if (game_.result != GameResult::Unfinished)
            return true;
        const Ruling ruling = arbitrate(game_.line, DrawRules::Standard, rules_.tables.get());
        game_.reason = ruling.reason;
        return endAs(MatchGame::Ending::Rules, ruling.result) ||
               endAs(MatchGame::Ending::Tables, resultByTables()) ||
               endAs(MatchGame::Ending::Scores, resultByScores());
    }

    bool endAs(MatchGame::Ending ending, GameResult result) {
        game_.ending = ending;
        game_.result = result;
        return result != GameResult::Unfinished;
    }

    void forfeit(Side side, const EngineFault& fault) {
        if (game_.fault)
            return;
        game_.fault = fault;
        endAs(MatchGame::Ending::Forfeit, winFor(opponent(side)));
    }

    void playMove() {
        const Side mover = position().toMove();
        const Entrant& entrant = *seats_[mover].entrant;
        SearchLimits limits = entrant.limits;
        if (entrant.clock) {
            remaining_[mover] += entrant.clock->increment;
            limits.clock =
                TimeBudget{std::chrono::floor<Milliseconds>(remaining_[mover]), entrant.clock->increment};
        }

        const auto asked = std::chrono::steady_clock::now();
        const auto answer = seats_[mover].contestant->play(game_.line, limits, {longestWait(limits), stop_});
        const auto time = std::chrono::floor<Microseconds>(std::chrono::steady_clock::now() - asked);
        if (stop_.stop_requested())
            return;
        if (!answer)
            return forfeit(mover, answer.error());
        if (entrant.clock && time > remaining_[mover] + rules_.clockMargin)
            return forfeit(mover, {EngineFault::Kind::OutOfTime});

        remaining_[mover] = std::max(Microseconds(), remaining_[mover] - time);
        game_.moves.push_back({*answer, time, countMoves(position()) == 1});
        if (!game_.moves.back().forced)
            countScore(mover, answer->score);
        game_.line.push(answer->move);
    }

    Milliseconds longestWait(const SearchLimits& limits) const {
        if (!limits.moveTime && !limits.clock)
            return rules_.patience.value_or(patienceWithoutLimit);
        const Milliseconds allowed =
            limits.clock ? limits.clock->remaining : std::chrono::ceil<Milliseconds>(*limits.moveTime);
        return allowed + rules_.patience.value_or(patiencePastLimit);
    }

    void countScore(Side mover, std::optional<Score> score) {
        const auto extend = [](int& run, bool holds) { run = holds ? run + 1 : 0; };
        const bool judgesWins = score && rules_.winScore;
        extend(aheadFor_[mover], judgesWins && *score >= *rules_.winScore);
        extend(aheadFor_[opponent(mover)], judgesWins && -*score >= *rules_.winScore);
        extend(levelFor_, score && rules_.drawScore && abs(*score) <= *rules_.drawScore);
    }

    GameResult resultByScores() const {
        for (const Side side : bothSides)
            if (aheadFor_[side] >= scoresForWin)
                return winFor(side);
        const bool level = levelFor_ >= scoresForDraw && game_.line.plies() >= earliestDrawPly;
        return level ? GameResult::Draw : GameResult::Unfinished;
    }

    GameResult resultByTables() const {
        const auto verdict =
            rules_.byTables && rules_.tables ? rules_.tables->result(position()) : std::nullopt;
        if (!verdict)
            return GameResult::Unfinished;
        if (*verdict == TableResult::Draw)
            return GameResult::Draw;
        return winFor(*verdict == TableResult::Win ? position().toMove() : opponent(position().toMove()));
    }

    const BySide<Seat>& seats_;
    const RefereeRules& rules_;
    std::stop_token stop_;
    MatchGame game_;
    BySide<Microseconds> remaining_;
    BySide<int> aheadFor_;
    int levelFor_ = 0;
};

QString faultPhrase(EngineFault::Kind kind) {
    switch (kind) {
    case EngineFault::Kind::Crash: return "it crashed";
    case EngineFault::Kind::Hang: return "it did not answer";
    case EngineFault::Kind::IllegalMove: return "an illegal move";
    case EngineFault::Kind::OutOfTime: return "its time ran out";
    case EngineFault::Kind::Refusal: return "it refused to play";
    }
    return {};
}

} // namespace

MatchGame playMatchGame(const Position& start, const BySide<Seat>& seats, const RefereeRules& rules,
                        std::uint64_t seed, const std::stop_token& stop) {
    return Referee(start, seats, rules, stop).play(seed);
}

QString describeEnding(const MatchGame& game) {
    if (const std::optional<Side> winner = winnerOf(game.result); winner && game.fault) {
        const QString& detail = game.fault->detail;
        return sideName(opponent(*winner)) + " forfeits: " + faultPhrase(game.fault->kind) +
               (detail.isEmpty() ? "." : " (" + detail + ").");
    }
    if (game.ending == MatchGame::Ending::Rules)
        return describeEnd(game.reason, game.line.position());
    return game.ending == MatchGame::Ending::Tables ? "Adjudicated by the endgame tables."
                                                    : "Adjudicated by the players' scores.";
}

} // namespace shashki
