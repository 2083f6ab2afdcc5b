#include "puzzles/puzzle.h"

#include "puzzles/puzzle_file.h"

#include <QCoreApplication>

namespace shashki {
namespace {

struct ThemeWords {
    const char* word;
    const char* name;
};

constexpr std::array<ThemeWords, puzzleThemeCount> themeWords{{
    {"shot", QT_TRANSLATE_NOOP("PuzzleTheme", "Winning material")},
    {"breakthrough", QT_TRANSLATE_NOOP("PuzzleTheme", "Breakthrough to a king")},
    {"turkish-strike", QT_TRANSLATE_NOOP("PuzzleTheme", "Turkish strike")},
    {"crowning-in-capture", QT_TRANSLATE_NOOP("PuzzleTheme", "Crowning in mid-capture")},
    {"king-trap", QT_TRANSLATE_NOOP("PuzzleTheme", "Trapping a king")},
    {"blocking", QT_TRANSLATE_NOOP("PuzzleTheme", "Blocking")},
    {"quiet-first-move", QT_TRANSLATE_NOOP("PuzzleTheme", "Quiet first move")},
}};

} // namespace

QString themeWord(PuzzleTheme theme) {
    return themeWords[static_cast<std::size_t>(theme)].word;
}

std::optional<PuzzleTheme> themeFromWord(const QString& word) {
    for (int index = 0; index < puzzleThemeCount; ++index)
        if (themeWord(static_cast<PuzzleTheme>(index)) == word)
            return static_cast<PuzzleTheme>(index);
    return std::nullopt;
}

QString themeName(PuzzleTheme theme) {
    return QCoreApplication::translate("PuzzleTheme", themeWords[static_cast<std::size_t>(theme)].name);
}

const std::vector<Puzzle>& shippedPuzzles() {
    static const std::vector<Puzzle> puzzles = [] {
        auto read = readPuzzles(":/books/puzzles.json");
        // A test reads them before they ship, so an empty set is never met.
        return read ? std::move(*read) : std::vector<Puzzle>();
    }();
    return puzzles;
}

} // namespace shashki
