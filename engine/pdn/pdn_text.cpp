#include "pdn/pdn_text.h"

#include <algorithm>
#include <charconv>

namespace shashki {
namespace {

constexpr std::string_view inkLetters = "GRBY";
constexpr std::string_view squaresCommand = "[%csl ";
constexpr std::string_view arrowsCommand = "[%cal ";

bool isControl(char character) {
    return static_cast<unsigned char>(character) < ' ';
}

bool isBlank(char character) {
    return character == ' ' || isControl(character);
}

std::string reference(char character) {
    return "&#" + std::to_string(character) + ';';
}

/// Moves one character of `text`, or the one that a reference stands for, to `plain`.
void takeCharacter(std::string_view& text, std::string& plain) {
    if (text.starts_with("&#")) {
        const std::string_view digits = text.substr(2, 4);
        unsigned code = 0;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), code);
        const auto length = static_cast<std::size_t>(end - digits.data());
        if (error == std::errc() && code < 0x80 && digits.substr(length).starts_with(';')) {
            plain += static_cast<char>(code);
            text.remove_prefix(length + 3);
            return;
        }
    }
    plain += text.front();
    text.remove_prefix(1);
}

/// Whether the character at `index` would end the comment, be trimmed, or be read as something else.
bool needsEscapeInComment(std::string_view text, std::size_t index) {
    const std::string_view rest = text.substr(index);
    switch (rest.front()) {
    case '{':
    case '}': return true;
    case '&': return rest.starts_with("&#");
    case '[':
        return rest.starts_with(squaresCommand) || rest.starts_with(arrowsCommand) ||
               rest.starts_with(leadCommand);
    case ' ':
    case '\t':
    case '\n': return index == 0 || rest.size() == 1;
    default: return isControl(rest.front());
    }
}

std::string drawingCommand(std::span<const Drawing> drawings, bool arrows) {
    std::string command;
    for (const Drawing& drawing : drawings) {
        if (drawing.isArrow() != arrows)
            continue;
        const std::string_view name = arrows ? arrowsCommand : squaresCommand;
        command += command.empty() ? name : ",";
        command += inkLetters[static_cast<std::size_t>(drawing.ink)];
        command += nameOf(drawing.from) + (arrows ? nameOf(drawing.to) : "");
    }
    return command.empty() ? command : command + ']';
}

/// `Gc3` or `Rc3d4`.
std::optional<Drawing> readDrawing(std::string_view item) {
    const std::size_t ink = inkLetters.find(item[0]);
    const std::optional<Square> from = squareAt(item[1] - 'a', item[2] - '1');
    const std::optional<Square> to = squareAt(item[item.size() - 2] - 'a', item.back() - '1');
    if (ink == std::string_view::npos || !from || !to)
        return std::nullopt;
    return Drawing{*from, *to, static_cast<Ink>(ink)};
}

/// Takes a drawing command off the front of `text`. One that cannot be drawn is left as words.
bool takeDrawings(std::string_view& text, std::vector<Drawing>& drawings) {
    const bool arrows = text.starts_with(arrowsCommand);
    if (!arrows && !text.starts_with(squaresCommand))
        return false;
    const std::size_t width = arrows ? 5 : 3;
    std::vector<Drawing> found;
    for (std::string_view rest = text.substr(arrowsCommand.size()); rest.size() > width;) {
        const std::optional<Drawing> drawing = readDrawing(rest.substr(0, width));
        const char separator = rest[width];
        if (!drawing || (separator != ',' && separator != ']'))
            break;
        found.push_back(*drawing);
        rest.remove_prefix(width + 1);
        if (separator == ']') {
            drawings.insert(drawings.end(), found.begin(), found.end());
            text = rest;
            return true;
        }
    }
    return false;
}

} // namespace

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string escapeTagValue(std::string_view text) {
    std::string written;
    for (; !text.empty(); text.remove_prefix(1)) {
        if (text.front() == '"' || text.front() == '\\')
            written += '\\';
        if (isControl(text.front()) || text.starts_with("&#"))
            written += reference(text.front());
        else
            written += text.front();
    }
    return written;
}

std::string unescapeTagValue(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        if (text.starts_with("\\\"") || text.starts_with("\\\\"))
            text.remove_prefix(1);
        takeCharacter(text, plain);
    }
    return plain;
}

std::string escapeComment(std::string_view text, std::span<const Drawing> drawings) {
    std::string written = drawingCommand(drawings, false) + drawingCommand(drawings, true);
    if (!written.empty() && !text.empty())
        written += ' ';
    bool lineBegins = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        // Many programs take any line that begins with a bracket for the start of the next game.
        if (needsEscapeInComment(text, i) || (lineBegins && text[i] == '['))
            written += reference(text[i]);
        else
            written += text[i];
        lineBegins = text[i] == '\n' || (lineBegins && isBlank(text[i]));
    }
    return written;
}

void readComment(std::string_view written, std::string& text, std::vector<Drawing>& drawings) {
    std::string words;
    while (!written.empty()) {
        if (takeDrawings(written, drawings))
            continue;
        words += written.front();
        written.remove_prefix(1);
    }
    std::string_view rest = trimmed(words);
    if (!text.empty() && !rest.empty())
        text += ' ';
    while (!rest.empty())
        takeCharacter(rest, text);
}

} // namespace shashki
