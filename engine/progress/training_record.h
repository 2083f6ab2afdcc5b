#pragma once

#include "exercises/exercise.h"
#include "progress/repetition.h"

#include <map>

namespace shashki {

/// How one kind of puzzle goes.
struct ThemeSkill {
    /// It may fall below the easiest level, or a beginner's themes would all look alike.
    static double bounded(double level) { return std::clamp(level, -1.0, hardestPuzzleLevel + 1.0); }

    /// As TrainingRecord::skill.
    double skill = easiestPuzzleLevel;
    int tries = 0;
    int solved = 0;

    /// The same for people: 1000 at the easiest level, and 250 more for each.
    int rating() const;
    bool operator==(const ThemeSkill&) const = default;
};

/// The tasks of "Today".
struct DailyCount {
    static constexpr int tasks = 10;

    QDate day;
    int done = 0;
    int solved = 0;
    /// The days in a row on which all were done, and the last of them.
    int streak = 0;
    QDate streakEnd;

    /// As it stands on another day, before that day's first task. A streak ends when a whole day is missed.
    DailyCount on(QDate today) const;
    void note(TryResult result, QDate today);
    bool isDone() const { return done >= tasks; }
    bool operator==(const DailyCount&) const = default;
};

struct PuzzleChoice {
    int level = easiestPuzzleLevel;
    std::optional<PuzzleTheme> theme;
};

/// The drills of a player's repertoire.
using PreparedLines = BySide<std::span<const Exercise>>;

/// All that one person has done in training.
struct TrainingRecord {
    static constexpr std::size_t recentPuzzleCount = 20;

    /// The level, with a fraction, at which about seven new puzzles in ten are solved.
    double skill = easiestPuzzleLevel;
    /// By the id of each exercise that was tried: whether it has ever been solved.
    std::map<QString, bool> tried;
    /// How the first try went, for each exercise from a file.
    std::map<QString, TryResult> firstTries;
    /// Those that were tried in each of these before it was solved, as "2. g1-h2", each once.
    std::map<QString, QStringList> wrongMoves;
    /// The ids of those in which a hint was taken and the try is still open.
    QStringList hinted;
    std::map<PuzzleTheme, ThemeSkill> themes;
    DailyCount daily;
    /// The tasks solved in each week, by its Monday.
    std::map<QDate, int> weeks;
    /// The learner has said so.
    bool knowsRules = false;
    /// Whether each of the last new puzzles was solved, the latest last.
    std::vector<bool> recentPuzzles;
    /// Those that have to come back, the oldest first. Each is kept whole, so it outlives the file or book it
    /// came from.
    std::vector<Exercise> repeated;
    /// Of each of `repeated`, by its id.
    std::map<QString, Repetition> repetitions;
    /// Of the repertoire's lines that have been tried, by their ids. The lines themselves are in its files.
    std::map<QString, Repetition> lineRepetitions;
    /// The files last opened; they may be empty. A repertoire's is forgotten once its lines have been copied.
    QString exercisesPath;
    QString repertoirePath;
    /// Those that were opened before them, for a backup to take along.
    QStringList earlierPaths;
    /// Tells this person's results from a namesake's. Random, and empty until some are first handed in.
    QString pupilId;

    void note(const Exercise& exercise, TryResult result, QDate today);
    /// The next result of the exercise, whenever it comes, is no better than "with a hint".
    void noteHint(const QString& id);
    void noteWrongMove(const QString& id, const QString& move);
    /// Its answer was read outside a try. That stands as the first try, unless there has been one.
    void noteAnswerSeen(const QString& id);
    /// Makes it due today, unless it is being repeated already.
    void addForRepetition(const Exercise& exercise, QDate today);
    /// The same for a line of the repertoire.
    void scheduleLine(const QString& id, QDate today);
    void stopRepeating(const QString& id);

    int solvedInWeekOf(QDate day) const;
    bool hasSolved(const QString& id) const;
    /// Null unless the exercise is being repeated.
    const Repetition* repetitionOf(const QString& id) const;
    /// Those that have waited longest first. Of the `lines` that have never been tried, the latest few are
    /// due.
    std::vector<Exercise> due(QDate today, const PreparedLines& lines = {}) const;
    /// For puzzles of one theme, or of any.
    int puzzleLevel(std::optional<PuzzleTheme> theme = {}) const;
    /// The one with the lowest rating among those that have been failed and tried a few times.
    std::optional<PuzzleTheme> weakestTheme() const;

    /// Up to `count` different puzzles of the theme in a random order: untried ones as near to the level as
    /// there are, and then the others.
    std::vector<Exercise> pickPuzzles(std::span<const Puzzle> puzzles, PuzzleChoice choice, std::size_t count,
                                      Random& random) const;

    bool operator==(const TrainingRecord&) const = default;
};

} // namespace shashki
