#include "pdn/game_date.h"

#include <QDate>
#include <QLocale>
#include <QRegularExpression>

#include <array>
#include <vector>

namespace shashki {
namespace {

constexpr int lastTwoDigitYear = 2040;

int monthNamed(const QString& word) {
    constexpr auto stems = std::to_array<QStringView>(
        {u"jan", u"feb", u"mar", u"apr", u"may", u"jun", u"jul", u"aug", u"sep", u"oct", u"nov", u"dec",
         u"янв", u"фев", u"мар", u"апр", u"ма",  u"июн", u"июл", u"авг", u"сен", u"окт", u"ноя", u"дек"});
    const auto* found = std::ranges::find_if(
        stems, [&](QStringView stem) { return word.startsWith(stem, Qt::CaseInsensitive); });
    return found == stems.end() ? 0 : static_cast<int>(found - stems.begin()) % 12 + 1;
}

struct DateParts {
    /// 0 for question marks.
    std::vector<int> numbers;
    int namedMonth = 0;
};

DateParts partsOf(const QString& text) {
    static const QRegularExpression part(QStringLiteral(R"(\d\d?:\d\d(?::\d\d)?|\d+|\?+|\p{L}+)"));
    DateParts parts;
    for (auto matches = part.globalMatch(text.left(100)); matches.hasNext();) {
        const QString word = matches.next().captured();
        const int number = word.toInt();
        if (word.front().isLetter())
            parts.namedMonth = parts.namedMonth == 0 ? monthNamed(word) : parts.namedMonth;
        else if (word.size() == 8 && number > 0)
            parts.numbers.insert(parts.numbers.end(), {number / 10000, number / 100 % 100, number % 100});
        else if (!word.contains(':'))
            parts.numbers.push_back(number);
    }
    return parts;
}

/// Drops the parts that cannot be true.
GameDate plausibleDate(int year, int month, int day) {
    if (year < 100)
        year += year + 2000 > lastTwoDigitYear ? 1900 : 2000;
    if (year < 1000 || year > 9999)
        return {};
    if (month > 12 && day >= 1 && day <= 12)
        std::swap(month, day);
    if (month < 1 || month > 12)
        return {year};
    return {year, month, QDate::isValid(year, month, day) ? day : 0};
}

} // namespace

GameDate GameDate::parse(const QString& text) {
    const DateParts parts = partsOf(text);
    const std::vector<int>& numbers = parts.numbers;
    const auto at = [&](std::ptrdiff_t index) {
        return index >= 0 && index < std::ssize(numbers) ? numbers[index] : 0;
    };
    std::ptrdiff_t year =
        std::ranges::find_if(numbers, [](int number) { return number > 31; }) - numbers.begin();
    if (year == std::ssize(numbers)) {
        // Only a whole date can have a year that is small enough to be a day.
        year = parts.namedMonth == 0 ? 2 : 1;
        if (at(year) == 0 || text.contains('?'))
            return {};
    }
    if (parts.namedMonth != 0)
        return plausibleDate(at(year), parts.namedMonth, at(year == 0 ? 1 : year - 1));
    return year == 0 ? plausibleDate(at(0), at(1), at(2))
                     : plausibleDate(at(year), at(year - 1), at(year - 2));
}

QString GameDate::tagValue() const {
    const auto field = [](int number, int width) {
        return number == 0 ? QString(width, '?') : QString::number(number).rightJustified(width, '0');
    };
    return field(year, 4) + '.' + field(month, 2) + '.' + field(day, 2);
}

QString GameDate::text() const {
    if (month == 0)
        return isKnown() ? QString::number(year) : QString();
    if (day == 0)
        return QLocale().standaloneMonthName(month, QLocale::ShortFormat) + ' ' + QString::number(year);
    // Games span more than a century, so a year needs all of its digits.
    static const QRegularExpression anyYear("y+");
    return QLocale().toString(QDate(year, month, day),
                              QLocale().dateFormat(QLocale::ShortFormat).replace(anyYear, "yyyy"));
}

} // namespace shashki
