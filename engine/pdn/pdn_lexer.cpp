#include "pdn/pdn_lexer.h"

#include "pdn/pdn_text.h"
#include "rules/typed_text.h"

#include <algorithm>
#include <charconv>

namespace shashki {
namespace {

using TokenKind = PdnToken::Kind;

constexpr std::size_t notFound = std::string_view::npos;

constexpr auto wideSpaces = std::to_array<std::string_view>(
    {"\u0085", "\u00A0", "\u2002", "\u2003", "\u2007", "\u2009", "\u200A", "\u200B", "\u200E", "\u2028",
     "\u2029", "\u202F", "\u2060", "\u3000", "\uFEFF"});
/// The full stop and what a word processor makes of three.
constexpr auto dots = std::to_array<std::string_view>({".", "…"});
constexpr auto moveSeparators = std::to_array<std::string_view>(
    {"-", ":", "x", "×", "х", "\u2010", "\u2011", "\u2012", "\u2013", "\u2014", "\u2212"});
constexpr auto quotes = std::to_array<std::string_view>({"\"", "“", "”", "„", "«", "»"});

struct GlyphSpelling {
    std::string_view text;
    int number;
};

/// A spelling comes before any that is its beginning.
constexpr auto glyphSpellings = std::to_array<GlyphSpelling>({
    {"!!", 3},  {"??", 4},   {"!?", 5},    {"?!", 6},   {"!", 1},    {"?", 2},   {"(!)", 1},
    {"(?)", 2}, {"(!!)", 3}, {"(?\?)", 4}, {"(!?)", 5}, {"(?!)", 6}, {"+=", 14}, {"+/=", 14},
    {"=+", 15}, {"=/+", 15}, {"+/-", 16},  {"±", 16},   {"-/+", 17}, {"∓", 17},  {"+-", 18},
    {"+–", 18}, {"-+", 19},  {"–+", 19},   {"=", 10},   {"∞", 13},   {"□", 7},
});
constexpr int onlyMoveGlyph = 7;

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

bool isLatinLetter(char character) {
    return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
}

bool isWide(char character) {
    return static_cast<unsigned char>(character) >= 0x80;
}

/// Nearly every try fails at the first byte, and comparing that alone is much quicker.
bool opensWith(std::string_view text, std::string_view prefix) {
    return !text.empty() && text.front() == prefix.front() && text.starts_with(prefix);
}

/// The length of whichever of `choices` begins `text`, or 0.
std::size_t prefixLength(std::string_view text, std::span<const std::string_view> choices) {
    const auto found = std::ranges::find_if(choices, [&](auto choice) { return opensWith(text, choice); });
    return found == choices.end() ? 0 : found->size();
}

std::size_t suffixLength(std::string_view text, std::span<const std::string_view> choices) {
    const auto found = std::ranges::find_if(
        choices, [&](auto choice) { return text.back() == choice.back() && text.ends_with(choice); });
    return found == choices.end() ? 0 : found->size();
}

std::size_t digitsLength(std::string_view text) {
    return std::ranges::find_if_not(text, isDigit) - text.begin();
}

/// Spaces, and the punctuation of a line of moves that carries no meaning.
std::size_t fillerLength(std::string_view text) {
    std::size_t length = spaceLength(text);
    while (length < text.size()) {
        const std::size_t more = text[length] == ',' ? 1 : prefixLength(text.substr(length), dots);
        if (more == 0)
            break;
        length += more;
        length += spaceLength(text.substr(length));
    }
    return length;
}

struct TagHead {
    std::string_view name;
    /// Where the value starts, at its quote if it has one.
    std::size_t length = 0;
};

TagHead tagHead(std::string_view text) {
    const std::size_t start = 1 + spaceLength(text.substr(1));
    const std::string_view rest = text.substr(start, 256);
    std::size_t size = 0;
    while (size < rest.size() && isTagNameCharacter(rest[size]) &&
           (!isWide(rest[size]) ||
            spaceLength(rest.substr(size)) + prefixLength(rest.substr(size), quotes) == 0))
        ++size;
    return {rest.substr(0, size), start + size + spaceLength(text.substr(start + size))};
}

/// The value ends at a quote that is followed by the bracket, since people do not escape the quotes
/// in `[Event "The "Dynamo" cup"]`.
PdnToken quotedTag(std::string_view text, const TagHead& head) {
    const std::size_t start = head.length + prefixLength(text.substr(head.length), quotes);
    const bool straight = text[head.length] == '"';
    std::optional<PdnToken> doubtful;
    bool escaped = false;
    std::size_t at = start;
    for (; at < text.size() && text[at] != '\n'; escaped = !escaped && text[at] == '\\', ++at) {
        const std::size_t quote =
            text[at] == '"' || isWide(text[at]) ? prefixLength(text.substr(at), quotes) : 0;
        const std::size_t bracket = quote == 0 ? notFound : text.find_first_not_of(" \t", at + quote);
        if (bracket == notFound || text[bracket] != ']')
            continue;
        doubtful = {TokenKind::Tag, text.substr(0, bracket + 1), head.name, text.substr(start, at - start)};
        if (!escaped && (!straight || text[at] == '"'))
            break;
    }
    return doubtful.value_or(PdnToken{TokenKind::BrokenTag, text.substr(0, at)});
}

std::optional<PdnToken> tagToken(std::string_view text) {
    const TagHead head = tagHead(text);
    if (head.name.empty())
        return std::nullopt;
    if (prefixLength(text.substr(head.length), quotes) > 0)
        return quotedTag(text, head);
    const std::size_t end = text.find_first_of("[]\"\n", head.length);
    if (end == notFound || text[end] != ']' || !std::ranges::all_of(head.name, isLatinLetter))
        return std::nullopt;
    return PdnToken{TokenKind::Tag, text.substr(0, end + 1), head.name,
                    trimmed(text.substr(head.length, end - head.length))};
}

/// A comment may hold anything, tags too. It is taken as unclosed only if, after a line of tags,
/// another comment opens or the text ends.
PdnToken commentToken(std::string_view text) {
    for (std::size_t from = 1;;) {
        const std::size_t brace = std::min(text.find_first_of("{}", from), text.size());
        if (brace < text.size() && text[brace] == '}')
            return {TokenKind::Comment, text.substr(0, brace + 1), {}, text.substr(1, brace - 1)};
        const std::size_t tags = findTagLine(text.substr(from, brace - from));
        if (tags != notFound || brace == text.size())
            return {TokenKind::UnclosedComment, text.substr(0, tags == notFound ? brace : from + tags)};
        from = brace + 1;
    }
}

PdnToken lineCommentToken(std::string_view text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    return {TokenKind::LineComment, line, {}, line.substr(1)};
}

std::optional<PdnToken> glyphToken(std::string_view text) {
    if (text.front() == '$') {
        std::uint8_t number = 0;
        const auto [end, error] = std::from_chars(text.data() + 1, text.data() + text.size(), number);
        if (error != std::errc())
            return std::nullopt;
        return PdnToken{.kind = TokenKind::Glyph, .text = {text.data(), end}, .number = number};
    }
    for (const GlyphSpelling& spelling : glyphSpellings)
        if (opensWith(text, spelling.text))
            return PdnToken{.kind = TokenKind::Glyph,
                            .text = text.substr(0, spelling.text.size()),
                            .number = spelling.number};
    return std::nullopt;
}

std::optional<PdnToken> moveNumberToken(std::string_view text) {
    const std::size_t digits = digitsLength(text.substr(0, 9));
    if (digits == 0 || prefixLength(text.substr(digits), dots) == 0)
        return std::nullopt;
    PdnToken token{TokenKind::MoveNumber, text.substr(0, digits)};
    std::from_chars(text.data(), text.data() + digits, token.number);
    return token;
}

bool endsWord(std::string_view text) {
    const char first = text.front();
    if (isDigit(first) || isLatinLetter(first) || first == ':')
        return false;
    if (std::string_view(" \n{}()[],;*").find(first) != notFound)
        return true;
    if (first == '-')
        return text.starts_with("-+") || text.starts_with("-/+");
    return spaceLength(text.substr(0, 4)) > 0 || prefixLength(text, dots) > 0 || glyphToken(text);
}

/// Up to the first character that cannot be part of a word, but at least one.
std::size_t runLength(std::string_view text) {
    std::size_t length = 1;
    while (length < text.size() && !endsWord(text.substr(length)))
        ++length;
    return length;
}

/// A word goes on over spaces that stand around a dash or a capture sign: `c3 - d4`, `1 - 0`.
std::size_t wordLength(std::string_view text) {
    const bool numeric = isDigit(text.front()) || text.starts_with("½");
    std::size_t length = runLength(text);
    if (prefixLength(text, moveSeparators) > 0)
        return length;
    constexpr std::size_t longerThanAnyMove = 200;
    while (length < longerThanAnyMove) {
        std::size_t next = length + spaceLength(text.substr(length));
        if (suffixLength(text.substr(0, length), moveSeparators) == 0) {
            const std::size_t separator = prefixLength(text.substr(next), moveSeparators);
            if (separator == 0)
                return length;
            next += separator + spaceLength(text.substr(next + separator));
        }
        const std::string_view rest = text.substr(next);
        if (rest.empty() || endsWord(rest) || numeric != (isDigit(rest.front()) || rest.starts_with("½")))
            return length;
        length = next + runLength(rest);
    }
    return length;
}

PdnToken wordToken(std::string_view text) {
    const std::string_view word = text.substr(0, wordLength(text));
    const bool isResult = (isDigit(word.front()) || word.starts_with("½")) && readResult(word);
    return {isResult ? TokenKind::Result : TokenKind::Word, word};
}

/// Books star an only move. A star that touches a move ends the game unless more of it follows.
bool marksOnlyMove(std::string_view afterStar) {
    const std::string_view rest = afterStar.substr(spaceLength(afterStar));
    if (const std::optional<PdnToken> number = moveNumberToken(rest))
        return number->number > 1;
    return !rest.empty() && (rest.front() == ')' || rest.front() == '(' || rest.front() == '*' ||
                             isDigit(rest.front()) || (rest.front() >= 'a' && rest.front() <= 'h'));
}

std::optional<PdnToken> signToken(std::string_view text, bool touchesWord) {
    const std::string_view sign = text.substr(0, 1);
    switch (text.front()) {
    case '[': return tagToken(text);
    case '{': return commentToken(text);
    case '%':
    case ';': return lineCommentToken(text);
    case '(': return glyphToken(text).value_or(PdnToken{TokenKind::BeginVariation, sign});
    case ')': return PdnToken{TokenKind::EndVariation, sign};
    case '*':
        if (touchesWord && marksOnlyMove(text.substr(1)))
            return PdnToken{.kind = TokenKind::Glyph, .text = sign, .number = onlyMoveGlyph};
        return PdnToken{TokenKind::Result, sign};
    default: return isDigit(text.front()) ? moveNumberToken(text) : glyphToken(text);
    }
}

} // namespace

PdnToken PdnLexer::next() {
    // A semicolon that touches a move is punctuation; elsewhere it begins a comment.
    std::size_t filler = afterWord_ && rest_.starts_with(';') ? 1 : 0;
    filler += fillerLength(rest_.substr(filler));
    rest_.remove_prefix(filler);
    if (rest_.empty())
        return {TokenKind::End, rest_};
    const std::optional<PdnToken> sign =
        isLatinLetter(rest_.front()) ? std::nullopt : signToken(rest_, afterWord_ && filler == 0);
    const PdnToken token = sign ? *sign : wordToken(rest_);
    rest_.remove_prefix(token.text.size());
    afterWord_ = token.kind == TokenKind::Word || token.kind == TokenKind::Glyph;
    return token;
}

std::size_t spaceLength(std::string_view text) {
    std::size_t length = 0;
    while (length < text.size()) {
        const auto first = static_cast<unsigned char>(text[length]);
        if (first > ' ' && first < 0x80)
            break;
        const std::size_t more = first <= ' ' ? 1 : prefixLength(text.substr(length), wideSpaces);
        if (more == 0)
            break;
        length += more;
    }
    return length;
}

bool isTagNameCharacter(char character) {
    return isLatinLetter(character) || isDigit(character) || isWide(character) || character == '_' ||
           character == '-';
}

bool beginsTag(std::string_view text) {
    if (!text.starts_with('['))
        return false;
    const TagHead head = tagHead(text);
    return !head.name.empty() && prefixLength(text.substr(head.length), quotes) > 0;
}

std::size_t findTagLine(std::string_view text) {
    for (std::size_t at = text.find('\n'); at != notFound; at = text.find('\n', at)) {
        at += spaceLength(text.substr(at));
        if (beginsTag(text.substr(at)))
            return at;
    }
    return notFound;
}

std::optional<GameResult> readResult(std::string_view text) {
    std::string plain = plainSpelling(text);
    std::ranges::replace(plain, ':', '-');
    if (plain == "1/2" || plain == "½" || plain == "0.5-0.5" || plain == "0,5-0,5")
        return GameResult::Draw;
    return parseResult(plain);
}

} // namespace shashki
