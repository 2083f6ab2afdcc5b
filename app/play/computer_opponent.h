#pragma once

#include "engine_worker.h"
#include "game_setup.h"

#include <QTimer>

namespace shashki {

/// The computer at the board: thinks on another thread, and does not answer faster than a person
/// can follow.
class ComputerOpponent : public QObject {
    Q_OBJECT

public:
    explicit ComputerOpponent(std::shared_ptr<const Tables> tables);

    /// Looks for a move at the end of `line`, where there must be one.
    void think(const Line& line, const GameSetup& setup, std::optional<TimeBudget> clock);
    /// Plays the best move found so far.
    void moveNow();
    void cancel();
    bool isThinking() const { return worker_.isBusy() || found_; }

    /// Its next search starts with an empty memory.
    void newGame() { forget_ = true; }
    /// The least time that a move takes, unless the clock is short.
    void setPause(Milliseconds pause) { pause_ = pause; }

signals:
    void moved(shashki::Move move);

private:
    void deliver();

    std::shared_ptr<const Tables> tables_;
    Random random_;
    Milliseconds pause_{750};
    bool forget_ = false;
    QTimer pauseTimer_;
    std::optional<Move> found_;
    EngineWorker worker_;
};

} // namespace shashki
