#include "pdn/pdn_text.h"

#include "rules/typed_text.h"

#include <QStringDecoder>

#include <algorithm>
#include <charconv>

namespace shashki {
namespace {

constexpr std::string_view inkLetters = "GRBY";
constexpr std::string_view squaresCommand = "[%csl";
constexpr std::string_view arrowsCommand = "[%cal";
/// How the first release wrote the start of a command that it took for words.
constexpr std::string_view escapedCommand = "&#91;%";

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
    case '%': return index > 0 && text[index - 1] == '[';
    case ' ':
    case '\t':
    case '\n': return index == 0 || rest.size() == 1;
    default: return isControl(rest.front());
    }
}

std::string drawnSquare(Square square, bool numbered) {
    const int number = numberOf(square);
    return numbered ? (number < 10 ? "0" : "") + std::to_string(number) : nameOf(square);
}

std::string drawingCommand(const std::vector<Drawing>& drawings, bool arrows, bool numbered) {
    std::string command;
    for (const Drawing& drawing : drawings) {
        if (drawing.isArrow() != arrows)
            continue;
        command += command.empty() ? std::string(arrows ? arrowsCommand : squaresCommand) + ' ' : ",";
        command += inkLetters[static_cast<std::size_t>(drawing.ink)];
        command += drawnSquare(drawing.from, numbered) + (arrows ? drawnSquare(drawing.to, numbered) : "");
    }
    return command.empty() ? command : command + ']';
}

/// `c3` or `09`.
std::optional<Square> readDrawnSquare(std::string_view name, Numbering numbering) {
    int number = 0;
    if (std::from_chars(name.data(), name.data() + 2, number).ptr == name.data() + 2)
        return squareFromNumber(number, numbering);
    return squareAt(name[0] - 'a', name[1] - '1');
}

/// Empty unless `command` is a list of drawings, and all of them can be drawn.
std::vector<Drawing> readDrawings(std::string_view command, Numbering numbering) {
    const bool arrows = command.starts_with(arrowsCommand);
    if (!arrows && !command.starts_with(squaresCommand))
        return {};
    std::vector<Drawing> drawings;
    for (std::string_view rest = command.substr(arrowsCommand.size()); !rest.empty();) {
        const std::size_t end = rest.find_first_of(",]");
        const std::string_view item = trimmed(rest.substr(0, end));
        if (item.size() != (arrows ? 5 : 3))
            return {};
        const std::size_t ink = inkLetters.find(item[0]);
        const std::optional<Square> from = readDrawnSquare(item.substr(1), numbering);
        const std::optional<Square> to = readDrawnSquare(item.substr(item.size() - 2), numbering);
        if (ink == std::string_view::npos || !from || !to)
            return {};
        drawings.push_back({*from, *to, static_cast<Ink>(ink)});
        rest.remove_prefix(end + 1);
    }
    return drawings;
}

/// The commands of lidraughts, as opposed to words that a user typed to look like a command.
bool wasDamagedByEscaping(std::string_view command) {
    if (command.starts_with(squaresCommand) || command.starts_with(arrowsCommand))
        return command.find_first_not_of("GRBY0123456789, ]", arrowsCommand.size()) == std::string_view::npos;
    return std::ranges::any_of(std::array{"[%clk ", "[%clock ", "[%emt ", "[%eval "},
                               [&](const char* name) { return command.starts_with(name); });
}

/// Takes `[%name value]` off the front of `text`, if it is there.
std::optional<std::string> takeCommand(std::string_view& text) {
    const bool escaped = text.starts_with(escapedCommand);
    if ((!escaped && !text.starts_with("[%")) || text.starts_with(leadCommand))
        return std::nullopt;
    const std::size_t name = escaped ? escapedCommand.size() : 2;
    const std::size_t end = text.find_first_of(escaped ? "[]{}&" : "[]{}", name);
    if (end == std::string_view::npos || text[end] != ']' || (text[name] | 0x20) < 'a' ||
        (text[name] | 0x20) > 'z')
        return std::nullopt;
    std::string command = "[%" + std::string(text.substr(name, end + 1 - name));
    std::ranges::replace_if(command, isControl, ' ');
    if (escaped && !wasDamagedByEscaping(command))
        return std::nullopt;
    text.remove_prefix(end + 1);
    return command;
}

} // namespace

bool isUtf8(std::string_view text) {
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    const QString decoded = decoder(QByteArrayView(text.data(), std::ssize(text)));
    return !decoder.hasError();
}

std::optional<GameResult> readResult(std::string_view text) {
    std::string plain = plainSpelling(text);
    std::ranges::replace(plain, ':', '-');
    std::ranges::replace(plain, ',', '.');
    if (plain == "1/2" || plain == "½" || plain == "0.5-0.5")
        return GameResult::Draw;
    return parseResult(plain);
}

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

std::string escapeComment(std::string_view text) {
    std::string written;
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

std::string unescapeComment(std::string_view written) {
    std::string text;
    for (std::string_view rest = trimmed(written); !rest.empty();)
        takeCharacter(rest, text);
    return text;
}

std::string writeCommands(const Notes& notes, bool numberedSquares) {
    std::string written = drawingCommand(notes.drawings, false, numberedSquares) +
                          drawingCommand(notes.drawings, true, numberedSquares);
    for (const std::string& command : notes.commands)
        // Lidraughts would show all but a clock as words.
        if (!numberedSquares || command.starts_with("[%clk ") || command.starts_with("[%clock "))
            appendWords(written, command);
    return written;
}

std::string readComment(std::string_view written, Notes& notes, Numbering numbering) {
    std::string words;
    while (!written.empty()) {
        std::optional<std::string> command = takeCommand(written);
        if (!command) {
            words += written.front();
            written.remove_prefix(1);
            continue;
        }
        if (const std::vector<Drawing> drawings = readDrawings(*command, numbering); !drawings.empty())
            notes.drawings.insert(notes.drawings.end(), drawings.begin(), drawings.end());
        else
            notes.commands.push_back(std::move(*command));
        if (!words.empty() && isBlank(words.back()) && written.starts_with(' '))
            written.remove_prefix(1);
    }
    return unescapeComment(words);
}

void appendWords(std::string& text, std::string_view words) {
    if (!text.empty() && !words.empty())
        text += ' ';
    text += words;
}

std::string shortened(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 80);
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80)
        --length;
    std::string excerpt(text.substr(0, length));
    std::ranges::replace_if(excerpt, isControl, ' ');
    return excerpt + (length < text.size() ? "…" : "");
}

} // namespace shashki
