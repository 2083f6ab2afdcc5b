#include "printed/game_bounds.h"

#include "printed/game_heading.h"
#include "printed/prose_words.h"

#include <unordered_map>

namespace shashki {
namespace {

bool hasLineBreak(std::string_view gap) {
    return std::ranges::find(gap, '\n') != gap.end();
}

/// The number of the first numbered move that is near the start of `text`, and before any tag.
std::optional<int> nextMoveNumber(std::string_view text) {
    constexpr std::size_t near = 2000;
    PdnLexer lexer(text.substr(0, near));
    for (PdnToken token = lexer.next(); token.kind > TokenKind::BrokenTag; token = lexer.next())
        if (token.kind == TokenKind::MoveNumber && lexer.peek().kind == TokenKind::Move)
            return token.number;
    return std::nullopt;
}

/// Finds the end of one game. All places are offsets in its text.
class GameScan {
public:
    GameScan(std::string_view text, bool wholeText) : text_(text), wholeText_(wholeText) {}

    GameBounds scan() {
        const Heading heading = findHeading(text_, Heading::Place::AboveGame);
        passHeading(heading);
        if (heading.endsGame || heading.length == text_.size())
            return {heading.length, hasPosition_};
        if (const std::optional<GameBounds> bounds = scanTags())
            return *bounds;
        return scanMoves();
    }

private:
    void passHeading(const Heading& heading) {
        end_ += heading.length;
        hasPosition_ |= !heading.position.empty();
    }

    /// The bounds of a game that has no moves.
    std::optional<GameBounds> scanTags() {
        for (;;) {
            PdnLexer lexer(text_.substr(end_));
            const PdnToken token = lexer.next();
            if (token.isTag()) {
                if (const std::optional<GameBounds> bounds = endingBeforeTag(token, lexer.startOf(token)))
                    return bounds;
            } else if (!token.isComment()) {
                if (passWordsBelowTags())
                    return GameBounds{end_, true};
                if (!PdnLexer(text_.substr(end_)).next().isTag())
                    return std::nullopt;
                continue;
            }
            end_ += lexer.endOf(token);
        }
    }

    /// Two blocks of tags are two games if a position is between them, or a blank line and they share a name.
    std::optional<GameBounds> endingBeforeTag(const PdnToken& tag, std::size_t gap) {
        if (isSetUpBelowTags_)
            return GameBounds{end_, true};
        if (hasBlankLine(text_.substr(end_, gap)))
            lastBlankLine_ = end_;
        if (tagPlaces_.try_emplace(tag.name, end_).first->second < lastBlankLine_)
            return GameBounds{lastBlankLine_, true};
        return std::nullopt;
    }

    /// Whether the game ends with them.
    bool passWordsBelowTags() {
        if (tagPlaces_.empty())
            return false;
        const Heading words = findHeading(text_.substr(end_), Heading::Place::BelowTags);
        const std::size_t length =
            words.endsGame ? words.length : text_.substr(end_, words.length).find_last_not_of(" \n") + 1;
        if (length == 0)
            return false;
        isSetUpBelowTags_ |= !words.position.empty();
        passHeading({length, 0, words.position});
        return words.endsGame;
    }

    GameBounds scanMoves() {
        const std::size_t body = end_;
        lineStart_ = movesEnd_ = end_;
        PdnLexer lexer(text_.substr(body));
        for (PdnToken token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
            const std::size_t start = body + lexer.startOf(token);
            const std::string_view gap = text_.substr(end_, start - end_);
            if (hasLineBreak(gap)) {
                lineStart_ = start;
                afterBlankLine_ = hasBlankLine(gap);
            }
            if (token.isTag())
                return endingBefore(start);
            if (plies_ > 0 && moves_.onMainLine() && beginsNextGame(token, start, lexer))
                return endingBefore(lineStart_);
            end_ = start + token.text.size();
            if (moves_.isTerminator(token, gap, text_.substr(end_))) {
                const Heading below = findHeading(text_.substr(end_), Heading::Place::BelowResult);
                const bool isFooter = wholeText_ && end_ + below.length == text_.size();
                return {end_ + (isFooter ? below.length : below.remarks)};
            }
            pass(token);
        }
        return {text_.size(), moves_.onMainLine()};
    }

    void pass(const PdnToken& token) {
        const bool isMove = token.kind == TokenKind::Move && (moves_.highestNumber() == 0 || !afterWord_);
        if (isMove || token.isComment() || token.kind == TokenKind::UnclosedComment)
            movesEnd_ = end_;
        plies_ += token.kind == TokenKind::Move && moves_.onMainLine() ? 1 : 0;
        afterWord_ = token.kind == TokenKind::Word;
        moves_.pass(token);
    }

    bool beginsNextGame(const PdnToken& token, std::size_t start, const PdnLexer& after) const {
        const bool beginsLine = start == lineStart_;
        if (token.kind == TokenKind::MoveNumber && token.number == 1 && !token.forBlack &&
            movesEnd_ <= lineStart_ && after.peek().kind == TokenKind::Move)
            return beginsLine ? plies_ > 1 || afterBlankLine_ : followsTitle(start);
        if (!beginsLine)
            return false;
        if (token.kind == TokenKind::SetUp)
            return nextMoveNumber(text_.substr(start)) == 1 && plies_ > 1;
        const bool mayBePosition =
            token.kind == TokenKind::Word || token.kind == TokenKind::Fen ||
            (token.kind == TokenKind::Move && mayNamePiece(token.text)) ||
            (token.kind == TokenKind::MoveNumber && after.peek().kind > TokenKind::Move);
        return mayBePosition && beginsPosition(text_.substr(start)) && !moves_.goesOnIn(text_.substr(start));
    }

    /// Whether the words before a first move are a title, rather than a remark such as "Better is".
    bool followsTitle(std::size_t start) const {
        constexpr std::size_t longestTitle = 400;
        if (!tagPlaces_.empty() || hasPosition_ || start - lineStart_ > longestTitle)
            return false;
        return namesAGame(text_.substr(lineStart_, start - lineStart_)) ||
               (afterBlankLine_ && moves_.highestNumber() > 1);
    }

    GameBounds endingBefore(std::size_t next) const {
        // The words of an unclosed variation stay with it.
        const std::size_t from = moves_.onMainLine() ? std::min(movesEnd_, next) : end_;
        return {std::max<std::size_t>(1, from + titleStart(text_.substr(from, next - from))),
                moves_.onMainLine()};
    }

    std::string_view text_;
    bool wholeText_;
    /// Of the last token, and of the last that cannot be part of the next game's title.
    std::size_t end_ = 0;
    std::size_t movesEnd_ = 0;
    /// The first token of the current line.
    std::size_t lineStart_ = 0;
    bool afterBlankLine_ = false;
    bool afterWord_ = false;
    bool hasPosition_ = false;
    bool isSetUpBelowTags_ = false;
    std::unordered_map<std::string_view, std::size_t> tagPlaces_;
    std::size_t lastBlankLine_ = 0;
    MoveTextScan moves_;
    int plies_ = 0;
};

} // namespace

GameBounds findFirstGame(std::string_view text, bool wholeText) {
    return GameScan(text, wholeText).scan();
}

bool MoveTextScan::isTerminator(const PdnToken& token, std::string_view gap, std::string_view rest) const {
    if (token.kind != TokenKind::Result || depth_ > 0)
        return false;
    // It may be the score of a match in a remark, or stand at the foot of the right-hand column.
    const bool isDoubtful = !hasLineBreak(gap) &&
                            (afterWord_ || (hasJumped_ && !hasBlankLine(rest.substr(0, spaceLength(rest)))));
    return !isDoubtful || !goesOnIn(rest);
}

void MoveTextScan::pass(const PdnToken& token) {
    if (token.kind == TokenKind::Move && depth_ == 0 && number_ > 0) {
        hasJumped_ |= highestNumber_ > 0 && number_ > highestNumber_ + 1;
        highestNumber_ = std::max(highestNumber_, number_);
    }
    if (token.kind == TokenKind::BeginVariation || token.kind == TokenKind::UnclosedComment)
        ++depth_;
    else if (token.kind == TokenKind::EndVariation && depth_ > 0)
        --depth_;
    number_ = token.kind == TokenKind::MoveNumber ? token.number : 0;
    afterWord_ = token.kind == TokenKind::Word;
}

bool MoveTextScan::goesOnIn(std::string_view rest) const {
    const int number = nextMoveNumber(rest).value_or(0);
    return number > 1 && number <= highestNumber_ + 1;
}

} // namespace shashki
