#include "books/catalogue.h"

#include "books/book_words.h"
#include "widgets/language.h"
#include "widgets/long_text.h"
#include "wording/line_text.h"

#include <QCollator>
#include <QRegularExpression>

namespace shashki {
namespace {

/// Several times a real table. A list of any length would hold up the window.
constexpr std::size_t mostListedBallots = 3000;

bool hasEachWord(const QString& search, std::initializer_list<Bilingual> texts) {
    return std::ranges::all_of(search.split(' ', Qt::SkipEmptyParts), [&](const QString& word) {
        return std::ranges::any_of(texts, [&](const Bilingual& text) { return text.contains(word); });
    });
}

/// The moves from the start that `search` spells, with or without their numbers.
std::optional<Line> typedLine(QString search) {
    static const QRegularExpression moveNumber(R"((^|\s)\d+[.…]+)");
    const auto line = parseLine(Position::start(), search.replace(moveNumber, " ").simplified());
    return line && line->plies() > 0 ? std::optional(*line) : std::nullopt;
}

/// Least for the opening that `typed` leads to soonest; then come those that it has passed, the last first.
std::optional<int> distanceBetween(const Line& typed, const Line& opening) {
    constexpr int behind = 1000;
    if (const std::optional<int> ply = plyReaching(opening, typed.position()))
        return opening.plies() - *ply;
    const std::optional<int> ply = plyReaching(typed, opening.position());
    return ply ? std::optional(behind + typed.plies() - *ply) : std::nullopt;
}

} // namespace

Catalogue openingCatalogue(const BookIndex& index, const QString& search, Notation notation) {
    const std::optional<Line> typed = typedLine(search);
    Catalogue rows;
    std::vector<int> distances;
    for (int place = 0; place < std::ssize(index.openings()); ++place) {
        const auto& [name, line] = index.openings()[place];
        const Bilingual moves{lineSummary(line, Notation::Full), lineSummary(line, Notation::Short)};
        const std::optional<int> distance = typed ? distanceBetween(*typed, line) : std::nullopt;
        distances.push_back(distance.value_or(std::numeric_limits<int>::max()));
        if (distance || hasEachWord(search, {name, moves}))
            rows.push_back({.title = name.text(), .detail = lineSummary(line, notation), .id = place});
    }
    std::ranges::stable_sort(rows, QCollator(), &ChoiceList::Choice::title);
    std::ranges::stable_sort(rows, {},
                             [&](const ChoiceList::Choice& row) { return distances[row.id.value_or(0)]; });
    return rows;
}

Catalogue lessonCatalogue(const BookIndex& index, const QString& search) {
    Catalogue rows;

    for (int place = 0; place < std::ssize(index.lessons()); ++place) {
        const Lesson& lesson = index.lessons()[place];
        if (hasEachWord(search, {lesson.name, lesson.theme}))
            rows.push_back({.group = lesson.theme.text(),
                            .title = lesson.name.text(),
                            .detail = goalText(lesson),
                            .id = place});
    }
    return rows;
}

Catalogue ballotCatalogue(const ChosenBallots& ballots, const BookSet& books, const QString& search,
                          Notation notation) {
    const QString wanted = search.toUpper().replace(' ', '-');
    const bool isNumber = !search.isEmpty() && search.front().isDigit();
    Catalogue rows;
    for (int place = 1; place <= std::ssize(ballots.table()); ++place) {
        const Ballot* ballot = ballots.ballot(place);
        const QString name = ballot ? ballot->name : QString();
        const QString number = ballots.number(place);
        const bool hasNumber =
            number == wanted || number.startsWith(wanted.endsWith('-') ? wanted : wanted + '-');
        const Bilingual words{name, {}};
        if (isNumber ? !hasNumber : !hasEachWord(search, {words}))
            continue;
        if (rows.size() == mostListedBallots) {
            rows.push_back({.title = Tr::tr("Search to find the rest"), .isFaulty = true});
            break;
        }
        const std::optional<Score> score = ballot ? books.score(ballot->line.position()) : std::nullopt;
        rows.push_back({.title = joinNonEmpty({ballotTitle(std::nullopt, number), name}, ": "),
                        .detail = ballot ? lineSummary(ballot->line, notation)
                                         : describe(ballots.table()[place - 1].error()),
                        .badge = score ? verdictText(*score, ballot->line.position().toMove()) : QString(),
                        .isFaulty = !ballot,
                        .id = place});
    }
    return rows;
}

} // namespace shashki
