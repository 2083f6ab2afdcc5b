#pragma once

#include <QString>

#include <compare>
#include <tuple>

namespace shashki {

/// A date of which any part may be unknown, and is then 0.
struct GameDate {
    int year = 0;
    int month = 0;
    int day = 0;

    /// Reads `1983.12.07`, `7.12.1983`, `1950.`, `1983.??.??`, `7 декабря 1983 г.`, `Dec 7, 1983` and
    /// the like. With the year last the day comes first, unless that gives no month.
    static GameDate parse(const QString& text);

    bool isKnown() const { return year != 0; }
    /// The last day that it can stand for, to compare with.
    GameDate latest() const { return {year, month == 0 ? 12 : month, day == 0 ? 31 : day}; }

    /// `1983.12.??`, as a Date tag has it.
    QString tagValue() const;
    /// As the user's locale writes it, with only what is known.
    QString text() const;

    bool operator==(const GameDate&) const = default;
    std::strong_ordering operator<=>(const GameDate& other) const {
        return std::tie(year, month, day) <=> std::tie(other.year, other.month, other.day);
    }
};

} // namespace shashki
