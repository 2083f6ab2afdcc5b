#pragma once

// The options of one command, each tied to the variable that takes its value. They are plain
// records, so that only main.cpp has to include the parser.

#include "cli/command_error.h"
#include "platform/numbers.h"

#include <QStringList>

#include <deque>
#include <functional>
#include <optional>
#include <type_traits>

namespace shashki {

struct Option {
    /// "--depth". A name without dashes, such as "FILE", is an argument given by its place.
    QString name;
    /// "N". Empty for a flag and for an argument given by its place.
    QString valueName;
    QString help;
    /// Stores a value, or ends the command. A flag gets an empty one.
    std::function<void(const QString&)> take;
    /// For --help; empty if there is nothing to show.
    QString defaultValue;
    bool required = false;
    bool repeats = false;

    bool isFlag() const { return name.startsWith('-') && valueName.isEmpty(); }
};

/// Both ends are allowed.
template <typename Number>
struct Bounds {
    Number least;
    Number most;
};

/// Reads a number within `bounds`, or nothing.
template <typename Number>
std::optional<Number> numberWithin(const QString& text, Bounds<Number> bounds) {
    const QString plain = text.trimmed();
    return parseNumber(plain.mid(plain.startsWith('+') ? 1 : 0).toStdString(), bounds.least, bounds.most);
}

/// A target's value at the time of the call is its default; a std::optional target has none.
/// Set `required` on the result where the option must be given.
class Options {
public:
    Option& flag(const QString& name, bool& target, const QString& help) {
        return add({name, {}, help, [&target](const QString& /*text*/) { target = true; }});
    }

    /// `target` is a QString, or an optional one.
    template <typename Text>
    Option& text(const QString& name, const QString& valueName, Text& target, const QString& help) {
        return add({name, valueName, help, [&target](const QString& given) { target = given; }});
    }

    /// May be given any number of times.
    Option& texts(const QString& name, const QString& valueName, QStringList& target, const QString& help) {
        const auto append = [&target](const QString& given) { target << given; };
        return add({.name = name, .valueName = valueName, .help = help, .take = append, .repeats = true});
    }

    /// Keeps what `parse` makes of the text. If that is nothing, the user is told what is `expected`.
    template <typename Target, typename Parse>
    Option& parsed(const QString& name, const QString& valueName, Target& target, Parse parse,
                   const QString& expected, const QString& help) {
        const auto store = [&target, parse, name, expected](const QString& given) {
            const auto value = parse(given);
            refuseIf(!value, QString("%1 takes %2, not \"%3\"").arg(name, expected, given));
            target = *value;
        };
        return add({name, valueName, help, store});
    }

    template <typename Number>
    Option& number(const QString& name, const QString& valueName, Number& target,
                   Bounds<std::type_identity_t<Number>> bounds, const QString& help) {
        Option& option = numberAs<Number>(name, valueName, target, bounds, help);
        option.defaultValue = QString::number(target);
        return option;
    }

    template <typename Number>
    Option& number(const QString& name, const QString& valueName, std::optional<Number>& target,
                   Bounds<std::type_identity_t<Number>> bounds, const QString& help) {
        return numberAs<Number>(name, valueName, target, bounds, help);
    }

    /// A number that stands for a `Value`, such as a Score or Milliseconds. No default is shown.
    template <typename Value, typename Target, typename Number = int>
    Option& numberAs(const QString& name, const QString& valueName, Target& target, Bounds<Number> bounds,
                     const QString& help) {
        const auto parse = [bounds](const QString& given) {
            const std::optional<Number> read = numberWithin(given, bounds);
            return read ? std::optional(Value(*read)) : std::nullopt;
        };
        const QString kind = std::is_integral_v<Number> ? "a whole number" : "a number";
        return parsed(name, valueName, target, parse,
                      kind + QString(" from %1 to %2").arg(bounds.least).arg(bounds.most), help);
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
        Option& option = parsed(name, words.join('|'), target, parse, "one of " + words.join(", "), help);
        option.defaultValue = current;
        return option;
    }

    const std::deque<Option>& all() const { return all_; }

private:
    Option& add(Option option) { return all_.emplace_back(std::move(option)); }

    std::deque<Option> all_;
};

} // namespace shashki
