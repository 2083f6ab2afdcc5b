#include "books/catalogue.h"

#include "books/book_words.h"
#include "widgets/language.h"

#include <QCollator>

namespace shashki {
namespace {

/// Several times a real table. A list of any length would hold up the window.
constexpr std::size_t mostListedBallots = 3000;

bool hasEachWord(const QString& search, std::initializer_list<Bilingual> texts) {
    return std::ranges::all_of(search.split(' ', Qt::SkipEmptyParts), [&](const QString& word) {
        return std::ranges::any_of(texts, [&](const Bilingual& text) { return text.contains(word); });
    });
}

} // namespace

Catalogue openingCatalogue(const BookIndex& index, const QString& search, Notation notation) {
    Catalogue rows;
    for (int place = 0; place < std::ssize(index.openings()); ++place) {
        const auto& [name, line] = index.openings()[place];
        const Bilingual moves{lineSummary(line, Notation::Full), lineSummary(line, Notation::Short)};
        if (hasEachWord(search, {name, moves}))
            rows.push_back({.title = name.text(), .detail = lineSummary(line, notation), .id = place});
    }
    std::ranges::stable_sort(rows, QCollator(), &ChoiceList::Choice::title);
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
        const bool isRussianOnly = ballot && ballot->isBrazilian == false;
        rows.push_back(
            {.title = ballots.title(place, isRussianOnly ? Tr::tr("not in Brazilian events") : name),
             .detail =
                 ballot ? lineSummary(ballot->line, notation) : describe(ballots.table()[place - 1].error()),
             .badge = score ? verdictText(*score, ballot->line.position().toMove()) : QString(),
             .isFaulty = !ballot,
             .id = place});
    }
    return rows;
}

} // namespace shashki
