#include "hub/hub_message.h"

#include <algorithm>
#include <array>

namespace shashki {
namespace {

bool separatesWords(char character) {
    return static_cast<unsigned char>(character) <= ' ';
}

template <typename Predicate>
std::string_view takeWhile(std::string_view& text, Predicate belongs) {
    const std::string_view taken(text.begin(), std::ranges::find_if_not(text, belongs));
    text.remove_prefix(taken.size());
    return taken;
}

bool takeMark(std::string_view& text, char mark) {
    const bool found = text.starts_with(mark);
    text.remove_prefix(found ? 1 : 0);
    return found;
}

std::string_view takeValue(std::string_view& text) {
    takeWhile(text, separatesWords);
    if (!takeMark(text, '"'))
        return takeWhile(text, [](char character) { return !separatesWords(character); });
    const std::string_view quoted = takeWhile(text, [](char character) { return character != '"'; });
    takeMark(text, '"');
    return quoted;
}

std::string writtenValue(std::string value) {
    std::ranges::replace(value, '"', '\'');
    std::ranges::replace_if(value, separatesWords, ' ');
    return value.find_first_of(" =") == std::string::npos ? value : '"' + value + '"';
}

} // namespace

std::optional<std::string_view> HubMessage::value(std::string_view name) const {
    const auto found = std::ranges::find(arguments.rbegin(), arguments.rend(), name, &HubArgument::name);
    if (found == arguments.rend())
        return std::nullopt;
    return found->value;
}

HubMessage parseHubLine(std::string_view line) {
    takeWhile(line, separatesWords);
    const std::string_view command =
        takeWhile(line, [](char character) { return !separatesWords(character); });
    return {std::string(command), parseHubArguments(line)};
}

std::vector<HubArgument> parseHubArguments(std::string_view text) {
    std::vector<HubArgument> arguments;
    for (takeWhile(text, separatesWords); !text.empty(); takeWhile(text, separatesWords)) {
        const std::string_view name =
            takeWhile(text, [](char character) { return !separatesWords(character) && character != '='; });
        takeWhile(text, separatesWords);
        const std::string_view value = takeMark(text, '=') ? takeValue(text) : std::string_view();
        if (!name.empty())
            arguments.push_back({std::string(name), std::string(value)});
    }
    return arguments;
}

std::string toHubLine(const HubMessage& message) {
    std::string line = message.command;
    for (const HubArgument& argument : message.arguments) {
        line += ' ' + argument.name;
        if (!argument.value.empty())
            line += '=' + writtenValue(argument.value);
    }
    return line;
}

std::string hubDecimal(double number, int decimals) {
    std::array<char, 64> digits{};
    const auto [end, error] = std::to_chars(digits.data(), digits.data() + digits.size(), number,
                                            std::chars_format::fixed, decimals);
    return error == std::errc() ? std::string(digits.data(), end) : "0";
}

} // namespace shashki
