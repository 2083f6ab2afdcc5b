#include "computer_opponent.h"

#include <QRandomGenerator>

namespace shashki {

ComputerOpponent::ComputerOpponent(std::shared_ptr<const Tables> tables)
    : tables_(std::move(tables)), random_(QRandomGenerator::global()->generate64()), worker_({}) {
    pauseTimer_.setSingleShot(true);
    connect(&pauseTimer_, &QTimer::timeout, this, &ComputerOpponent::deliver);
}

void ComputerOpponent::think(const Line& line, const GameSetup& setup, std::optional<TimeBudget> clock) {
    cancel();
    const Strength& strength = setup.strength;
    const Level level = strength.kind == Strength::Kind::Level ? strength.level : Level::Strongest;
    SearchLimits limits{.clock = clock, .playing = true, .drawRules = setup.drawRules};
    if (strength.kind == Strength::Kind::MoveTime)
        limits.moveTime = strength.moveTime;
    if (strength.kind == Strength::Kind::Depth)
        limits.depth = strength.depth;

    // One core is left for the window.
    const int threads = level == Level::Strongest ? std::clamp(QThread::idealThreadCount() - 1, 1, 8) : 1;
    worker_.configure({.threads = threads, .tables = tables_});
    pauseTimer_.start(clock ? std::min(pause_, clock->remaining / 100) : pause_);
    worker_.start(
        [line, level, limits, seed = random_.next(),
         forget = std::exchange(forget_, false)](const EngineTask& task) {
            if (forget)
                task.engine.newGame();
            Random random(seed);
            return chooseMove(task.engine, line, {level}, limits, random, task.stop).best();
        },
        [this](std::optional<Move> move) {
            found_ = move;
            if (!pauseTimer_.isActive())
                deliver();
        });
}

void ComputerOpponent::moveNow() {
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
