#include "play/computer_opponent.h"

#include "rules/move_generator.h"

#include <QRandomGenerator>

namespace shashki {

Milliseconds pauseBeforeMove(Milliseconds usual, bool obvious, Random& random) {
    return obvious ? usual / 2 : usual + std::chrono::round<Milliseconds>(usual * random.fraction());
}

ComputerOpponent::ComputerOpponent(std::shared_ptr<const Tables> tables)
    : tables_(std::move(tables)), random_(QRandomGenerator::global()->generate64()), worker_({}) {
    pauseTimer_.setSingleShot(true);
    connect(&pauseTimer_, &QTimer::timeout, this, &ComputerOpponent::deliver);
}

void ComputerOpponent::setBooks(const BookSet& books, BookStyle style, bool ownFirst) {
    player_.books = books;
    player_.bookStyle = style;
    player_.ownBookFirst = ownFirst;
}

void ComputerOpponent::newGame(const GameSetup& setup) {
    const Strength& strength = setup.strength;
    cancel();
    forget_ = true;
    player_.level = strength.kind == Strength::Kind::Level ? strength.level : Level::Strongest;
    manners_.reset();
    if (setup.mode == PlayMode::AgainstComputer)
        manners_.emplace(setup.help != Help::Coach && setup.odds == 0 &&
                         Manners::resignsAgainst(player_.level, setup.start));
    limits_ = {};
    if (strength.kind == Strength::Kind::MoveTime)
        limits_.moveTime = strength.moveTime;
    if (strength.kind == Strength::Kind::Depth)
        limits_.depth = strength.depth;
}

void ComputerOpponent::go(GameSession& session) {
    const Line& line = session.line();
    SearchLimits limits = session.limitsForTurn(limits_);
    if (limits.clock && isAutomatic(line) && !limits.moveTime)
        limits.moveTime = Milliseconds(400);
    const bool speaks = manners_ && (!limits.clock || limits.clock->remaining > std::chrono::seconds(5));
    // One core is left for the window.
    const int threads =
        player_.level == Level::Strongest ? std::clamp(QThread::idealThreadCount() - 1, 1, 8) : 1;
    worker_.configure({.threads = threads, .tables = tables_});
    hurried_ = false;
    thinkingTime_.start();
    worker_.search(
        [line, player = player_, limits, speaks, seed = random_.next(),
         forget = std::exchange(forget_, false),
         opening = openings_ ? openings_(line.position().toMove()) : nullptr](const EngineTask& task) {
            if (forget)
                task.engine.newGame();
            Random random(seed);
            const std::optional<Move> known = opening ? opening(line, random) : std::nullopt;
            const SearchInfo info = known ? SearchInfo{.lines = {{Score(), {*known}}}}
                                          : chooseMove(task.engine, line, player, limits, random, task.stop);
            Decision decision{info.lines.front().moves.front()};
            if (speaks && !known && !mustCapture(line.position()))
                decision.outlook =
                    outlookOf(line, info.score(), limits.drawRules, task.engine.options().tables, task.stop);
            if (limits.clock)
                decision.time = thinkingTime(line, info.lines, *limits.clock, random);
            return decision;
        },
        [this, line](const Decision& decision) { wait(line, decision); });
}

void ComputerOpponent::wait(const Line& line, const Decision& decision) {
    found_ = decision;
    const Milliseconds left =
        decision.time.value_or(pauseBeforeMove(pause_, isObvious(line, decision.move), random_)) -
        Milliseconds(thinkingTime_.elapsed());
    if (hurried_ || pause_ == Milliseconds::zero() || left <= Milliseconds::zero())
        deliver();
    else
        pauseTimer_.start(left);
}

bool ComputerOpponent::isObvious(const Line& line, Move move) const {
    return isAutomatic(line) ||
           (player_.bookStyle != BookStyle::Off &&
            std::ranges::count(books().moves(line.position()), move, &BookMove::move) > 0);
}

void ComputerOpponent::moveNow() {
    hurried_ = true;
    pauseTimer_.stop();
    worker_.hurry();
    deliver();
}

void ComputerOpponent::cancel() {
    worker_.cancel();
    pauseTimer_.stop();
    found_.reset();
}

void ComputerOpponent::deliver() {
    const std::optional<Decision> decision = std::exchange(found_, std::nullopt);
    if (!decision)
        return;
    const Manners::Word word =
        manners_ && decision->outlook ? manners_->note(*decision->outlook) : Manners::Word::None;
    if (word == Manners::Word::OffersDraw)
        emit offeredDraw();
    if (word == Manners::Word::Resigns)
        emit resigned();
    else
        emit moved(decision->move);
}

} // namespace shashki
