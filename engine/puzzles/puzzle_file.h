#pragma once

// Sets of puzzles as JSON. docs/puzzles.md has the format.

#include "platform/expected.h"
#include "puzzles/puzzle.h"

#include <QJsonArray>
#include <QJsonObject>

namespace shashki {

QJsonObject toJson(const Puzzle& puzzle);

QJsonArray themesToJson(std::span<const PuzzleTheme> themes);
/// Passes over the words that are no theme.
std::vector<PuzzleTheme> themesFromJson(const QJsonArray& words);

struct PuzzleError {
    enum class Reason : std::uint8_t {
        CannotRead,
        TooLarge,
        NotPuzzles,
        BadPosition,
        BadSolution,
        BadLevel,
        BadTheme,
        NoId
    };

    Reason reason;
    /// Counts from 1; 0 for the file as a whole.
    int puzzle = 0;
    /// What the system or the rules said, or the word at fault.
    QString detail;
};

/// In English: only the command line meets it.
QString describe(const PuzzleError& error);

Expected<std::vector<Puzzle>, PuzzleError> readPuzzles(const QString& path);
/// The easiest first, one a line.
QByteArray puzzlesJson(std::vector<Puzzle> puzzles);

} // namespace shashki
