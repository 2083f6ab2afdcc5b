#include "solving/task_words.h"

#include "coach/tactic.h"
#include "exercises/tactics_course.h"
#include "solving/first_steps.h"
#include "widgets/long_text.h"
#include "wording/line_text.h"
#include "wording/wording.h"

#include <QCoreApplication>

namespace shashki {

namespace {

QString themeNames(const Exercise& exercise) {
    // The last are the most telling.
    constexpr std::size_t mostNamed = 3;
    QStringList names;
    for (const PuzzleTheme theme :
         std::span(exercise.themes).last(std::min(mostNamed, exercise.themes.size())))
        names.prepend(themeName(theme));
    return names.join(QStringLiteral(" · "));
}

class TaskWords {
    Q_DECLARE_TR_FUNCTIONS(TaskWords)

public:
    TaskWords(const ExerciseSession& session, Notation notation)
        : session_(session), exercise_(session.exercise()), notation_(notation) {}

    TaskStatus status() const {
        if (exercise_.kind == ExerciseKind::FirstStep) {
            const FirstStepWords step = firstStepWords(exercise_);
            return {step.title, {}, step.rule, feedback()};
        }
        TaskStatus status{taskSentence(exercise_), exercise_.title.text(), exercise_.note.text(), feedback()};
        if (status.detail.isEmpty())
            status.detail = exercise_.group.text();
        if (exercise_.kind == ExerciseKind::Puzzle) {
            status.detail = tr("Difficulty %1").arg(exercise_.level);
            if (session_.showsThemes())
                status.detail += QStringLiteral(" · ") + themeNames(exercise_);
        }
        if (exercise_.lesson) {
            status.detail = themeName(*exercise_.lesson);
            status.note = lessonIdea(*exercise_.lesson);
        }
        if (session_.state() == State::Showing && !status.detail.isEmpty())
            status.heading = exercise_.kind == ExerciseKind::Example
                                 ? std::exchange(status.detail, tr("An example"))
                                 : tr("Watch the line first");
        if (exercise_.isPrepared)
            status.note = comments();
        if (exercise_.played)
            status.note =
                tr("In the game you played %1.").arg(text(exercise_.solution.start(), *exercise_.played));
        return status;
    }

private:
    using State = ExerciseSession::State;

    QString text(const Position& position, Move move) const { return moveLabel(position, move, notation_); }

    Feedback feedback() const {
        switch (session_.state()) {
        case State::NeedsTables:
            return {tr("This lesson needs the endgame tables of %1 pieces, which are not built yet.")
                        .arg(std::max(basicTablePieces, tablePiecesFor(session_.line().position())))};
        case State::Showing:
            return {exercise_.kind == ExerciseKind::Example
                        ? point()
                        : tr("The arrow keys step through it. Then play it from memory.")};
        case State::Checking: return {tr("Checking…")};
        case State::Waiting: return session_.lastAttempt() ? onGoodMove() : Feedback();
        case State::Asking: return whileAsking();
        case State::Refuted: return {onWrongMove(), Tone::Bad};
        case State::Missed:
            return {tr("The win took too long.") + ' ' +
                        describeEnd(session_.endReason(), session_.line().position()),
                    Tone::Bad};
        case State::Solved: return {onSuccess(), Tone::Good};
        case State::Shown: break;
        }
        return {(point() + ' ' + tr("This is the solution. The arrow keys step through it.")).trimmed()};
    }

    /// What the solution wins, if it is a tactic.
    QString point() const {
        if (!exercise_.point.isEmpty())
            return exercise_.point.text();
        const Line& solution = exercise_.solution;
        const bool isTactics =
            exercise_.kind != ExerciseKind::Opening && exercise_.kind != ExerciseKind::Ending &&
            exercise_.kind != ExerciseKind::FirstStep && solution.start().toMove() == exercise_.side;
        // A mistake may stand in the middle of an exchange, where to take is no gain.
        if (exercise_.played && exercise_.played->isCapture())
            return {};
        const std::optional<Cause> tactic =
            isTactics ? tacticIn(solution.start(), solution.moves()) : std::nullopt;
        return tactic ? describeChance(*tactic, notation_) : QString();
    }

    /// What the repertoire says of the last two moves, or of the line before its first.
    QString comments() const {
        const int ply = std::min(session_.cursor().ply(), pliesOnSolution(exercise_, session_.line()));
        QStringList texts{ply < 2 ? exercise_.note.text() : QString()};
        for (auto each = exercise_.comments.lower_bound(std::max(1, ply - 1));
             each != exercise_.comments.upper_bound(ply) && ply > 0; ++each)
            texts << numberedMoves(exercise_.solution.truncated(each->first), notation_, each->first - 1) +
                         ": " + each->second;
        return joinNonEmpty(texts, "\n");
    }

    bool isPastTheLine() const {
        return exercise_.freePlies > 0 && session_.line().plies() >= exercise_.solution.plies();
    }

    Feedback whileAsking() const {
        if (!session_.takesMoves())
            return {tr("This is an earlier position. Press End to go on.")};
        if (!session_.lastAttempt() && session_.hint() != ExerciseSession::Hint::None)
            return {hint()};
        if (exercise_.kind == ExerciseKind::FirstStep)
            return {firstStepWords(exercise_).task};

        Feedback feedback = session_.lastAttempt() ? onGoodMove() : Feedback();
        const Line& line = session_.line();
        const bool wentBack = session_.lastAttempt() && session_.lastAttempt()->before == line.position();
        if (line.plies() > 0 && !wentBack) {
            const QString reply = text(line.positionAt(line.plies() - 1), line.moves().back());
            feedback.text +=
                ' ' +
                (exercise_.side == Side::White ? tr("Black played %1.") : tr("White played %1.")).arg(reply);
        }
        const QString prompt = isPastTheLine() ? tr("Go on with any sound move.") : tr("Your move.");
        feedback.text = (feedback.text + ' ' + prompt).trimmed();
        return feedback;
    }

    QString hint() const {
        const Move move = session_.hintedMove();
        switch (session_.hint()) {
        case ExerciseSession::Hint::Theme:
            return (tr("Hint: %1.")
                        .arg(exercise_.lesson ? themeName(*exercise_.lesson) : themeNames(exercise_)) +
                    ' ' + point())
                .trimmed();
        case ExerciseSession::Hint::Piece:
            return tr("Hint: move the piece on %1.").arg(QString::fromStdString(nameOf(move.from())));
        default: return tr("Hint: play %1.").arg(text(session_.line().position(), move));
        }
    }

    Feedback onGoodMove() const {
        const auto& [before, move, verdict] = *session_.lastAttempt();
        if (verdict.kind == ExerciseVerdict::Kind::Unprepared)
            return {tr("%1 is a sound move, but not the one that you prepared.").arg(text(before, move))};
        QString sentence;
        if (verdict.kind == ExerciseVerdict::Kind::AlsoGood) {
            sentence = exercise_.kind == ExerciseKind::Opening
                           ? tr("%1 is a sound move too, but this line goes another way.")
                           : tr("%1 is good too, but the solution goes another way.");
        } else if (exercise_.kind != ExerciseKind::Ending) {
            sentence = isPastTheLine() ? tr("%1 is a sound move.") : tr("%1 is right.");
        } else if (verdict.score->isLoss()) {
            sentence = tr("%1 keeps the win: %n more move(s) with the best play.", nullptr,
                          movesToWin(verdict.score->plies()));
        } else {
            sentence =
                *verdict.score < -Score::maxEstimate() ? tr("%1 keeps the win.") : tr("%1 holds the draw.");
        }
        return {sentence.arg(text(before, move)), Tone::Good};
    }

    QString wrongMoveSentence(Move move) const {
        const std::optional<Score> score = session_.lastAttempt()->verdict.score;
        if (exercise_.kind == ExerciseKind::Ending && score && *score == Score::draw())
            return tr("%1 lets the win go: now it is a draw.");
        if (score && *score > Score::maxEstimate())
            return tr("%1 loses.");
        if (move == exercise_.played)
            return tr("%1 is the mistake of the game.");
        if (exercise_.kind == ExerciseKind::Opening)
            return tr("%1 is a weak move here.");
        if (exercise_.goal == Goal::Win && score && *score > -betterScore)
            return tr("%1 misses the win.");
        return exercise_.goal ? tr("%1 is not the solution.") : tr("%1 is not good enough.");
    }

    QString onWrongMove() const {
        if (exercise_.kind == ExerciseKind::FirstStep)
            return tr("That move is allowed, but the task is another.") + ' ' +
                   firstStepWords(exercise_).task;
        const auto& [before, move, verdict] = *session_.lastAttempt();
        QString sentence = wrongMoveSentence(move).arg(text(before, move));
        if (verdict.why)
            return sentence + ' ' + describeCause(*verdict.why, notation_);
        if (verdict.refutation.empty())
            return sentence;
        const Position after = before.after(move);
        const QString answer = text(after, verdict.refutation.front());
        const Score score = verdict.score.value_or(Score::draw());
        if (exercise_.kind != ExerciseKind::Ending && abs(score) < betterScore)
            return sentence + ' ' + tr("After %1 the game is level.").arg(answer);
        if (exercise_.kind != ExerciseKind::Ending && !score.isDecisive())
            return sentence + ' ' +
                   (score > Score::draw() ? tr("After %1 you stand worse.")
                                          : tr("After %1 you stand better, but there was more."))
                       .arg(answer);
        return sentence + ' ' +
               (after.toMove() == Side::White ? tr("White answers %1.") : tr("Black answers %1."))
                   .arg(answer);
    }

    QString achievement() const {
        if (exercise_.kind == ExerciseKind::Opening)
            return tr("You have played the line to its end.");
        if (exercise_.kind == ExerciseKind::Mistake && session_.lastAttempt()) {
            const ExerciseSession::Attempt& attempt = *session_.lastAttempt();
            const bool isBest = attempt.move == exercise_.solution.moves().front();
            return (isBest ? tr("Solved: %1 is the best move.") : tr("Solved: %1 is a good move."))
                .arg(text(attempt.before, attempt.move));
        }
        if (exercise_.kind == ExerciseKind::Plan)
            return tr("That is the plan. The arrow keys show how it goes on.");
        if (exercise_.kind == ExerciseKind::PlayOut)
            return tr("Well done: your advantage has brought you material.");
        if (exercise_.kind != ExerciseKind::Ending)
            return tr("Solved!");
        if (session_.endReason() == EndReason::None)
            return tr("You have held the draw for %1 moves.").arg(movesToHold);
        return tr("Well done!") + ' ' + describeEnd(session_.endReason(), session_.line().position());
    }

    QString onSuccess() const {
        if (exercise_.kind == ExerciseKind::FirstStep)
            return firstStepWords(exercise_).success;
        if (isFailure(session_.result()) && session_.isCounted())
            return achievement() + ' ' + tr("You will get it again, to solve it without a slip.");
        return achievement();
    }

    const ExerciseSession& session_;
    const Exercise& exercise_;
    Notation notation_;
};

} // namespace

QString taskSentence(const Exercise& exercise) {
    const bool white = exercise.side == Side::White;
    if (exercise.kind == ExerciseKind::Opening)
        return white ? TaskWords::tr("Play the line as White") : TaskWords::tr("Play the line as Black");
    if (exercise.kind == ExerciseKind::Plan)
        return white ? TaskWords::tr("Find White's plan") : TaskWords::tr("Find Black's plan");
    if (exercise.kind == ExerciseKind::PlayOut)
        return TaskWords::tr("Play it out, until you win material");
    if (!exercise.goal)
        return white ? TaskWords::tr("Find White's best move") : TaskWords::tr("Find Black's best move");
    const bool begins = exercise.solution.start().toMove() == exercise.side;
    if (*exercise.goal == Goal::Win && begins)
        return white ? TaskWords::tr("White to move and win") : TaskWords::tr("Black to move and win");
    if (*exercise.goal == Goal::Win)
        return white ? TaskWords::tr("Black moves, White wins") : TaskWords::tr("White moves, Black wins");
    if (begins)
        return white ? TaskWords::tr("White to move and draw") : TaskWords::tr("Black to move and draw");
    return white ? TaskWords::tr("Black moves, White draws") : TaskWords::tr("White moves, Black draws");
}

QString listedTitle(const Exercise& exercise, int index) {
    if (!exercise.title.isEmpty())
        return exercise.title.text();
    return (exercise.kind == ExerciseKind::Opening ? TaskWords::tr("Line %1") : TaskWords::tr("Exercise %1"))
        .arg(index + 1);
}

QString lessonTitle(const Exercise& exercise) {
    if (exercise.kind == ExerciseKind::FirstStep)
        return firstStepWords(exercise).title;
    return exercise.lesson ? themeName(*exercise.lesson) : exercise.group.text();
}

TaskStatus taskStatus(const ExerciseSession& session, Notation notation) {
    return TaskWords(session, notation).status();
}

} // namespace shashki
