#pragma once

#include "background/engine_worker.h"
#include "game/game_session.h"
#include "levels/manners.h"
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
    /// A move of the opening that goes before the books', or nothing. It runs on another thread.
    using OpeningChoice = std::function<std::optional<Move>(const Line&, Random&)>;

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
    void newGame(const GameSetup& setup);
    /// `choiceFor` is asked before each move, and may give none.
    void setOpenings(std::function<OpeningChoice(Side)> choiceFor) { openings_ = std::move(choiceFor); }
    /// For a game without a clock; see pauseBeforeMove(). With zero it never waits, on a clock either.
    void setPause(Milliseconds pause) { pause_ = pause; }

signals:
    /// Comes just before moved().
    void offeredDraw();
    void moved(shashki::Move move);
    void resigned();

private:
    struct Decision {
        Move move;
        /// Nothing where the move took no search, or nobody is to be told.
        std::optional<Outlook> outlook;
        /// On a clock.
        std::optional<Milliseconds> time;
    };

    void wait(const Line& line, const Decision& decision);
    bool isObvious(const Line& line, Move move) const;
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
    std::function<OpeningChoice(Side)> openings_;
    /// Nothing unless it faces a person.
    std::optional<Manners> manners_;
    std::optional<Decision> found_;
    EngineWorker worker_;
};

} // namespace shashki
