#include "match/referee.h"

#include "search/table_probe.h"
#include "wording/wording.h"

namespace shashki {
namespace {

/// Scores in a row, leaving out forced moves, that it takes to adjudicate.
constexpr int scoresForWin = 6;
constexpr int scoresForDraw = 12;
constexpr int earliestDrawPly = 40;

class Referee : GameSession::Host {
public:
    Referee(const Position& start, const BySide<Seat>& seats, const RefereeRules& rules, std::stop_token stop)
        : seats_(seats), rules_(rules), stop_(std::move(stop)), game_{{.line = Line(start)}} {}

    MatchGame play(std::uint64_t seed) {
        Random seeds(seed);
        BySide<Clock::Setting> clocks;
        for (const Side side : bothSides) {
            const auto& [entrant, player] = seats_[side];
            clocks[side] = entrant->clock.value_or(Clock::Setting());
            clocks[side].base += clocks[side].increment;
            const auto ready = player->newGame({entrant->limits, seeds.next(), rules_.patience, stop_});
            if (!ready && !game_.fault) {
                game_.fault = ready.error();
                game_.ending = {winFor(opponent(side)), Cause::Forfeit};
            }
        }
        GameSession session(game_, *this);
        session.setTerms({.players = {{seats_[Side::White].player, seats_[Side::Black].player}},
                          .tables = rules_.tables,
                          .clock = Clock(clocks, rules_.clockMargin)});
        session.proceed();
        return std::move(game_);
    }

private:
    using Cause = GameEnding::Cause;

    const Position& position() const { return game_.line.position(); }

    bool holdsTheGame() const override { return stop_.stop_requested(); }

    void moved(Side mover) override {
        const EngineAnswer& answer = game_.answers.emplace_back(*seats_[mover].player->answer());
        if (!answer.forced)
            countScore(mover, answer.score);
    }

    std::optional<GameEnding> adjudicate() const override {
        for (const GameEnding ending :
             {GameEnding{resultByTables(), Cause::Tables}, {resultByScores(), Cause::Scores}})
            if (ending.result != GameResult::Unfinished)
                return ending;
        return std::nullopt;
    }

    void settled(bool hasJustEnded) override {
        if (hasJustEnded && game_.ending->cause == Cause::Time)
            game_.fault = {EngineFault::Kind::OutOfTime};
        else if (hasJustEnded && game_.ending->cause == Cause::Forfeit)
            game_.fault = seats_[game_.toMove()].player->answer().error();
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
        const auto verdict = rules_.byTables && rules_.tables
                                 ? resultUnder(DrawRules::Standard, *rules_.tables, position())
                                 : std::nullopt;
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
    if (const std::optional<Side> winner = winnerOf(game.result()); winner && game.fault) {
        const QString& detail = game.fault->detail;
        return sideName(opponent(*winner)) + " forfeits: " + faultPhrase(game.fault->kind) +
               (detail.isEmpty() ? "." : " (" + detail + ").");
    }
    if (game.ending->cause == GameEnding::Cause::Rules)
        return describeEnd(game.ending->reason, game.line.position());
    return game.ending->cause == GameEnding::Cause::Tables ? "Adjudicated by the endgame tables."
                                                           : "Adjudicated by the players' scores.";
}

} // namespace shashki
