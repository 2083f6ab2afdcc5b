#pragma once

#include "background/engine_worker.h"
#include "exercises/exercise_judge.h"
#include "place/app_context.h"
#include "place/line_cursor.h"
#include "progress/repetition.h"

namespace shashki {

/// The tables that a lesson waits for. Larger ones are not asked of a learner, and the engine stands in for
/// them.
inline int tablePiecesFor(const Position& position) {
    return std::min(position.pieceCount(), wholeTablePieces);
}

/// Takes a learner through one exercise: judges each move, plays the replies, and gives hints. It
/// needs no window.
class ExerciseSession : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        NeedsTables,
        /// The line is played to the learner, before it is asked for or as an example.
        Showing,
        Asking,
        Checking,
        /// The opponent's move is coming, or a good move that was not asked for is about to go back.
        Waiting,
        /// A wrong move stands on the board with its refutation.
        Refuted,
        /// No move was wrong, but a rule has drawn an ending that was to be won.
        Missed,
        Solved,
        /// The learner has asked for the solution.
        Shown,
    };
    /// Each tells more than the one before.
    enum class Hint : std::uint8_t { None, Theme, Piece, Move };

    /// The learner's last move.
    struct Attempt {
        Position before;
        Move move;
        ExerciseVerdict verdict;
    };

    explicit ExerciseSession(const AppContext& context);

    /// Between one move that plays itself and the next.
    void setPause(Milliseconds pause) {
        pause_ = pause;
        cursor_.setPace(pause);
    }
    void setEffort(ReviewOptions effort) { effort_ = std::move(effort); }

    /// For one that is shown to a class, whose result is nobody's.
    void setCounted(bool isCounted) { isCounted_ = isCounted; }
    bool isCounted() const { return isCounted_; }

    void begin(Exercise exercise);
    /// Plays the solution first. restart() then asks for it.
    void present(Exercise exercise);
    /// `move` is legal in the position that is shown.
    void attempt(Move move);
    void giveHint();
    void showSolution();
    /// Takes a refuted move back.
    void tryAgain();
    void restart();
    /// Stops the replies and the searches, without counting the run.
    void abandon() { enter(State::Shown); }
    /// From an earlier position or a refuted move, back to where a move is asked for.
    void resume();
    /// The endgame tables have changed.
    void reconsider();

    const Exercise& exercise() const { return exercise_; }
    State state() const { return state_; }
    bool isOver() const { return state_ >= State::Missed; }
    bool takesMoves() const { return state_ == State::Asking && !cursor_.comingMove(); }
    const Line& line() const { return cursor_.line(); }
    LineCursor& cursor() { return cursor_; }
    const LineCursor& cursor() const { return cursor_; }
    const std::optional<Attempt>& lastAttempt() const { return attempt_; }
    EndReason endReason() const { return endReason_; }

    /// For the move that is being looked for.
    Hint hint() const { return hint_; }
    /// Set from Hint::Piece on.
    Move hintedMove() const { return hintedMove_; }
    bool showsThemes() const { return themesHinted_ || isOver(); }
    /// How this run will count, as far as it has gone.
    TryResult result() const { return result_; }

signals:
    void changed();
    /// Once a run: at its first failure, so that walking away does not hide it, or else at its end.
    void concluded(shashki::TryResult result);
    /// After concluded(), for each move that is refuted. `move` has its number.
    void wentWrong(const QString& move);
    /// A hint has been given in a run that has not been concluded, and may never be.
    void hinted();
    /// A run that was concluded as a failure has been brought to its end.
    void solvedAfterFailure();

private:
    void startRun();
    void proceed();
    void reply();
    void accept(const Attempt& attempt);
    void findMove(std::optional<Move> known, const std::function<void(Move)>& use);
    void hintAtMove(Hint hint);
    void afterPause(std::function<void()> step);
    void fail(TryResult how = TryResult::Failed);
    void enter(State state);

    const AppContext& context_;
    Milliseconds pause_{650};
    ReviewOptions effort_{.moveTime = Milliseconds(600)};

    Exercise exercise_;
    State state_ = State::Shown;
    LineCursor cursor_{pause_};
    /// The length of line() when the learner was last asked for a move.
    int askedPly_ = 0;
    std::optional<Attempt> attempt_;
    EndReason endReason_ = EndReason::None;
    Hint hint_ = Hint::None;
    Move hintedMove_{};
    bool themesHinted_ = false;
    bool isCounted_ = true;
    TryResult result_ = TryResult::Solved;

    /// For the reply, which comes wherever the cursor is.
    QTimer timer_;
    std::function<void()> nextStep_;
    EngineWorker worker_;
};

} // namespace shashki
