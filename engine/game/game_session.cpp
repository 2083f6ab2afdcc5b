#include "game/game_session.h"

#include "game/arbiter.h"

#include <utility>

namespace shashki {

void GameSession::proceed() {
    isTurnDue_ = true;
    if (isAsking_)
        return;
    while (std::exchange(isTurnDue_, false)) {
        for (Player* player : terms_.players.values)
            player->cancel();
        rule();
        if (game_.ending || host_.holdsTheGame())
            terms_.clock.stop(Clock::now());
        else
            beginTurn();
    }
    host_.settled(std::exchange(hasJustEnded_, false));
}

void GameSession::rule() {
    if (game_.ending)
        return;
    const Ruling ruling = arbitrate(game_.line, terms_.drawRules, terms_.tables.get());
    if (ruling.isOver())
        game_.ending = {ruling.result, GameEnding::Cause::Rules, ruling.reason};
    else
        game_.ending = host_.adjudicate();
    hasJustEnded_ = game_.ending.has_value();
}

void GameSession::beginTurn() {
    const Side side = game_.toMove();
    Clock& clock = terms_.clock;
    budget_.reset();
    if (clock.isTimed(side))
        budget_ = {clock.remaining(side, Clock::now()), clock.increment(side)};
    if (budget_ && (!terms_.clockWaitsForFirstMove || game_.pliesPlayed() > 0))
        clock.start(side, Clock::now());
    isAsking_ = true;
    terms_.players[side]->go(*this);
    isAsking_ = false;
}

SearchLimits GameSession::limitsForTurn(SearchLimits limits) const {
    limits.clock = budget_;
    limits.drawRules = terms_.drawRules;
    return limits;
}

bool GameSession::isOverByRules() const {
    return arbitrate(game_.line, terms_.drawRules, terms_.tables.get()).isOver();
}

void GameSession::play(Move move) {
    const Side mover = game_.toMove();
    const Clock::Instant now = Clock::now();
    if (!terms_.clock.press(mover, now))
        return lose(mover, GameEnding::Cause::Time);
    game_.moves.resize(game_.pliesPlayed());
    game_.moves.push_back({move, terms_.clock.reading(now)});
    game_.line.push(move);
    host_.moved(mover);
    proceed();
}

void GameSession::end(GameEnding ending) {
    game_.ending = ending;
    hasJustEnded_ = true;
    proceed();
}

bool GameSession::checkFlag() {
    const std::optional<Side> side = clock().running();
    if (!side || !clock().hasFlagFallen(*side, Clock::now()))
        return false;
    lose(*side, GameEnding::Cause::Time);
    return true;
}

bool GameSession::isTurnToStopAt(int ply) const {
    const Side side = game_.line.positionAt(ply).toMove();
    return terms_.players[side]->isPerson() || !terms_.players[opponent(side)]->isPerson();
}

std::optional<int> GameSession::takeBackTarget() const {
    if (game_.ending && game_.ending->cause != GameEnding::Cause::Rules)
        return game_.line.plies();
    for (int ply = game_.line.plies() - 1; ply >= game_.givenPlies; --ply)
        if (isTurnToStopAt(ply))
            return ply;
    return std::nullopt;
}

void GameSession::takeBack() {
    if (const std::optional<int> ply = takeBackTarget()) {
        game_.line = game_.line.truncated(*ply);
        game_.ending.reset();
        rewindClockAndProceed();
    }
}

void GameSession::redo() {
    if (!canRedo())
        return;
    do {
        game_.line.push(game_.moves[game_.pliesPlayed()].move);
    } while (canRedo() && !isTurnToStopAt(game_.line.plies()));
    rewindClockAndProceed();
}

void GameSession::rewindClockAndProceed() {
    const int played = game_.pliesPlayed();
    terms_.clock.set(played > 0 ? game_.moves[played - 1].clocks : terms_.clock.firstReading());
    proceed();
}

} // namespace shashki
