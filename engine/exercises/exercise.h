#pragma once

// One task for a learner, whatever it was made from. docs/training.md has the kinds.

#include "book/book_set.h"
#include "coach/review.h"
#include "puzzles/puzzle.h"

#include <map>

namespace shashki {

/// Decides how a move that leaves the solution is judged; see exercise_judge.h.
enum class ExerciseKind : std::uint8_t {
    FirstStep,
    Puzzle,
    Opening,
    Ending,
    /// From a reviewed game of the learner's.
    Mistake,
    /// From a file of exercises.
    Composed,
    /// Shown at the beginning of a lesson, and never set.
    Example,
    /// Of the strategy course: the one move that begins the right plan.
    Plan,
    /// The same position is played on against the engine, until material is won.
    PlayOut,
};

/// A move that is known to be good, other than the solution's.
struct Alternative {
    /// How many moves of the solution come before it.
    int ply;
    Move move;

    bool operator==(const Alternative&) const = default;
};

struct Exercise {
    /// Progress is kept under it.
    QString id;
    ExerciseKind kind = ExerciseKind::Composed;
    /// The learner's, who need not be the first to move.
    Side side = Side::White;
    /// Nothing asks only for the best play.
    std::optional<Goal> goal;
    Line solution{Position::start()};
    std::vector<Alternative> alternatives;

    /// Exercises of one group stand together in a list.
    Bilingual group;
    Bilingual title;
    /// To be read before solving.
    Bilingual note;

    /// Of an example of the strategy course: what to see in it.
    Bilingual point;
    /// The men that its idea is about, at the start.
    SquareSet marked;

    /// Of a puzzle.
    int level = 0;
    std::vector<PuzzleTheme> themes;
    /// The lesson of the tactics course in which it stands.
    std::optional<PuzzleTheme> lesson;
    /// Of a mistake: the move of the game.
    std::optional<Move> played;
    /// Of an opening: for how long the drill goes on after the solution, with any sound moves.
    int freePlies = 0;
    /// Of an opening: it comes from a repertoire, whose moves have to be remembered.
    bool isPrepared = false;
    /// What its source says after so many plies of the solution.
    std::map<int, QString> comments;

    /// Whether there is a move for the learner to find.
    bool isPlayable() const {
        return solution.plies() + freePlies > (solution.start().toMove() == side ? 0 : 1);
    }
    bool operator==(const Exercise&) const = default;
};

/// Text that is the same in every language, as all that users write is.
inline Bilingual verbatim(const QString& text) {
    return {text, text};
}

/// An exercise with an id that depends on these three alone, so it outlasts any change to its file.
Exercise exerciseOf(ExerciseKind kind, const Line& solution, Side side);
Exercise exerciseOf(const Puzzle& puzzle);
Exercise exerciseOf(const Lesson& lesson);

/// A line of fewer than twelve plies goes on with the book's best moves, and past the book with free ones.
Exercise openingExercise(const Line& line, const Bilingual& name, Side side, const BookSet& books);

/// Asks for a better move than `error`, which is from a review of `game`.
Exercise exerciseOf(const Line& game, const ReviewedMove& error);
/// One for each mistake and blunder of `side`. `review` is of `game`.
std::vector<Exercise> mistakeExercises(const Line& game, const Review& review, Side side,
                                       const QString& title);

} // namespace shashki
