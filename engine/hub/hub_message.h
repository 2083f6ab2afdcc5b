#pragma once

// One line of the Hub protocol: `command name=value name="a value" flag`.

#include "platform/line_reader.h"
#include "platform/numbers.h"

#include <optional>
#include <string>
#include <vector>

namespace shashki {

struct HubArgument {
    std::string name;
    /// Empty for a flag.
    std::string value;

    bool operator==(const HubArgument&) const = default;
};

struct HubMessage {
    /// Empty for a blank line.
    std::string command;
    std::vector<HubArgument> arguments;

    /// Of the last argument with that name.
    std::optional<std::string_view> value(std::string_view name) const;
    bool has(std::string_view name) const { return value(name).has_value(); }

    bool operator==(const HubMessage&) const = default;
};

/// Any text can be read: a quote that is not closed ends with the line.
HubMessage parseHubLine(std::string_view line);
std::vector<HubArgument> parseHubArguments(std::string_view text);

/// The protocol has no escapes, so in a value a quote becomes an apostrophe, and a control
/// character a space.
std::string toHubLine(const HubMessage& message);

/// With a point, whatever the locale.
std::string hubDecimal(double number, int decimals);

} // namespace shashki
