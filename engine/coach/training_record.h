#pragma once

#include "coach/exercise.h"
#include "coach/repetition.h"

#include <map>

namespace shashki {

/// All that one person has done in training.
struct TrainingRecord {
    static constexpr std::size_t recentPuzzleCount = 20;

    /// The level, with a fraction, at which about seven new puzzles in ten are solved.
    double skill = easiestPuzzleLevel;
    /// By the id of each exercise that was tried: whether it has ever been solved.
    std::map<QString, bool> tried;
    /// Whether each of the last new puzzles was solved, the latest last.
    std::vector<bool> recentPuzzles;
    /// Those that have to come back, the oldest first. Each is kept whole, so it outlives the file or book it
    /// came from.
    std::vector<Exercise> repeated;
    /// Of each of `repeated`, by its id.
    std::map<QString, Repetition> repetitions;
    /// The files last opened; they may be empty.
    QString exercisesPath;
    QString repertoirePath;

    void note(const Exercise& exercise, TryResult result, QDate today);
    /// Makes it due today, unless it is being repeated already.
    void addForRepetition(const Exercise& exercise, QDate today);
    void stopRepeating(const QString& id);

    bool hasSolved(const QString& id) const;
    /// Null unless the exercise is among `repeated`.
    const Repetition* repetitionOf(const QString& id) const;
    /// Those that have waited longest first.
    std::vector<Exercise> due(QDate today) const;
    int puzzleLevel() const;

    /// Up to `count` different puzzles in a random order: untried ones as near to `level` as there are,
    /// and then the others.
    std::vector<Exercise> pickPuzzles(std::span<const Puzzle> puzzles, int level, std::size_t count,
                                      Random& random) const;

    bool operator==(const TrainingRecord&) const = default;
};

} // namespace shashki
