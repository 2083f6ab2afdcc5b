#pragma once

// The options of one command, each tied to the variable that takes its value. They are plain
// records, so that only command_line.cpp has to include the parser.

#include "cli/command_error.h"

#include <QStringList>

#include <deque>
#include <functional>
#include <optional>
#include <type_traits>

namespace shashki {

struct ValueStore {
    /// False if the text is no such value. A flag gets an empty one.
    std::function<bool(const QString&)> store;
    /// What it takes: "a whole number from 1 to 10".
    QString expected;
};

struct Option {
    /// "--depth". A name without dashes, such as "FILE", is an argument given by its place.
    QString name;
    /// "N". Empty for a flag and for an argument given by its place.
    QString valueName;
    QString help;
    ValueStore value;
    /// For --help; empty if there is nothing to show.
    QString defaultValue;
    bool required = false;
    bool repeats = false;

    /// Stores `text`, or ends the command.
    void take(const QString& text) const;
};

/// Both ends are allowed.
template <typename Number>
struct Bounds {
    Number least;
    Number most;
};

inline constexpr Bounds<std::uint64_t> seedBounds{0, UINT64_MAX};

/// Reads a number within `bounds`, or nothing.
template <typename Number>
std::optional<Number> numberWithin(const QString& text, Bounds<Number> bounds) {
    bool read = false;
    const auto within = [&](auto value) {
        return read && value >= bounds.least && value <= bounds.most
                   ? std::optional(static_cast<Number>(value))
                   : std::nullopt;
    };
    if constexpr (std::is_floating_point_v<Number>)
        return within(text.toDouble(&read));
    else if constexpr (std::is_signed_v<Number>)
        return within(text.toLongLong(&read));
    else
        return within(text.toULongLong(&read));
}

/// Keeps what `parse` makes of the text, unless that is nothing.
template <typename Target, typename Parse>
ValueStore storeParsed(Target& target, Parse parse, const QString& expected) {
    const auto store = [&target, parse](const QString& text) {
        const auto value = parse(text);
        if (value)
            target = *value;
        return value.has_value();
    };
    return {store, expected};
}

/// A target's value at the time of the call is its default; a std::optional target has none.
/// Set `required` on the result where the option must be given.
class Options {
public:
    Option& add(Option option) { return all_.emplace_back(std::move(option)); }

    Option& flag(const QString& name, bool& target, const QString& help);
    Option& text(const QString& name, const QString& valueName, QString& target, const QString& help);
    Option& text(const QString& name, const QString& valueName, std::optional<QString>& target,
                 const QString& help);
    /// May be given any number of times.
    Option& texts(const QString& name, const QString& valueName, QStringList& target, const QString& help);

    template <typename Number>
    Option& number(const QString& name, const QString& valueName, Number& target,
                   Bounds<std::type_identity_t<Number>> bounds, const QString& help) {
        return add({name, valueName, help, storeNumber(target, bounds), QString::number(target)});
    }

    template <typename Number>
    Option& number(const QString& name, const QString& valueName, std::optional<Number>& target,
                   Bounds<std::type_identity_t<Number>> bounds, const QString& help) {
        return add({name, valueName, help, storeNumber(target, bounds)});
    }

    /// One of a few words, each standing for a value.
    template <typename Value>
    Option& choice(const QString& name, Value& target,
                   const std::vector<std::pair<QString, std::type_identity_t<Value>>>& choices,
                   const QString& help) {
        QStringList words;
        QString current;
        for (const auto& [word, value] : choices) {
            words << word;
            current = value == target ? word : current;
        }
        const auto parse = [choices, words](const QString& word) {
            return words.contains(word) ? std::optional(choices[words.indexOf(word)].second) : std::nullopt;
        };
        return add(
            {name, words.join('|'), help, storeParsed(target, parse, "one of " + words.join(", ")), current});
    }

    const std::deque<Option>& all() const { return all_; }

private:
    template <typename Target, typename Number>
    static auto storeNumber(Target& target, Bounds<Number> bounds) {
        const QString kind = std::is_integral_v<Number> ? "a whole number" : "a number";
        const auto parse = [bounds](const QString& text) { return numberWithin(text, bounds); };
        return storeParsed(target, parse,
                           kind + QString(" from %1 to %2").arg(bounds.least).arg(bounds.most));
    }

    std::deque<Option> all_;
};

} // namespace shashki
