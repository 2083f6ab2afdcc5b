#include "play/play_controller.h"

#include "rules/move_generator.h"

#include <QRandomGenerator>

namespace shashki {

PlayController::PlayController(const std::shared_ptr<const Tables>& tables)
    : tables_(tables), computer_(tables), coach_(tables), adviser_({.hashMegabytes = 16, .tables = tables}) {
    session_.setTerms({.players = {{&person_, &computer_}}});
    ticker_.setInterval(Milliseconds(100));
    ticker_.setTimerType(Qt::PreciseTimer);
    connect(&ticker_, &QTimer::timeout, this, [this] {
        if (!session_.checkFlag())
            emit ticked();
    });
    connect(&computer_, &ComputerOpponent::moved, this, [this](Move move) { session_.play(move); });
    connect(&computer_, &ComputerOpponent::offeredDraw, this, [this] {
        if (drawOffer_ != DrawOffer::Considered)
            drawOffer_ = DrawOffer::Received;
    });
    connect(&computer_, &ComputerOpponent::resigned, this,
            [this] { session_.lose(game_.toMove(), GameEnding::Cause::Resignation); });
    connect(&coach_, &GameCoach::judged, this, [this] {
        game_.helped |= warning().has_value();
        session_.proceed();
    });
}

void PlayController::start(const GameSetup& setup) {
    const bool black = setup.colour == ColourChoice::Random ? QRandomGenerator::global()->bounded(2) == 1
                                                            : setup.colour == ColourChoice::Black;
    const bool againstComputer = setup.mode == PlayMode::AgainstComputer;
    PlayedGame game = PlayedGame::begin(setup, againstComputer && black ? Side::Black : Side::White);
    game.player = game_.player;
    emit givingWay();
    load(std::move(game), false);
}

void PlayController::startSecondGame() {
    if (game_.awaitsSecondGame())
        load(game_.secondGame(), false);
}

void PlayController::seat(const Profile& person) {
    game_.player = person;
    emit gameChanged();
    emit changed();
}

void PlayController::setBooks(const BookSet& books, BookStyle style, bool ownFirst) {
    computer_.setBooks(books, style, ownFirst);
}

void PlayController::restore(PlayedGame game) {
    const bool runs = game.setup.mode == PlayMode::Watch || (game.setup.clocks && game.pliesPlayed() > 0);
    const bool paused = runs && !game.ending;
    // Its clock has stood still, which a serious game does not allow.
    game.helped |= paused && game.isSerious();
    load(std::move(game), paused);
}

void PlayController::load(PlayedGame game, bool paused) {
    game_ = std::move(game);
    GameSession::Terms terms{.drawRules = game_.setup.drawRules,
                             .tables = tables_,
                             .clock = Clock(game_.timeControls()),
                             .clockWaitsForFirstMove = true};
    terms.clock.set(game_.clocks);
    for (const Side side : bothSides)
        terms.players[side] = game_.isComputer(side) ? &computer_ : &person_;
    session_.setTerms(std::move(terms));
    computer_.newGame(game_.setup);
    leaveThePosition();
    paused_ = paused;
    emit started();
    session_.proceed();
}

PlayedGame PlayController::snapshot() const {
    PlayedGame game = game_;
    game.clocks = clock().reading(Clock::now());
    return game;
}

bool PlayController::isPersonToMove() const {
    return !game_.ending && !game_.isComputer(game_.toMove()) && !coach_.holdsTheGame();
}

void PlayController::moveNow() {
    if (!canMoveNow())
        return;
    if (computer_.isSearching())
        noteHelp();
    computer_.moveNow();
}

void PlayController::play(Move move) {
    if (!isPersonToMove() || !legalMoves(game_.line.position()).contains(move))
        return;
    paused_ = false;
    if (drawOffer_ != DrawOffer::Considered)
        drawOffer_ = DrawOffer::None;
    session_.play(move);
}

void PlayController::moved(Side mover) {
    if (const Line& line = game_.line; game_.setup.help == Help::Coach && !game_.isComputer(mover))
        coach_.check(line.truncated(line.plies() - 1), line.moves().back(), game_.setup.drawRules);
}

void PlayController::settled(bool hasJustEnded) {
    adviser_.cancel();
    hint_.reset();
    if (hasJustEnded) {
        game_.endedOn = QDate::currentDate();
        leaveThePosition();
        paused_ = false;
    }
    if (clock().running())
        ticker_.start();
    else
        ticker_.stop();
    if (drawOffer_ == DrawOffer::Considered)
        considerDraw();

    const bool firstEnd = game_.ending && !std::exchange(game_.hasEnded, true);
    emit gameChanged();
    if (firstEnd)
        emit decided();
    emit changed();
    if (hasJustEnded)
        emit ended();
}

void PlayController::reconsider() {
    if (!game_.ending && session_.isOverByRules())
        session_.proceed();
}

bool PlayController::canTakeBack() const {
    return (game_.setup.help != Help::None || game_.setup.mode == PlayMode::Watch) && session_.canTakeBack();
}

void PlayController::takeBack() {
    if (!canTakeBack())
        return;
    game_.helped = true;
    leaveThePosition();
    session_.takeBack();
}

void PlayController::redo() {
    if (!canRedo())
        return;
    leaveThePosition();
    session_.redo();
}

void PlayController::leaveThePosition() {
    coach_.dismiss();
    drawOffer_ = DrawOffer::None;
    paused_ = game_.setup.mode == PlayMode::Watch;
}

void PlayController::setCoached(bool coached) {
    if (game_.setup.help == Help::None)
        return;
    game_.setup.help = coached ? Help::Coach : Help::Hints;
    playOn();
    emit gameChanged();
    emit changed();
}

void PlayController::playOn() {
    if (!coach_.holdsTheGame())
        return;
    coach_.dismiss();
    session_.proceed();
}

void PlayController::noteHelp() {
    if (!game_.ending && !std::exchange(game_.helped, true))
        emit gameChanged();
}

void PlayController::askForHint() {
    if (!canAskForHint() || adviser_.isBusy() || hint_)
        return;
    noteHelp();
    if (drawOffer_ != DrawOffer::Received)
        drawOffer_ = DrawOffer::None;
    adviser_.search([line = game_.line, rules = game_.setup.drawRules](
                        const EngineTask& task) { return hintFor(task, line, rules); },
                    [this](const Hint& hint) {
                        hint_ = hint;
                        emit changed();
                    });
    emit changed();
}

void PlayController::offerDraw() {
    if (!canConcede() || drawOffer_ == DrawOffer::Considered)
        return;
    if (game_.setup.mode == PlayMode::TwoPeople || drawOffer_ == DrawOffer::Received) {
        session_.agreeOnDraw();
        return;
    }
    drawOffer_ = DrawOffer::Considered;
    considerDraw();
    emit changed();
}

void PlayController::considerDraw() {
    const auto judge = [line = game_.line, rules = game_.setup.drawRules](const EngineTask& task) {
        return task.engine.search(line, {.moveTime = Milliseconds(300), .drawRules = rules}, task.stop);
    };
    adviser_.search(judge, [this](const SearchInfo& info) {
        if (acceptsDraw(game_.line, game_.isComputer(game_.toMove()) ? info.score() : -info.score())) {
            session_.agreeOnDraw();
        } else {
            drawOffer_ = DrawOffer::Declined;
            emit changed();
        }
    });
}

void PlayController::resign() {
    const Side loser = game_.setup.mode == PlayMode::TwoPeople ? game_.toMove() : game_.personSide;
    if (canConcede())
        session_.lose(loser, GameEnding::Cause::Resignation);
}

bool PlayController::canPause() const {
    return !game_.ending && !game_.isSerious() && (game_.setup.clocks || game_.setup.mode == PlayMode::Watch);
}

void PlayController::setPaused(bool paused) {
    if ((paused && !canPause()) || paused == paused_ || session_.checkFlag())
        return;
    paused_ = paused;
    session_.proceed();
}

} // namespace shashki
