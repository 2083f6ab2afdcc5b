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

void ComputerOpponent::newGame(const Strength& strength) {
    cancel();
    forget_ = true;
    player_.level = strength.kind == Strength::Kind::Level ? strength.level : Level::Strongest;
    limits_ = {};
    if (strength.kind == Strength::Kind::MoveTime)
        limits_.moveTime = strength.moveTime;
    if (strength.kind == Strength::Kind::Depth)
        limits_.depth = strength.depth;
}

void ComputerOpponent::go(GameSession& session) {
    const Line& line = session.line();
    const SearchLimits limits = session.limitsForTurn(limits_);
    // One core is left for the window.
    const int threads =
        player_.level == Level::Strongest ? std::clamp(QThread::idealThreadCount() - 1, 1, 8) : 1;
    worker_.configure({.threads = threads, .tables = tables_});
    hurried_ = false;
    thinkingTime_.start();
    worker_.search(
        [line, player = player_, limits, seed = random_.next(),
         forget = std::exchange(forget_, false)](const EngineTask& task) {
            if (forget)
                task.engine.newGame();
            Random random(seed);
            return chooseMove(task.engine, line, player, limits, random, task.stop)
                .lines.front()
                .moves.front();
        },
        [this, position = line.position(), clock = limits.clock](Move move) {
            found_ = move;
            const Milliseconds usual = clock ? std::min(pause_, clock->remaining / 150) : pause_;
            const Milliseconds left = pauseBeforeMove(usual, isObvious(position, move), random_) -
                                      Milliseconds(thinkingTime_.elapsed());
            if (hurried_ || left <= Milliseconds::zero())
                deliver();
            else
                pauseTimer_.start(left);
        });
}

bool ComputerOpponent::isObvious(const Position& position, Move move) const {
    const auto isThatMove = [move](const BookMove& known) { return known.move == move; };
    return countMoves(position) == 1 ||
           (player_.bookStyle != BookStyle::Off && std::ranges::any_of(books().moves(position), isThatMove));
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
    if (const auto move = std::exchange(found_, std::nullopt))
        emit moved(*move);
}

} // namespace shashki
