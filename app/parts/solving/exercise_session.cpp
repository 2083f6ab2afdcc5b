#include "solving/exercise_session.h"

#include "wording/line_text.h"

namespace shashki {

ExerciseSession::ExerciseSession(const AppContext& context)
    : context_(context), worker_({.hashMegabytes = 16, .tables = context.tables}) {
    connect(&cursor_, &LineCursor::moved, this, &ExerciseSession::changed);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, [this] { std::exchange(nextStep_, nullptr)(); });
}

void ExerciseSession::begin(Exercise exercise) {
    exercise_ = std::move(exercise);
    themesHinted_ = false;
    result_ = TryResult::Solved;
    startRun();
}

void ExerciseSession::present(Exercise exercise) {
    exercise_ = std::move(exercise);
    themesHinted_ = false;
    result_ = TryResult::Solved;
    cursor_.setPace(exercise_.kind == ExerciseKind::Example ? 3 * pause_ : pause_);
    cursor_.setLine(exercise_.solution, 0);
    attempt_.reset();
    hint_ = Hint::None;
    enter(State::Showing);
    cursor_.playFrom(cursor_.ply());
}

void ExerciseSession::restart() {
    // Hints of a run that has not been counted yet are not forgotten.
    if (isOver() || isFailure(result_))
        result_ = TryResult::Solved;
    startRun();
}

void ExerciseSession::startRun() {
    cursor_.setPace(pause_);
    cursor_.showEndOf(Line(exercise_.solution.start()));
    askedPly_ = 0;
    attempt_.reset();
    hint_ = Hint::None;
    proceed();
}

void ExerciseSession::reconsider() {
    if (state_ == State::NeedsTables)
        proceed();
}

void ExerciseSession::proceed() {
    const ExerciseStanding standing = standingOf(exercise_, line(), context_.tables.get());
    endReason_ = standing.reason;
    if (standing.kind == ExerciseStanding::Kind::Missed) {
        fail();
        enter(State::Missed);
    } else if (standing.kind == ExerciseStanding::Kind::Reached) {
        // A line that was played with a slip is not known.
        if (!isFailure(result_))
            emit concluded(result_);
        else if (exercise_.kind != ExerciseKind::Opening)
            emit solvedAfterFailure();
        // What follows the one move that a mistake asks for is there to step through.
        if (solutionMove(exercise_, line()))
            cursor_.setLine(exercise_.solution, cursor_.ply());
        enter(State::Solved);
    } else if (exercise_.kind == ExerciseKind::Ending &&
               tablePiecesFor(line().position()) > context_.tables->pieces(line().variant())) {
        enter(State::NeedsTables);
    } else if (line().position().toMove() == exercise_.side) {
        askedPly_ = line().plies();
        enter(State::Asking);
    } else {
        enter(State::Waiting);
        afterPause([this] { reply(); });
    }
}

void ExerciseSession::reply() {
    // The defence of a lost ending always comes from the tables, so that it is the longest.
    const bool defends = exercise_.kind == ExerciseKind::Ending && exercise_.goal == Goal::Win;
    findMove(defends ? std::nullopt : knownMove(exercise_, line(), context_.shelf.books()),
             [this](Move move) {
                 cursor_.append(move);
                 proceed();
             });
}

void ExerciseSession::findMove(std::optional<Move> known, const std::function<void(Move)>& use) {
    if (known) {
        use(*known);
        return;
    }
    worker_.search(
        [exercise = exercise_, line = line(), effort = effort_](const EngineTask& task) {
            return searchMove(task.engine, exercise, line, effort, task.stop);
        },
        use);
}

void ExerciseSession::attempt(Move move) {
    if (!takesMoves())
        return;
    const Line before = line();
    cursor_.append(move);
    if (const auto verdict = knownVerdict(exercise_, before, move, context_.shelf.books())) {
        accept({before.position(), move, *verdict});
        return;
    }
    enter(State::Checking);
    worker_.search(
        [exercise = exercise_, before, move, effort = effort_](const EngineTask& task) {
            return searchVerdict(task.engine, exercise, before, move, effort, task.stop);
        },
        [this, position = before.position(), move](const ExerciseVerdict& verdict) {
            accept({position, move, verdict});
        });
}

void ExerciseSession::accept(const Attempt& attempt) {
    attempt_ = attempt;
    switch (attempt.verdict.kind) {
    case ExerciseVerdict::Kind::Right:
        hint_ = Hint::None;
        proceed();
        break;
    case ExerciseVerdict::Kind::Unprepared: fail(); [[fallthrough]];
    case ExerciseVerdict::Kind::AlsoGood:
        enter(State::Waiting);
        afterPause([this] {
            cursor_.takeBack();
            proceed();
        });
        break;
    case ExerciseVerdict::Kind::Wrong: {
        fail();
        emit wentWrong(numberedMoves(line(), Notation::Full, line().plies() - 1).simplified());
        Line refuted = line();
        refuted.append(attempt.verdict.refutation);
        cursor_.setLine(refuted, line().plies());
        enter(State::Refuted);
        cursor_.playFrom(cursor_.ply());
        break;
    }
    }
}

void ExerciseSession::tryAgain() {
    if (state_ != State::Refuted)
        return;
    cursor_.showEndOf(line().truncated(askedPly_));
    attempt_.reset();
    proceed();
}

void ExerciseSession::giveHint() {
    tryAgain();
    if (state_ != State::Asking)
        return;
    cursor_.showEndOf(line());
    if (result_ == TryResult::Solved) {
        result_ = TryResult::Helped;
        emit hinted();
    }
    attempt_.reset();
    if (!exercise_.themes.empty() && line().plies() == 0 && !std::exchange(themesHinted_, true)) {
        hint_ = Hint::Theme;
        emit changed();
    } else if (hint_ >= Hint::Piece) {
        hint_ = Hint::Move;
        fail(TryResult::Looked);
        emit changed();
    } else {
        hintAtMove(Hint::Piece);
    }
}

void ExerciseSession::hintAtMove(Hint hint) {
    findMove(knownMove(exercise_, line(), context_.shelf.books()), [this, hint](Move move) {
        hintedMove_ = move;
        hint_ = hint;
        emit changed();
    });
}

void ExerciseSession::showSolution() {
    if (exercise_.freePlies > 0 && !isOver() && askedPly_ >= exercise_.solution.plies()) {
        // Past the end of an opening line there is only the next move to show.
        tryAgain();
        if (state_ == State::Asking) {
            fail(TryResult::Looked);
            attempt_.reset();
            cursor_.showEndOf(line());
            hintAtMove(Hint::Move);
        }
        return;
    }
    if (state_ != State::NeedsTables && !isOver())
        fail(TryResult::Looked);
    cursor_.setLine(exercise_.solution, isOver() ? 0 : pliesOnSolution(exercise_, line()));
    attempt_.reset();
    enter(State::Shown);
    cursor_.playFrom(cursor_.ply());
}

void ExerciseSession::resume() {
    if (state_ == State::Asking)
        cursor_.goTo(line().plies());
    else
        tryAgain();
}

void ExerciseSession::afterPause(std::function<void()> step) {
    nextStep_ = std::move(step);
    timer_.start(cursor_.pause());
}

void ExerciseSession::fail(TryResult how) {
    if (isFailure(result_))
        return;
    result_ = how;
    emit concluded(how);
}

void ExerciseSession::enter(State state) {
    worker_.cancel();
    timer_.stop();
    cursor_.stop();
    state_ = state;
    emit changed();
}

} // namespace shashki
