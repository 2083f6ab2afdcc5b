#pragma once

#include "background/engine_worker.h"
#include "game/game_session.h"
#include "play/game_setup.h"

#include <QElapsedTimer>
#include <QTimer>

namespace shashki {

/// How long a move takes at the least. One that a person would make without thought takes half of
/// `usual`; the others vary, up to twice `usual`.
Milliseconds pauseBeforeMove(Milliseconds usual, bool obvious, Random& random);

/// The computer at the board: thinks on another thread, and does not answer faster than a person
/// can follow.
class ComputerOpponent : public QObject, public Player {
    Q_OBJECT

public:
    explicit ComputerOpponent(std::shared_ptr<const Tables> tables);

    bool isPerson() const override { return false; }
    void go(GameSession& session) override;
    void cancel() override;
    /// Plays the best move found so far.
    void moveNow();
    bool isThinking() const { return worker_.isBusy() || found_; }
    /// Thinking, and not just pausing.
    bool isSearching() const { return worker_.isBusy(); }

    /// For the moves that follow.
    void setBooks(const BookSet& books, BookStyle style, bool ownFirst);
    const BookSet& books() const { return player_.books; }

    /// Its next search starts with an empty memory.
    void newGame(const Strength& strength);
    /// See pauseBeforeMove(). A short clock shortens it.
    void setPause(Milliseconds pause) { pause_ = pause; }

signals:
    void moved(shashki::Move move);

private:
    bool isObvious(const Position& position, Move move) const;
    void deliver();

    std::shared_ptr<const Tables> tables_;
    ComputerPlayer player_;
    SearchLimits limits_;
    Random random_;
    Milliseconds pause_{750};
    bool forget_ = false;
    bool hurried_ = false;
    QElapsedTimer thinkingTime_;
    QTimer pauseTimer_;
    std::optional<Move> found_;
    EngineWorker worker_;
};

} // namespace shashki
