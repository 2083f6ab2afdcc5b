#pragma once

// Judges a learner's moves, and answers them. Each `line` begins where the exercise does.

#include "coach/explanation.h"
#include "exercises/exercise.h"

namespace shashki {

struct ExerciseVerdict {
    enum class Kind : std::uint8_t {
        Right,
        /// A good move, but the exercise asks for another. It is taken back and not held against anyone.
        AlsoGood,
        /// A sound move that a repertoire does not have. It is taken back too, but the line was not known.
        Unprepared,
        Wrong,
    };

    Kind kind = Kind::Right;
    /// Of the position after the move, for the opponent; nothing where nobody had to look.
    std::optional<Score> score;
    /// The best play after a wrong move.
    std::vector<Move> refutation;
    /// Set if that play has a cause that the move allows.
    std::optional<Explanation> why;
};

/// How many moves `line` shares with the beginning of the solution.
int pliesOnSolution(const Exercise& exercise, const Line& line);
/// The solution's next move, unless `line` has left it or reached its end.
std::optional<Move> solutionMove(const Exercise& exercise, const Line& line);

/// The verdict on a legal `move` at the end of `line`, if it takes neither a search nor the tables.
std::optional<ExerciseVerdict> knownVerdict(const Exercise& exercise, const Line& line, Move move,
                                            const BookSet& books);
/// The verdict on any other move. It means nothing if `stop` was requested.
ExerciseVerdict searchVerdict(Engine& engine, const Exercise& exercise, const Line& line, Move move,
                              const ReviewOptions& effort, const std::stop_token& stop = {});

/// The move of the solution, or past its end that of the opening book.
std::optional<Move> knownMove(const Exercise& exercise, const Line& line, const BookSet& books);
/// The choice of the tables or the engine, for either side. There must be a legal move.
Move searchMove(Engine& engine, const Exercise& exercise, const Line& line, const ReviewOptions& effort,
                const std::stop_token& stop = {});

/// An ending is held once the learner has made this many moves, if no rule has drawn it before.
inline constexpr int movesToHold = 15;

struct ExerciseStanding {
    enum class Kind : std::uint8_t { Open, Reached, Missed };

    Kind kind = Kind::Open;
    /// The rule that ended an ending, if one did.
    EndReason reason = EndReason::None;
};

/// Whether the learner has reached the goal, where every move of `line` was right.
ExerciseStanding standingOf(const Exercise& exercise, const Line& line, const Tables* tables);

} // namespace shashki
