#include "training/exercise_session.h"

namespace shashki {

ExerciseSession::ExerciseSession(const AppContext& context)
    : context_(context), worker_({.hashMegabytes = 16, .tables = context.tables}) {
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
    line_ = exercise_.solution;
    viewedPly_ = 0;
    attempt_.reset();
    hint_ = Hint::None;
    enter(State::Showing);
    playOn();
}

void ExerciseSession::restart() {
    // Hints of a run that has not been counted yet are not forgotten.
    if (isOver() || isFailure(result_))
        result_ = TryResult::Solved;
    startRun();
}

void ExerciseSession::startRun() {
    line_ = Line(exercise_.solution.start());
    viewedPly_ = 0;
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
    const ExerciseStanding standing = standingOf(exercise_, line_, context_.tables.get());
    endReason_ = standing.reason;
    if (standing.kind == ExerciseStanding::Kind::Missed) {
        fail();
        enter(State::Missed);
    } else if (standing.kind == ExerciseStanding::Kind::Reached) {
        if (isFailure(result_))
            emit solvedAfterFailure();
        else
            emit concluded(result_);
        // What follows the one move that a mistake asks for is there to step through.
        if (solutionMove(exercise_, line_))
            line_ = exercise_.solution;
        enter(State::Solved);
    } else if (exercise_.kind == ExerciseKind::Ending &&
               line_.position().pieceCount() > context_.tables->pieces(line_.variant())) {
        enter(State::NeedsTables);
    } else if (line_.position().toMove() == exercise_.side) {
        askedPly_ = line_.plies();
        enter(State::Asking);
    } else {
        enter(State::Waiting);
        afterPause([this] { reply(); });
    }
}

void ExerciseSession::reply() {
    // The defence of a lost ending always comes from the tables, so that it is the longest.
    const bool defends = exercise_.kind == ExerciseKind::Ending && exercise_.goal == Goal::Win;
    findMove(defends ? std::nullopt : knownMove(exercise_, line_, context_.shelf.books()), [this](Move move) {
        play(move);
        proceed();
    });
}

void ExerciseSession::findMove(std::optional<Move> known, const std::function<void(Move)>& use) {
    if (known) {
        use(*known);
        return;
    }
    worker_.search(
        [exercise = exercise_, line = line_, effort = effort_](const EngineTask& task) {
            return searchMove(task.engine, exercise, line, effort, task.stop);
        },
        use);
}

void ExerciseSession::attempt(Move move) {
    if (!takesMoves())
        return;
    const Line before = line_;
    play(move);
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
            line_.pop();
            viewedPly_ = line_.plies();
            proceed();
        });
        break;
    case ExerciseVerdict::Kind::Wrong:
        fail();
        viewedPly_ = line_.plies();
        for (const Move move : attempt.verdict.refutation)
            line_.push(move);
        enter(State::Refuted);
        playOn();
        break;
    }
}

void ExerciseSession::tryAgain() {
    if (state_ != State::Refuted)
        return;
    line_ = line_.truncated(askedPly_);
    viewedPly_ = askedPly_;
    attempt_.reset();
    proceed();
}

void ExerciseSession::giveHint() {
    tryAgain();
    if (state_ != State::Asking)
        return;
    viewedPly_ = line_.plies();
    if (result_ == TryResult::Solved) {
        result_ = TryResult::Helped;
        emit hinted();
    }
    attempt_.reset();
    if (!exercise_.themes.empty() && line_.plies() == 0 && !std::exchange(themesHinted_, true)) {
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
    findMove(knownMove(exercise_, line_, context_.shelf.books()), [this, hint](Move move) {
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
            viewedPly_ = line_.plies();
            hintAtMove(Hint::Move);
        }
        return;
    }
    if (state_ != State::NeedsTables && !isOver())
        fail(TryResult::Looked);
    viewedPly_ = isOver() ? 0 : pliesOnSolution(exercise_, line_);
    line_ = exercise_.solution;
    attempt_.reset();
    enter(State::Shown);
    playOn();
}

void ExerciseSession::view(int ply) {
    if (state_ != State::Waiting)
        timer_.stop();
    viewedPly_ = std::clamp(ply, 0, line_.plies());
    emit changed();
}

void ExerciseSession::play(Move move) {
    line_.push(move);
    viewedPly_ = line_.plies();
}

void ExerciseSession::playOn() {
    if (viewedPly_ == line_.plies())
        return;
    afterPause([this] {
        ++viewedPly_;
        emit changed();
        playOn();
    });
}

void ExerciseSession::afterPause(std::function<void()> step) {
    // A long capture is still being shown when a short move would be over.
    const int hops = viewedPly_ == 0 ? 0 : line_.moves()[viewedPly_ - 1].captured().count();
    nextStep_ = std::move(step);
    const int slowness = exercise_.kind == ExerciseKind::Example ? 3 : 1;
    timer_.start(pause_ * slowness + pause_ * hops / 4);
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
    state_ = state;
    emit changed();
}

} // namespace shashki
