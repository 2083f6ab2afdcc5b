#include "exercises/exercise.h"

#include "game/exchange.h"
#include "rules/fen.h"
#include "rules/move_generator.h"
#include "rules/move_text.h"

#include <QCryptographicHash>

namespace shashki {

namespace {

constexpr int shortestOpeningPlies = 12;
/// Further on, the line of a quick search is not to be trusted.
constexpr std::size_t mistakeLinePlies = 7;

QString exerciseId(ExerciseKind kind, const Line& line, Side side) {
    std::string text = std::to_string(static_cast<int>(kind)) + (side == Side::White ? " w " : " b ");
    text += toFen(line.start());
    if (line.variant() != Variant::Russian)
        text += wordOf(line.variant());
    for (const std::string& move : moveTexts(line.start(), line.moves()))
        text += ' ' + move;
    const QByteArray hash =
        QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha1);
    return QString::fromLatin1(hash.first(8).toHex());
}

} // namespace

Exercise exerciseOf(ExerciseKind kind, const Line& solution, Side side) {
    return {.id = exerciseId(kind, solution, side), .kind = kind, .side = side, .solution = solution};
}

Exercise exerciseOf(const Puzzle& puzzle) {
    return {.id = puzzle.id,
            .kind = ExerciseKind::Puzzle,
            .side = puzzle.solution.start().toMove(),
            .goal = Goal::Win,
            .solution = puzzle.solution,
            .level = puzzle.level,
            .themes = puzzle.themes};
}

Exercise exerciseOf(const Lesson& lesson) {
    return {.id = "lesson:" + lesson.id,
            .kind = ExerciseKind::Ending,
            .side = lesson.side,
            .goal = lesson.goal,
            .solution = lesson.line,
            .group = lesson.theme,
            .title = lesson.name,
            .note = lesson.idea};
}

Exercise openingExercise(const Line& line, const Bilingual& name, Side side, const BookSet& books) {
    Exercise exercise = exerciseOf(ExerciseKind::Opening, line, side);
    exercise.title = name;
    if (const OpeningIdea* idea = books.ideaOf(books.openingOf(line)))
        exercise.note = idea->text;
    Line& drilled = exercise.solution;
    for (std::vector<BookMove> moves = books.moves(drilled.position());
         !moves.empty() && (drilled.plies() < shortestOpeningPlies || mustCapture(drilled.position()));
         moves = books.moves(drilled.position()))
        drilled.push(moves.front().move);
    exercise.freePlies = std::max(0, shortestOpeningPlies - drilled.plies());
    return exercise;
}

Exercise exerciseOf(const Line& game, const ReviewedMove& error) {
    // The id leaves out the better line, which differs from one review to the next.
    Exercise exercise = exerciseOf(ExerciseKind::Mistake, Line(game.positionAt(error.ply - 1)), error.mover);
    exercise.solution.append(toEndOfExchange(error.best.moves, mistakeLinePlies));
    exercise.played = error.move;
    return exercise;
}

std::vector<Exercise> mistakeExercises(const Line& game, const Review& review, Side side,
                                       const QString& title) {
    std::vector<Exercise> exercises;
    for (const ReviewedMove& error : review.moves) {
        if (error.mover != side || !error.mattered() || error.judgement == Judgement::Inaccuracy)
            continue;
        exercises.push_back(exerciseOf(game, error));
        exercises.back().title = verbatim(title);
    }
    return exercises;
}

} // namespace shashki
