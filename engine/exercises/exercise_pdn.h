#pragma once

// Exercises and opening repertoires in PDN. docs/club.md and docs/preparing.md have the conventions.

#include "exercises/exercise.h"
#include "pdn/tag_values.h"
#include "printed/pdn_reader.h"

namespace shashki {

/// The rest of a file is left unread.
inline constexpr int maxExercisesInFile = 5000;
/// A game with a longer line gives no exercise.
inline constexpr int maxExercisePlies = 500;

/// A game of a file that gave no exercise.
struct SkippedGame {
    enum class Reason : std::uint8_t { Unreadable, NoSolution, NoPosition, TooLong };

    Reason reason;
    /// From 1.
    int number;
    std::optional<PdnError> error;
};

struct ExerciseFile {
    std::vector<Exercise> exercises;
    int skipped = 0;
    std::optional<SkippedGame> firstSkipped;
    /// There was more than maxExercisesInFile.
    bool isCutShort = false;
};

/// What was left out of `file` and why, in translated, plain text; empty if nothing was.
QString describeOmissions(const ExerciseFile& file);

/// Each game is a position, and its main line the solution. The encoding is detected unless it is given.
Expected<ExerciseFile, PdnFileError> readExercises(const QString& path, std::optional<Encoding> encoding = {},
                                                   const std::stop_token& stop = {});

/// Each line of each game, to the end of every variation, as a drill for `side`, unless it has a move there
/// that is marked `?` or `??`.
ExerciseFile repertoireLines(std::span<const GameRecord> games, Side side);
/// The same for both sides and the lines of one game that pass through a move.
ExerciseFile repertoireLines(const GameRecord& game, NodeId through);

/// The event, or else the opening, or else the players.
Bilingual titleOfGame(const Tags& tags);

/// Words before a variation's first move name it, if they are no longer.
inline constexpr int longestLineName = 40;

/// Whether it is a move of `side` that is marked `?` or `??`; and whether one leads to `end`.
bool isMarkedError(const GameTree& tree, NodeId node, Side side);
bool hasMarkedError(const GameTree& tree, NodeId end, Side side);

/// A position with its solution, as readExercises() takes it.
Exercise composedExercise(const GameRecord& game);
/// The game that readExercises() reads as `exercise`. Whatever else `game` has stays, and so do its comments
/// and variations as far as they are legal from the exercise's position.
GameRecord recordOf(const Exercise& exercise, GameRecord game = {});
/// The first moves of the variations, and of the lines with notes, that recordOf() cannot keep.
std::vector<NodeId> annotatedLinesLost(const Exercise& exercise, const GameTree& old);

/// Whether it names its solver, as each game that recordOf() gives does.
bool isHomework(const GameRecord& game);

} // namespace shashki
