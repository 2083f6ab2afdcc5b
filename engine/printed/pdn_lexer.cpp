#include "printed/pdn_lexer.h"

#include "printed/printed_position.h"
#include "printed/prose_words.h"
#include "rules/typed_text.h"

#include <charconv>

namespace shashki {
namespace {

constexpr std::size_t notFound = std::string_view::npos;

constexpr auto wideSpaces = std::to_array<std::string_view>(
    {"\u0085", "\u00A0", "\u2002", "\u2003", "\u2007", "\u2009", "\u200A", "\u200B", "\u200E", "\u2028",
     "\u2029", "\u202F", "\u2060", "\u3000", "\uFEFF"});
constexpr auto punctuation = std::to_array<std::string_view>({".", ",", "|", "…"});
constexpr auto quotes = std::to_array<std::string_view>({"\"", "“", "”", "„", "«", "»"});

/// The length of whichever of `choices` begins `text`, or 0.
std::size_t prefixLength(std::string_view text, std::span<const std::string_view> choices) {
    // Nearly every try fails at the first byte, and comparing that alone is much quicker.
    const auto found = std::ranges::find_if(choices, [&](std::string_view choice) {
        return !text.empty() && text.front() == choice.front() && text.starts_with(choice);
    });
    return found == choices.end() ? 0 : found->size();
}

/// Spaces, and the punctuation of a line of moves that carries no meaning.
std::size_t fillerLength(std::string_view text) {
    std::size_t length = spaceLength(text);
    while (const std::size_t more = prefixLength(text.substr(length), punctuation))
        length += more + spaceLength(text.substr(length + more));
    return length;
}

int numberIn(std::string_view digits) {
    int number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return number;
}

/// A quoted value ends at a quote that is followed by the bracket, since people do not escape the quotes in
/// `[Event "The "Dynamo" cup"]`. `quote` is where it opens.
PdnToken quotedTag(std::string_view text, std::string_view name, std::size_t quote) {
    const std::size_t start = quote + prefixLength(text.substr(quote), quotes);
    std::optional<PdnToken> doubtful;
    bool escaped = false;
    std::size_t at = start;
    for (; at < text.size() && text[at] != '\n'; escaped = !escaped && text[at] == '\\', ++at) {
        const bool mayBeQuote = text[at] == '"' || text[at] == "“"[0] || text[at] == "«"[0];
        const std::size_t size = mayBeQuote ? prefixLength(text.substr(at), quotes) : 0;
        const std::size_t bracket = size == 0 ? notFound : text.find_first_not_of(" \t", at + size);
        if (bracket == notFound || text[bracket] != ']')
            continue;
        doubtful = {TokenKind::Tag, text.substr(0, bracket + 1), name, text.substr(start, at - start)};
        if (!escaped && (text[quote] != '"' || text[at] == '"'))
            break;
    }
    return doubtful.value_or(PdnToken{TokenKind::BrokenTag, text.substr(0, at)});
}

/// A value may lack its quotes only after a name in Latin letters. Any other square bracket is a variation's.
PdnToken bracketToken(std::string_view text, bool mayLackQuotes) {
    const std::size_t start = 1 + spaceLength(text.substr(1));
    std::size_t end = start;
    bool isLatin = true;
    for (; end < std::min(text.size(), start + maxTagNameBytes); ++end) {
        const auto byte = static_cast<unsigned char>(text[end]);
        if ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z')
            continue;
        const bool isWide =
            byte >= 0x80 && spaceLength(text.substr(end, 4)) + prefixLength(text.substr(end), quotes) == 0;
        if (!isWide && !isDigit(text[end]) && byte != '_' && byte != '-')
            break;
        isLatin = false;
    }
    const std::string_view name = text.substr(start, end - start);
    const std::size_t value = end + spaceLength(text.substr(end));
    if (!name.empty() && prefixLength(text.substr(value), quotes) > 0)
        return quotedTag(text, name, value);
    const std::size_t close =
        mayLackQuotes && isLatin && !name.empty() ? text.find_first_of("[]\"\n", value) : notFound;
    if (close == notFound || text[close] != ']')
        return {TokenKind::BeginVariation, text.substr(0, 1)};
    return {TokenKind::Tag, text.substr(0, close + 1), name, trimmed(text.substr(value, close - value))};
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

bool isFile(char sign) {
    return sign >= 'a' && sign <= 'h';
}

/// A move, a number, a result or a bracket as programs write them, which is nearly all of a large file.
std::optional<PdnToken> plainToken(std::string_view text) {
    const auto at = [&](std::size_t index) { return index < text.size() ? text[index] : '\n'; };
    if (at(0) == ')' || at(0) == ']')
        return PdnToken{TokenKind::EndVariation, text.substr(0, 1)};
    if (at(0) == '(' && at(1) != '!' && at(1) != '?')
        return PdnToken{TokenKind::BeginVariation, text.substr(0, 1)};
    std::size_t end = 0;
    while (end < 9 && isDigit(at(end)))
        ++end;
    if (end > 0 && at(0) != '0' && at(end) == '.' && at(end + 1) == ' ' && isFile(at(end + 2)))
        return PdnToken{.kind = TokenKind::MoveNumber, .text = text.substr(0, end), .number = numberIn(text)};
    while (end < 40 &&
           (isFile(at(end)) || isDigit(at(end)) || at(end) == '-' || at(end) == ':' || at(end) == 'x'))
        ++end;
    const std::string_view word = text.substr(0, end);
    const auto next = static_cast<unsigned char>(at(end + 1));
    const bool isWhole =
        (at(end) == ' ' || at(end) == '\n') && next < 'x' && next != '-' && next != ':' && next != ' ';
    if (end < 3 || !isDigit(word.back()) || !(isWhole || at(end) == ')' || at(end) == '!' || at(end) == '?'))
        return std::nullopt;
    if (end == 3 && !isFile(at(0)) && (parseResult(word) || readResult(word)))
        return PdnToken{TokenKind::Result, word};
    const bool isMove = isFile(at(0)) ? (end == 5 && isFile(at(3))) || spellsMove(word)
                                      : end <= 5 && !isDigit(at(1)) != !isDigit(at(2)) && spellsMove(word);
    return isMove ? std::optional(PdnToken{TokenKind::Move, word}) : std::nullopt;
}

PdnToken glyphToken(std::string_view text) {
    static const std::map<std::string, int> glyphs{
        {"!", 1},    {"?", 2},  {"!!", 3},   {"??", 4},   {"!?", 5},  {"?!", 6},  {"□", 7},    {"*", 7},
        {"=", 10},   {"∞", 13}, {"+=", 14},  {"+/=", 14}, {"⩲", 14},  {"=+", 15}, {"=/+", 15}, {"⩱", 15},
        {"+/-", 16}, {"±", 16}, {"-/+", 17}, {"∓", 17},   {"+-", 18}, {"-+", 19}};
    const auto known =
        glyphs.find(plainSpelling(text.starts_with('(') ? text.substr(1, text.size() - 2) : text));
    const int number = known == glyphs.end() ? numberIn(text.substr(1)) : known->second;
    return {.kind = number > UINT8_MAX ? TokenKind::Word : TokenKind::Glyph, .text = text, .number = number};
}

/// `isMoveDue` says that it directly follows a number or a move.
PdnToken wordToken(std::string_view word, bool isMoveDue) {
    static const QRegularExpression closing = wordPattern(R"((?<=\d)[:x×х#+]$|^[x×х#+]$)");
    const auto isMove = [](std::string_view text) {
        // Any three digits in a row would be read as two squares.
        const auto isAnyDigit = [](char character, bool /*wanted*/) { return isDigit(character); };
        return isDigit(text.back()) &&
               std::search_n(text.begin(), text.end(), 3, true, isAnyDigit) == text.end() && spellsMove(text);
    };
    if (readResult(word))
        return {TokenKind::Result, word};
    const std::size_t length =
        word.size() - closing.match(QString::fromUtf8(word)).captured().toUtf8().size();
    if (length == 0 || isMove(word.substr(0, length)))
        return length == 0 ? PdnToken{TokenKind::WinMark, word}
                           : PdnToken{TokenKind::Move, word.substr(0, length)};
    if (const std::string plain = word.size() <= 6 ? plainSpelling(word) : "";
        plain == "-" || plain == "--" || plain == "z0")
        return {TokenKind::NullMove, word};
    const bool isSlip = likenessToMove(word) >= (isMoveDue ? Likeness::Some : Likeness::Close);
    return {isSlip ? TokenKind::Move : TokenKind::Word, word};
}

/// Matches at the start of `text`, within as many whole characters as the longest token has.
QRegularExpressionMatch matchToken(std::string_view text) {
    static const QRegularExpression token = wordPattern(R"re((?x)^(?:
        # A FEN has to be told from the capture b:b6 and from "W: b2; B: b6". One that is cut short is reported.
        (?<label>(?:FEN\h*[:=]?\s*)?["“«]?) (?<fen>
            [WBВ?]\h*:\s*(?:(?<white>W)|[BВ]) (?:[^:;]{0,200}[\d,])?\s*:\s*(?(<white>)[BВ]|W)
            (?:(?:\h?K\h?|\h(?=\p{L}?\d\d?(?![-:x\d.])|\p{L}\d\.))?[\w-]*
               (?:\h*,\s*(?:K\h)?[\w-]*|\h+K?[a-h]\d(?![-–:x\w]))*) (?:\h*:\h*[\w+]+)*
            |(?-i:[WB?]:W|[W?]:B)[^\s"”»]*)\.?["”»]?
        |/FEN(?<setUp>[^/]*)/
        |(?<glyph>\$\d{1,3}|[!?]{1,2}|\([!?]{1,2}\)|\+/?[-–=]|[-–=]/?\+|[=±⩲⩱∓∞□])
        # Books star an only move. A star that touches a move ends the game unless more of it follows.
        |(?<star>\*(?=\s*(?!1[.…])[()*\da-h]))|\*
        |0[.,]5\s*[\p{Pd}:]\s*0[.,]5|[012]\s*[\p{Pd}:]\s*[012](?![.\d]|[\p{Pd}:x]\d)|(?<half>½|1/2)\s*\p{Pd}\s*\k<half>
        |(?<number>\d{1,9})(?=\.\s*+(?<dots>[.…])?|(?<ellipsis>…))
        |(?<dotless>\d{1,3})(?=\)?[\s.]*+(?&square)?\p{L}{0,2}\h?[\p{Pd}:]?\h?(?&square)|\)?[\s.]+\d\d?[-:x]\d)
        |(?<lineLabel>[абвгa-d])(?=\)\s*\d)
        # A move goes on over the spaces around its signs.
        |(?:(?&square)|[a-hас](?=[\p{Pd}:])|\d\d?(?=\h*\W\h*\d\d?\b(?!\.)))
            (?:\s*[\p{Pd}−]\s*(?&point)|(?:\s*[:x×х]\s*(?&point)(?!\p{Pd}))++)(?![\w\p{Pd}:])
        # The address of a position on lidraughts ends in its FEN.
        |.(?:(?![-–]/?\+|\+/?[-–=]|\$\d|(?<=/)[WB]:)[^\s\x00-\x1F\x{200B}\x{200E}\x{2060}\x{FEFF}{}()[\],;*|.…!?=±⩲⩱∓∞□])*+
        )(?(DEFINE)(?<square>[a-hасевьбцдфгжн][\dзбl])(?<point>(?&square)|\d\d?)))re");
    std::size_t length = std::min<std::size_t>(text.size(), 500);
    while (length > 1 && length < text.size() && (text[length] & 0xC0) == 0x80)
        --length;
    return token.match(QString::fromUtf8(text.substr(0, length)));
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
    const PdnToken token = read(gap);
    rest_.remove_prefix(token.text.size());
    previous_ = token.kind;
    isInGame_ |= token.kind == TokenKind::Move || token.isPosition();
    depth_ += token.kind == TokenKind::BeginVariation ? 1 : 0;
    depth_ -= token.kind == TokenKind::EndVariation && depth_ > 0 ? 1 : 0;
    return token;
}

PdnToken PdnLexer::read(std::string_view gap) const {
    if (rest_.empty())
        return {TokenKind::End, rest_};
    if (const std::optional<PdnToken> plain = plainToken(rest_))
        return *plain;
    if (rest_.front() == '[')
        return bracketToken(rest_, hasLineBreak(gap) || previous_ <= TokenKind::Comment);
    if (rest_.front() == '*' && !gap.empty())
        return {TokenKind::Result, rest_.substr(0, 1)};
    if (rest_.front() == '{')
        return commentToken(rest_);
    if (rest_.front() == '%' || rest_.front() == ';') {
        const std::string_view line = rest_.substr(0, rest_.find('\n'));
        return {TokenKind::LineComment, line, {}, line.substr(1)};
    }
    return readTyped(gap);
}

PdnToken PdnLexer::readTyped(std::string_view gap) const {
    // Few words can begin a position, and their bytes tell that much more quickly than its reader.
    constexpr auto listHeads =
        std::to_array<std::string_view>({"Б", "Ч", "бел", "че", "чё", "б.", "ч.", "б:", "ч:", "W", "wh", "B",
                                         "bl", "У ", "Дам", "Прост", "Шашк"});
    const QRegularExpressionMatch found = matchToken(rest_);
    const auto has = [&](QStringView group) { return found.capturedStart(group) >= 0; };
    const auto bytesOf = [&](QStringView group) { return found.capturedView(group).toUtf8().size(); };
    const std::string matched = found.captured().toStdString();
    if (matched.empty() || !rest_.starts_with(matched)) // Its bytes are damaged.
        return {TokenKind::Word, rest_.substr(0, rest_.find_first_of(" \n"))};
    const std::string_view text = rest_.substr(0, matched.size());
    if (has(u"fen"))
        return {TokenKind::Fen, text, {}, text.substr(bytesOf(u"label"), bytesOf(u"fen"))};
    if (const std::size_t size =
            prefixLength(rest_, listHeads) > 0 ? printedPositionLength(rest_, !isInGame_) : 0)
        return {TokenKind::Pieces, rest_.substr(0, size)};
    if (has(u"setUp"))
        return {TokenKind::SetUp, text};
    if (has(u"glyph") ||
        (has(u"star") && gap.empty() && (previous_ >= TokenKind::Move || previous_ == TokenKind::Glyph)))
        return glyphToken(text);
    // Within brackets "б)" heads one of several lines, unless it ends a phrase: "(см. вариант б)".
    const bool endsPhrase =
        previous_ == TokenKind::Word && gap == " " && text_[text_.size() - rest_.size() - 2] != ':';
    if (has(u"lineLabel") && depth_ > 0 && previous_ != TokenKind::BeginVariation && !endsPhrase)
        return {TokenKind::Word, rest_.substr(0, text.size() + 1)};
    if (has(u"number") || (has(u"dotless") && (previous_ != TokenKind::Word || hasLineBreak(gap)))) {
        const bool takesBracket = depth_ == 0 && rest_.substr(text.size()).starts_with(')');
        return {.kind = TokenKind::MoveNumber,
                .text = rest_.substr(0, text.size() + (takesBracket ? 1 : 0)),
                .number = numberIn(text),
                .forBlack = has(u"dots") || has(u"ellipsis")};
    }
    return wordToken(text, previous_ == TokenKind::MoveNumber ||
                               (previous_ == TokenKind::Move && gap.find_first_of(".,;\n") == notFound));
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

std::size_t findTagLine(std::string_view text) {
    for (std::size_t at = text.find('\n'); at != notFound; at = text.find('\n', at)) {
        at += spaceLength(text.substr(at));
        if (text.substr(at).starts_with('[') && bracketToken(text.substr(at), false).isTag())
            return at;
    }
    return notFound;
}

} // namespace shashki
