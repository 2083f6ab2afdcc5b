#pragma once

#include "background/engine_worker.h"
#include "coach/review.h"

namespace shashki {

/// Takes a player back to each error of a reviewed game, to look for a better move. Any move that the
/// review would not have blamed is a solution. It needs no window and leaves the game as it is.
class RetrySession : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Looking, Checking, Missed, Solved, Revealed, Finished };

    explicit RetrySession(std::shared_ptr<const Tables> tables);

    /// Returns false, and does nothing, if `side` made no error.
    bool begin(const Line& game, const Review& review, Side side, const ReviewOptions& options);
    void end() { worker_.cancel(); }

    /// `move` is legal in before().
    void attempt(Move move);
    void reveal();
    void next();

    State state() const { return state_; }
    bool takesMoves() const { return state_ == State::Looking || state_ == State::Missed; }
    bool isAnswered() const { return state_ == State::Solved || state_ == State::Revealed; }
    /// The error in hand; the last one once the session is finished.
    const ReviewedMove& error() const { return errors_[index_]; }
    Line before() const { return game_.truncated(error().ply - 1); }
    /// The move last tried or revealed. Its judgement is known unless it is still being checked.
    const ReviewedMove& answer() const { return answer_; }

    /// From 1.
    int number() const { return static_cast<int>(index_) + 1; }
    int total() const { return static_cast<int>(errors_.size()); }
    int solved() const { return solved_; }

signals:
    void changed();

private:
    ReviewedMove bestAnswer() const;
    void judge(const ReviewedMove& answer);
    void enter(State state);

    Line game_;
    std::vector<ReviewedMove> errors_;
    ReviewOptions options_;
    std::size_t index_ = 0;
    int solved_ = 0;
    State state_ = State::Finished;
    ReviewedMove answer_{};
    EngineWorker worker_;
};

} // namespace shashki
