#include "pdn/game_bounds.h"

#include "pdn/pdn_lexer.h"
#include "rules/move_text.h"

#include <unordered_map>

namespace shashki {
namespace {

bool beginsWithDigit(std::string_view word) {
    return word.front() >= '0' && word.front() <= '9';
}

bool isMove(const PdnToken& token) {
    // A line may be broken after the dash of a move.
    const bool broken =
        token.text.size() == 3 && looksLikeMove(std::string(token.text) + "a1") && token.text.ends_with('-');
    return token.kind == PdnToken::Kind::Word && (broken || looksLikeMove(token.text));
}

/// Tells moves from a title. A line that has words as well as moves counts as moves, so that it is
/// reported rather than passed over.
bool isLineOfMoves(std::string_view text) {
    constexpr std::size_t enoughToTell = 400;
    text = text.substr(0, enoughToTell);
    PdnLexer lexer(text.substr(0, text.find('\n')));
    const PdnToken first = lexer.peek();
    const bool numbered = first.kind == PdnToken::Kind::MoveNumber;
    int moves = 0;
    bool hasWords = false;
    bool afterNumber = false;
    for (PdnToken token = lexer.next(); token.kind != PdnToken::Kind::End; token = lexer.next()) {
        // "12-15" may as well be the days of a tournament.
        const bool sure = isMove(token) && (afterNumber || !beginsWithDigit(token.text) ||
                                            (!hasWords && isMove(lexer.peek())));
        if (sure && (!hasWords || ++moves == 2))
            return true;
        if (token.kind == PdnToken::Kind::Result && (numbered || lexer.peek().kind == PdnToken::Kind::End) &&
            (!hasWords || (numbered && token.text == "*") || moves > 0))
            return true;
        hasWords |= token.kind == PdnToken::Kind::Word && !sure;
        afterNumber = token.kind == PdnToken::Kind::MoveNumber;
    }
    return false;
}

std::size_t proseLineLength(std::string_view text) {
    std::size_t end = text.find_first_of("\n[", 1);
    while (end != std::string_view::npos && text[end] == '[' && !beginsTag(text.substr(end)))
        end = text.find_first_of("\n[", end + 1);
    return std::min(end, text.size());
}

bool hasBlankLine(std::string_view spaces) {
    return std::ranges::count(spaces, '\n') >= 2;
}

/// The text between two games.
struct Prose {
    std::size_t length = 0;
    /// How much of it comments on the game above: up to a blank line, or else to a line break.
    std::size_t remarks = 0;
};

Prose findProse(std::string_view text) {
    std::optional<std::size_t> blankLine;
    std::optional<std::size_t> lineBreak;
    // Comments that run straight into moves are part of that game.
    std::size_t beforeComments = 0;
    std::size_t length = 0;
    while (true) {
        PdnLexer lexer(text.substr(length));
        const PdnToken token = lexer.next();
        const std::string_view gap = text.substr(length, lexer.startOf(token));
        const std::string_view rest = text.substr(length + gap.size());
        if (!lineBreak && gap.find('\n') != std::string_view::npos)
            lineBreak = length + gap.find('\n');
        if (!blankLine && hasBlankLine(gap))
            blankLine = beforeComments = length + gap.find('\n');
        const bool isComment = token.kind == PdnToken::Kind::Comment;
        if (rest.empty() || token.kind == PdnToken::Kind::Tag || token.kind == PdnToken::Kind::BrokenTag)
            return {length + gap.size(), blankLine.value_or(lineBreak.value_or(length))};
        if (isComment || token.kind == PdnToken::Kind::LineComment)
            length += lexer.endOf(token);
        else if (token.kind == PdnToken::Kind::UnclosedComment || isLineOfMoves(rest))
            return {beforeComments, std::min(beforeComments, blankLine.value_or(lineBreak.value_or(0)))};
        else
            length += gap.size() + proseLineLength(rest);
        beforeComments = isComment ? beforeComments : length;
    }
}

/// Follows the tokens of a game, to tell when the next game has begun without this one's result.
class GameScan {
public:
    /// `gap` is the text between the previous token, which ended at `end`, and this one. Returns
    /// where the game ended if the token belongs to the next.
    std::optional<std::size_t> endBefore(const PdnToken& token, std::string_view gap, std::size_t end) {
        switch (token.kind) {
        case PdnToken::Kind::Tag:
        case PdnToken::Kind::BrokenTag: return hasMoves_ ? end : endOfTagsOnlyGame(token, gap, end);
        case PdnToken::Kind::MoveNumber:
            if (depth_ == 0 && token.number == 1 && lastNumber_ > 1 &&
                gap.find('\n') != std::string_view::npos)
                return end;
            lastNumber_ = depth_ == 0 ? token.number : lastNumber_;
            hasMoves_ = true;
            break;
        case PdnToken::Kind::Word: hasMoves_ = hasMoves_ || looksLikeMove(token.text); break;
        case PdnToken::Kind::BeginVariation: ++depth_; break;
        case PdnToken::Kind::EndVariation: depth_ = std::max(0, depth_ - 1); break;
        case PdnToken::Kind::UnclosedComment:
            ++depth_;
            hasMoves_ = true;
            break;
        default: break;
        }
        return std::nullopt;
    }

    bool onMainLine() const { return depth_ == 0; }

private:
    /// Two blocks of tags with a blank line between them are two games if they share a name.
    std::optional<std::size_t> endOfTagsOnlyGame(const PdnToken& tag, std::string_view gap, std::size_t end) {
        if (hasBlankLine(gap))
            lastBlankLine_ = end;
        const std::size_t firstSeen = tagPlaces_.try_emplace(tag.name, end).first->second;
        return firstSeen < lastBlankLine_ ? std::optional(lastBlankLine_) : std::nullopt;
    }

    std::unordered_map<std::string_view, std::size_t> tagPlaces_;
    std::size_t lastBlankLine_ = 0;
    int depth_ = 0;
    int lastNumber_ = 0;
    bool hasMoves_ = false;
};

} // namespace

std::size_t headingLength(std::string_view text) {
    return findProse(text).length;
}

GameBounds findFirstGame(std::string_view text, bool wholeText) {
    const std::size_t heading = headingLength(text);
    const std::string_view body = text.substr(heading);
    PdnLexer lexer(body);
    GameScan scan;
    std::size_t end = 0;
    for (PdnToken token = lexer.next(); token.kind != PdnToken::Kind::End; token = lexer.next()) {
        if (const auto found = scan.endBefore(token, body.substr(end, lexer.startOf(token) - end), end))
            return {heading + *found, scan.onMainLine()};
        end = lexer.endOf(token);
        if (token.kind == PdnToken::Kind::Result && scan.onMainLine()) {
            const Prose prose = findProse(body.substr(end));
            const bool isFooter = wholeText && end + prose.length == body.size();
            return {heading + end + (isFooter ? prose.length : prose.remarks)};
        }
    }
    return {text.size(), scan.onMainLine() && !body.empty()};
}

bool looksLikeMove(std::string_view word) {
    // Any three digits in a row would be read as two squares.
    const auto isDigit = [](char character, bool /*wanted*/) { return character >= '0' && character <= '9'; };
    if (std::search_n(word.begin(), word.end(), 3, true, isDigit) != word.end())
        return false;
    const auto move = parseMove(Position(), word);
    return !move && move.error().reason != MoveError::Reason::Unreadable;
}

} // namespace shashki
