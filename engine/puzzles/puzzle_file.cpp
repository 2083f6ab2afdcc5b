#include "puzzles/puzzle_file.h"

#include "storage/whole_file.h"
#include "wording/line_text.h"
#include "wording/wording.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace shashki {
namespace {

constexpr int puzzlesVersion = 1;
constexpr qint64 maxPuzzlesBytes = qint64{256} << 20;

Expected<Puzzle, PuzzleError> puzzleFromJson(const QJsonObject& json, int number) {
    using enum PuzzleError::Reason;
    const auto start = parseFen(json[u"fen"].toString().toStdString());
    if (!start)
        return PuzzleError{BadPosition, number, describe(start.error())};
    const auto solution = parseLine(*start, json[u"solution"].toVariant().toStringList().join(' '));
    if (!solution)
        return PuzzleError{BadSolution, number, describe(solution.error())};
    if (solution->plies() % 2 == 0)
        return PuzzleError{BadSolution, number};

    Puzzle puzzle{json[u"id"].toString(), *solution, json[u"level"].toInt()};
    if (puzzle.level < easiestPuzzleLevel || puzzle.level > hardestPuzzleLevel)
        return PuzzleError{BadLevel, number};
    for (const QString& word : json[u"themes"].toVariant().toStringList()) {
        const std::optional<PuzzleTheme> theme = themeFromWord(word);
        if (!theme)
            return PuzzleError{BadTheme, number, word};
        puzzle.themes.push_back(*theme);
    }
    if (puzzle.id.isEmpty() || puzzle.themes.empty())
        return PuzzleError{NoId, number};
    return puzzle;
}

} // namespace

QJsonObject toJson(const Puzzle& puzzle) {
    const Line& line = puzzle.solution;
    return {{"id", puzzle.id},
            {"fen", fenString(line.start())},
            {"solution", movesToJson(line.start(), line.moves())},
            {"level", puzzle.level},
            {"themes", themesToJson(puzzle.themes)}};
}

QJsonArray themesToJson(std::span<const PuzzleTheme> themes) {
    QJsonArray words;
    for (const PuzzleTheme theme : themes)
        words << themeWord(theme);
    return words;
}

std::vector<PuzzleTheme> themesFromJson(const QJsonArray& words) {
    std::vector<PuzzleTheme> themes;
    for (const auto& word : words)
        if (const std::optional<PuzzleTheme> theme = themeFromWord(word.toString()))
            themes.push_back(*theme);
    return themes;
}

QString describe(const PuzzleError& error) {
    using enum PuzzleError::Reason;
    const QString place = QString("Puzzle %1: ").arg(error.puzzle);
    switch (error.reason) {
    case CannotRead: return error.detail;
    case TooLarge: return "The file is larger than the limit of 256 MiB.";
    case NotPuzzles: return "This is not a file of puzzles in version 1.";
    case BadLevel: return place + "The level must be from 1 to 5.";
    case BadTheme: return place + "There is no theme \"" + error.detail + "\".";
    case NoId: return place + "It needs an id and a theme.";
    default: break;
    }
    return place +
           (error.detail.isEmpty() ? "The solution must end with a move of the solver." : error.detail);
}

Expected<std::vector<Puzzle>, PuzzleError> readPuzzles(const QString& path) {
    using enum PuzzleError::Reason;
    const auto bytes = readWholeFile(path, maxPuzzlesBytes);
    if (!bytes)
        return PuzzleError{bytes.error().isTooLarge ? TooLarge : CannotRead, 0, bytes.error().cause};
    const QJsonObject json = QJsonDocument::fromJson(*bytes).object();
    if (json[u"format"] != "shashki-puzzles" || json[u"version"] != puzzlesVersion ||
        !json[u"puzzles"].isArray())
        return PuzzleError{NotPuzzles};

    std::vector<Puzzle> puzzles;
    for (const auto& entry : json[u"puzzles"].toArray()) {
        auto puzzle = puzzleFromJson(entry.toObject(), static_cast<int>(puzzles.size()) + 1);
        if (!puzzle)
            return puzzle.error();
        puzzles.push_back(std::move(*puzzle));
    }
    return puzzles;
}

QByteArray puzzlesJson(std::vector<Puzzle> puzzles) {
    std::ranges::stable_sort(puzzles, {}, &Puzzle::level);
    QByteArrayList lines;
    for (const Puzzle& puzzle : puzzles)
        lines << QJsonDocument(toJson(puzzle)).toJson(QJsonDocument::Compact);
    return R"({"format":"shashki-puzzles","version":)" + QByteArray::number(puzzlesVersion) +
           ",\"puzzles\":[\n" + lines.join(",\n") + "\n]}\n";
}

} // namespace shashki
