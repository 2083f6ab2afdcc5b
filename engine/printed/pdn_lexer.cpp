#include "printed/pdn_lexer.h"

#include "pdn/pdn_text.h"
#include "rules/fen.h"
#include "rules/move_text.h"
#include "rules/typed_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <charconv>

namespace shashki {
namespace {

constexpr std::size_t notFound = std::string_view::npos;

constexpr auto wideSpaces = std::to_array<std::string_view>(
    {"\u0085", "\u00A0", "\u2002", "\u2003", "\u2007", "\u2009", "\u200A", "\u200B", "\u200E", "\u2028",
     "\u2029", "\u202F", "\u2060", "\u3000", "\uFEFF"});
/// The full stop and what a word processor makes of three.
constexpr auto dots = std::to_array<std::string_view>({".", "…"});
constexpr auto moveSeparators = std::to_array<std::string_view>(
    {"-", ":", "x", "×", "х", "\u2010", "\u2011", "\u2012", "\u2013", "\u2014", "\u2212"});
constexpr auto winMarks = std::to_array<std::string_view>({"x", "X", "×", "х", "Х", "#", "+"});
constexpr auto halves = std::to_array<std::string_view>({"0.5", "0,5"});
constexpr auto quotes = std::to_array<std::string_view>({"\"", "“", "”", "„", "«", "»"});

struct GlyphSpelling {
    std::string_view text;
    int number;
};

/// A spelling comes before any that is its beginning.
constexpr auto glyphSpellings = std::to_array<GlyphSpelling>({
    {"!!", 3},   {"??", 4},    {"!?", 5},   {"?!", 6},   {"!", 1},    {"?", 2},    {"(!)", 1}, {"(?)", 2},
    {"(!!)", 3}, {"(?\?)", 4}, {"(!?)", 5}, {"(?!)", 6}, {"+=", 14},  {"+/=", 14}, {"=+", 15}, {"=/+", 15},
    {"+/-", 16}, {"±", 16},    {"⩲", 14},   {"⩱", 15},   {"-/+", 17}, {"∓", 17},   {"+-", 18}, {"+–", 18},
    {"-+", 19},  {"–+", 19},   {"=", 10},   {"∞", 13},   {"□", 7},
});
constexpr int onlyMoveGlyph = 7;

bool isLatinLetter(char character) {
    return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
}

bool isWide(char character) {
    return static_cast<unsigned char>(character) >= 0x80;
}

bool isTagNameCharacter(char character) {
    return isLatinLetter(character) || isDigit(character) || isWide(character) || character == '_' ||
           character == '-';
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
        const char next = text[length];
        if (isDigit(next) || isLatinLetter(next))
            break;
        const std::size_t more = next == ',' || next == '|' ? 1 : prefixLength(text.substr(length), dots);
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
    const std::string_view rest = text.substr(start, maxTagNameBytes);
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
        const bool mayBeQuote = text[at] == '"' || text[at] == "“"[0] || text[at] == "«"[0];
        const std::size_t quote = mayBeQuote ? prefixLength(text.substr(at), quotes) : 0;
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
        const auto isBrace = [](char character) { return character == '{' || character == '}'; };
        const std::size_t brace = std::find_if(text.begin() + from, text.end(), isBrace) - text.begin();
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

PdnToken numberToken(std::string_view digits) {
    PdnToken token{TokenKind::MoveNumber, digits};
    std::from_chars(digits.data(), digits.data() + digits.size(), token.number);
    return token;
}

std::optional<PdnToken> moveNumberToken(std::string_view text) {
    const std::size_t digits = digitsLength(text.substr(0, 9));
    const std::string_view rest = text.substr(digits);
    if (digits == 0 || prefixLength(rest, dots) == 0)
        return std::nullopt;
    PdnToken token = numberToken(text.substr(0, digits));
    token.forBlack =
        rest.front() != '.' || prefixLength(rest.substr(1 + spaceLength(rest.substr(1))), dots) > 0;
    return token;
}

/// `0.5-0.5`, which would fall apart at its dots.
std::optional<PdnToken> decimalDrawToken(std::string_view text) {
    std::size_t length = prefixLength(text, halves);
    if (length == 0)
        return std::nullopt;
    length += spaceLength(text.substr(length));
    length += prefixLength(text.substr(length), moveSeparators);
    length += spaceLength(text.substr(length));
    const std::string_view result = text.substr(0, length + prefixLength(text.substr(length), halves));
    return readResult(result) ? std::optional(PdnToken{TokenKind::Result, result}) : std::nullopt;
}

std::optional<PdnToken> setUpToken(std::string_view text) {
    if (!text.starts_with("/FEN"))
        return std::nullopt;
    const std::size_t end = text.substr(0, maxFenBytes).find('/', 1);
    if (end == notFound)
        return std::nullopt;
    return PdnToken{TokenKind::SetUp, text.substr(0, end + 1), {}, text.substr(4, end - 4)};
}

/// Whether `text` begins as a FEN does, with at most a label or a quote in front.
bool mayBeginFen(std::string_view text) {
    if (text.starts_with("FEN") || text.starts_with("fen") || text.starts_with("Fen"))
        return true;
    text.remove_prefix(prefixLength(text, quotes));
    constexpr auto sides = std::to_array<std::string_view>({"W", "B", "?", "w", "b", "В"});
    const std::size_t side = prefixLength(text, sides);
    return side > 0 && text.substr(side + spaceLength(text.substr(side, 8))).starts_with(':');
}

/// It has to be told from the capture `b:b6` and from the printed position `W: b2; B: b6`. The last
/// choice of the pattern takes a FEN that is cut short, so that it is reported.
std::optional<PdnToken> fenToken(std::string_view text) {
    if (!mayBeginFen(text))
        return std::nullopt;
    static const QRegularExpression shape(QStringLiteral(R"re(^((?:FEN\h*[:=]?\s*)?["“«]?)(
        [WBВ?]\h*:\s*(?:(W)|[BВ]) (?:[^:;]{0,200}[\d,])?\s*:\s*(?(3)[BВ]|W)
            (?:(?:\h?K\h?|\h(?=\p{L}?\d\d?(?![-:x\d.])|\p{L}\d\.))?[\w-]*
               (?:\h*,\s*(?:K\h)?[\w-]*|\h+K?[a-h]\d(?![-–:x\w]))*) (?:\h*:\h*[\w+]+)*
        |(?-i:[WB?]:W|[W?]:B)[^\s"”»]*)\.?["”»]?)re"),
                                          QRegularExpression::CaseInsensitiveOption |
                                              QRegularExpression::UseUnicodePropertiesOption |
                                              QRegularExpression::ExtendedPatternSyntaxOption);
    constexpr std::size_t longerThanAnyFen = 500;
    const std::string_view head = text.substr(0, longerThanAnyFen);
    const QRegularExpressionMatch fen = shape.match(QString::fromUtf8(head));
    const std::string whole = fen.captured().toStdString();
    if (!fen.hasMatch() || !text.starts_with(whole))
        return std::nullopt;
    return PdnToken{TokenKind::Fen,
                    text.substr(0, whole.size()),
                    {},
                    text.substr(fen.captured(1).toUtf8().size(), fen.captured(2).toUtf8().size())};
}

bool endsWord(std::string_view text) {
    const char first = text.front();
    if (isDigit(first) || isLatinLetter(first) || first == ':')
        return false;
    if (std::string_view(" \n{}()[],;*|").find(first) != notFound)
        return true;
    if (first == '-')
        return text.starts_with("-+") || text.starts_with("-/+");
    return spaceLength(text.substr(0, 4)) > 0 || prefixLength(text, dots) > 0 || glyphToken(text);
}

/// Up to the first character that cannot be part of a word, but at least one.
std::size_t runLength(std::string_view text) {
    std::size_t length = 1;
    // The address of a position on lidraughts ends in its FEN.
    while (length < text.size() && !endsWord(text.substr(length)) &&
           (text[length - 1] != '/' || !mayBeginFen(text.substr(length))))
        ++length;
    return length;
}

bool looksLikeMove(std::string_view word) {
    // Any three digits in a row would be read as two squares.
    const auto isAnyDigit = [](char character, bool /*wanted*/) { return isDigit(character); };
    return isDigit(word.back()) &&
           std::search_n(word.begin(), word.end(), 3, true, isAnyDigit) == word.end() && spellsMove(word);
}

bool looksLikeResult(std::string_view word) {
    return (isDigit(word.front()) || word.starts_with("½")) && readResult(word);
}

/// In "Game 2: 1. c3-d4" there is no move `2:1`.
bool beginsFirstMove(std::string_view text) {
    if (!text.starts_with("1."))
        return false;
    const std::string_view rest = text.substr(1 + fillerLength(text.substr(1)), 40);
    return !rest.empty() && looksLikeMove(rest.substr(0, runLength(rest)));
}

/// A move or a result goes on over spaces that stand around a dash or a capture sign: `c3 - d4`, `1 - 0`.
std::size_t wordLength(std::string_view text) {
    std::size_t length = runLength(text);
    constexpr std::size_t longerThanAnyMove = 200;
    while (length < longerThanAnyMove) {
        const std::string_view word = text.substr(0, length);
        std::size_t next = length + spaceLength(text.substr(length));
        if (suffixLength(word, moveSeparators) == 0) {
            const std::size_t separator = prefixLength(text.substr(next), moveSeparators);
            if (separator == 0)
                return length;
            next += separator + spaceLength(text.substr(next + separator));
        }
        const std::string_view rest = text.substr(next);
        if (rest.empty() || endsWord(rest) || isDigit(text.front()) != isDigit(rest.front()) ||
            beginsFirstMove(rest))
            return length;
        const std::string_view more = rest.substr(0, runLength(rest.substr(0, longerThanAnyMove)));
        const std::string_view joined = text.substr(0, next + more.size());
        const std::string_view bare = joined.substr(0, joined.size() - suffixLength(joined, winMarks));
        const bool fits =
            looksLikeMove(bare) || looksLikeMove(std::string(joined) + "a1") || looksLikeResult(joined);
        // A dash may also stand between two moves, and a win mark before the next number.
        const bool isNext =
            looksLikeMove(word.substr(0, length - suffixLength(word, winMarks) * (length > 3))) &&
            (plainSpelling(joined).find('-') != notFound);
        if (!fits || isNext)
            return length;
        length = joined.size();
    }
    return length;
}

PdnToken wordToken(std::string_view text) {
    const std::string_view word = text.substr(0, wordLength(text));
    if (looksLikeResult(word))
        return {TokenKind::Result, word};
    if (looksLikeMove(word))
        return {TokenKind::Move, word};
    const std::size_t closing = word.ends_with(':') ? 1 : suffixLength(word, winMarks);
    if (closing == word.size())
        return {word == ":" ? TokenKind::Word : TokenKind::WinMark, word};
    if (const std::string_view move = word.substr(0, word.size() - closing);
        closing > 0 && looksLikeMove(move))
        return {TokenKind::Move, move};
    const std::string plain = word.size() <= 6 ? plainSpelling(word) : "";
    return {plain == "-" || plain == "--" || plain == "z0" ? TokenKind::NullMove : TokenKind::Word, word};
}

/// `c3-d4` or `c3:e5:g7` with the next move or number after it, which is nearly all of a large file.
std::size_t plainMoveLength(std::string_view text) {
    const auto isFile = [&](std::size_t at) { return text[at] >= 'a' && text[at] <= 'h'; };
    std::size_t length = 0;
    for (; length + 3 < text.size() && isFile(length) && isDigit(text[length + 1]) && length < 30;
         length += 3) {
        const char next = text[length + 2];
        if (next == ' ' || next == '\n')
            return length > 0 && (isFile(length + 3) || isDigit(text[length + 3])) ? length + 2 : 0;
        if (next != '-' && next != ':' && next != 'x')
            break;
    }
    return 0;
}

/// `1 c3-d4`, and outside brackets `1) c3-d4`.
std::optional<PdnToken> dotlessNumberToken(std::string_view text, bool inBrackets) {
    const std::size_t digits = digitsLength(text.substr(0, 3));
    const std::size_t length = digits + (!inBrackets && text.substr(digits).starts_with(')') ? 1 : 0);
    const std::size_t next =
        length + (text.substr(length).starts_with(',') ? 0 : fillerLength(text.substr(length)));
    if (digits == 0 || next == digits || next == text.size() ||
        wordToken(text.substr(next, 200)).kind != TokenKind::Move)
        return std::nullopt;
    PdnToken token = numberToken(text.substr(0, digits));
    token.text = text.substr(0, length);
    return token;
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
    case '[':
        return text.size() > 1 && isDigit(text[1]) && !beginsTag(text)
                   ? PdnToken{TokenKind::BeginVariation, sign}
                   : tagToken(text);
    case '/': return setUpToken(text);
    case '0':
        if (const std::optional<PdnToken> draw = decimalDrawToken(text))
            return draw;
        return moveNumberToken(text);
    case '{': return commentToken(text);
    case '%':
    case ';': return lineCommentToken(text);
    case '(': return glyphToken(text).value_or(PdnToken{TokenKind::BeginVariation, sign});
    case ']':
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
    // A semicolon or a colon that touches a move is punctuation; elsewhere a semicolon begins a comment.
    const bool afterText =
        previous_ >= TokenKind::Move || previous_ == TokenKind::Glyph || previous_ == TokenKind::EndVariation;
    std::size_t filler = afterText && (rest_.starts_with(';') || rest_.starts_with(':')) ? 1 : 0;
    filler += fillerLength(rest_.substr(filler));
    const std::string_view gap = rest_.substr(0, filler);
    rest_.remove_prefix(filler);
    const std::size_t move = plainMoveLength(rest_);
    const PdnToken token = move > 0 ? PdnToken{TokenKind::Move, rest_.substr(0, move)} : read(gap);
    rest_.remove_prefix(token.text.size());
    previous_ = token.kind;
    if (token.kind == TokenKind::BeginVariation)
        ++depth_;
    else if (token.kind == TokenKind::EndVariation && depth_ > 0)
        --depth_;
    return token;
}

PdnToken PdnLexer::read(std::string_view gap) const {
    if (rest_.empty())
        return {TokenKind::End, rest_};
    const bool numeric = isDigit(rest_.front());
    if (const std::optional<PdnToken> fen = numeric ? std::nullopt : fenToken(rest_))
        return *fen;
    const bool touchesWord = gap.empty() && (previous_ >= TokenKind::Move || previous_ == TokenKind::Glyph);
    if (const std::optional<PdnToken> sign =
            isLatinLetter(rest_.front()) ? std::nullopt : signToken(rest_, touchesWord))
        return *sign;
    if (numeric && (previous_ != TokenKind::Word || gap.find('\n') != notFound))
        if (const std::optional<PdnToken> number = dotlessNumberToken(rest_, depth_ > 0))
            return *number;
    return wordToken(rest_);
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

} // namespace shashki
