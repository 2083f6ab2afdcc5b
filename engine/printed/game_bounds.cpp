#include "printed/game_bounds.h"

#include "printed/prose_words.h"
#include "rules/move_text.h"

#include <set>

namespace shashki {
namespace {

/// The number of the first numbered move near the start of `text`; 0 if tags or a position come first.
int nextMoveNumber(std::string_view text) {
    constexpr std::size_t near = 2000;
    PdnLexer lexer(text.substr(0, near));
    for (PdnToken before, token = lexer.next(); token.kind > TokenKind::BrokenTag && !token.isPosition();
         before = std::exchange(token, lexer.next()))
        if (token.kind == TokenKind::Move ? before.kind == TokenKind::MoveNumber
                                          : token.kind == TokenKind::Result)
            return token.kind == TokenKind::Move ? before.number : 0;
    return 0;
}

/// Where the title of the next game begins in `text`, the words between it and the game above: at its label,
/// or else with its line, and with the lines above that a blank line or their look sets off from the remarks.
std::size_t titleStart(std::string_view text) {
    const std::size_t paragraph = text.rfind("\n\n") + 1;
    const std::vector<Label> labels = labelsIn(text.substr(paragraph));
    std::size_t start = labels.empty() ? text.size() : paragraph + labels.front().begin;
    std::size_t end = text.substr(0, start).rfind('\n');
    if (end != std::string_view::npos && !labels.empty() && !trimmed(text.substr(end, start - end)).empty())
        return start;
    constexpr std::size_t none = std::string_view::npos;
    std::size_t remark = none;
    for (bool isSetOff = false; end != none && (remark == none || !isSetOff);) {
        start = std::exchange(end, text.substr(0, end).rfind('\n'));
        const std::string_view line = end == none ? "" : trimmed(text.substr(end, start - end));
        if (end != none && line.empty() && !std::exchange(isSetOff, true))
            remark = none;
        if (remark == none && says(line, Saying::Afterword) && !says(line.substr(0, 20), Saying::GameName))
            remark = start;
    }
    return remark == none ? start : remark;
}

/// Finds the end of one game. All places are offsets in its text.
class GameScan {
public:
    GameScan(std::string_view text, bool isAnswers) : text_(text), lexer_(text), isAnswers_(isAnswers) {}

    GameBounds scan() {
        for (PdnToken token = lexer_.next(); token.kind != TokenKind::End; token = lexer_.next()) {
            const std::size_t start = lexer_.startOf(token);
            const std::string_view gap = text_.substr(end_, start - end_);
            if (hasLineBreak(gap))
                noteLine(start, gap);
            if (const std::optional<std::size_t> end = endBefore(token, start))
                return boundsTo(*end);
            end_ = lexer_.endOf(token);
            const bool isOwn = isGamesOwn(token);
            const bool hadEnded = game_.hasEnded;
            hasTags_ |= token.isTag();
            hasPosition_ |= token.isPosition();
            isSetUpBelowTags_ |= token.isPosition() && hasTags_;
            game_.pass(token, gap, text_.substr(end_));
            if (isOwn || hadEnded != game_.hasEnded) {
                ownEnd_ = end_;
                firstBreak_ = firstBlank_ = 0;
            }
        }
        return boundsTo(text_.size());
    }

private:
    GameBounds boundsTo(std::size_t end) const {
        const bool isOpen = !game_.hasEnded && game_.depth == 0 && (game_.hasStart || game_.hasMoves);
        return {std::max<std::size_t>(1, end), isOpen && !isAnswers_,
                isOpen && hasPosition_ && !hasTags_ && !game_.hasMoves, answersFollow_};
    }

    void noteLine(std::size_t start, std::string_view gap) {
        lineStart_ = start;
        afterBlankLine_ = hasBlankLine(gap);
        firstBreak_ = firstBreak_ == 0 ? start : firstBreak_;
        firstBlank_ = firstBlank_ == 0 && afterBlankLine_ ? start : firstBlank_;
    }

    /// Whether it cannot be part of the next game's title.
    bool isGamesOwn(const PdnToken& token) const {
        if (game_.hasEnded)
            return token.isComment() && firstBreak_ == 0;
        return game_.depth > 0 || token.kind <= TokenKind::LineComment || token.isPosition() ||
               token.kind == TokenKind::SetUp ||
               (token.kind == TokenKind::Move && (game_.previous != TokenKind::Word || firstBreak_ == 0));
    }

    /// Under a result, the remarks end at a blank line, or else with its line.
    std::size_t endBeforeTitleOf(std::size_t next) const {
        if (game_.hasEnded && firstBreak_ > 0)
            return firstBlank_ > 0 ? firstBlank_ : firstBreak_;
        return ownEnd_ + titleStart(text_.substr(ownEnd_, next - ownEnd_));
    }

    std::optional<std::size_t> endBefore(const PdnToken& token, std::size_t start) {
        const bool isPlayed = game_.hasMoves || game_.hasEnded;
        if (token.isTag())
            return isPlayed || isSetUpBelowTags_ ? endBeforeTitleOf(start) : endAmongTags(token, start);
        bool beginsNext = false;
        if (token.isPosition())
            beginsNext = (isPlayed || hasPosition_ || isAnswers_) &&
                         (game_.hasEnded || isAnswers_ || !game_.goesOnIn(text_.substr(lexer_.endOf(token))));
        else if (isAnswers_ || game_.depth > 0)
            return std::nullopt;
        else if (token.kind == TokenKind::Word && start == lineStart_ && hasPosition_ && !hasTags_)
            return headsOtherMoves(start) ? std::optional(start) : std::nullopt;
        else
            beginsNext = isPlayed && beginsOtherMoves(token, start);
        return beginsNext ? std::optional(endBeforeTitleOf(start)) : std::nullopt;
    }

    /// Two blocks of tags are two games if a blank line parts them and they share a name.
    std::optional<std::size_t> endAmongTags(const PdnToken& tag, std::size_t start) {
        if (start == lineStart_ && afterBlankLine_ && hasTags_) {
            blockStart_ = start;
            earlierNames_.insert(names_.begin(), names_.end());
            names_.clear();
        }
        names_.push_back(tag.name);
        return earlierNames_.contains(tag.name) ? std::optional(blockStart_) : std::nullopt;
    }

    /// Whether a line under a position says that the moves which follow belong to other positions.
    bool headsOtherMoves(std::size_t start) {
        constexpr std::size_t labelBytes = 60;
        const std::string_view rest = text_.substr(start);
        answersFollow_ = answersHeadingLength(rest) > 0;
        const std::vector<Label> next = labelsIn(rest.substr(0, std::min(labelBytes, rest.find('\n'))));
        if (answersFollow_ || next.empty() || next.front().begin > 0 || next.front().isBare)
            return answersFollow_;
        const std::vector<Label> own = labelsIn(text_.substr(0, std::min(start, 4 * labelBytes)));
        if (own.empty() || own.front().number == next.front().number || next.front().word == u"диаграмма" ||
            next.front().word == u"diagram" || nextMoveNumber(rest) != 1)
            return false;
        answersFollow_ = next.front().number < own.front().number;
        return true;
    }

    bool beginsOtherMoves(const PdnToken& token, std::size_t start) const {
        const bool beginsLine = start == lineStart_;
        if (token.kind == TokenKind::SetUp)
            return game_.hasEnded || (beginsLine && nextMoveNumber(text_.substr(start)) == 1);
        const bool isFirst = token.kind == TokenKind::MoveNumber && token.number == 1 && !token.forBlack;
        if (game_.hasEnded && (token.kind == TokenKind::MoveNumber || token.kind == TokenKind::Move) &&
            (game_.previous == TokenKind::Result ||
             (beginsLine && (isFirst || afterBlankLine_ || game_.previous != TokenKind::Word))))
            return true;
        if (!isFirst || ownEnd_ > lineStart_ || lexer_.peek().kind != TokenKind::Move)
            return false;
        // Under a position, move 1 comes again for each false try.
        const bool opensGame = static_cast<bool>(parseMove(Position::start(), lexer_.peek().text));
        if (hasPosition_ && !game_.hasEnded && (firstBlank_ == 0 || !opensGame))
            return false;
        // Black's first move may be numbered without its dots.
        if (beginsLine)
            return game_.highestNumber > 1 || opensGame || afterBlankLine_;
        constexpr std::size_t longestTitle = 400;
        const std::string_view title = text_.substr(lineStart_, start - lineStart_);
        return (game_.hasEnded || !game_.hasStart) && title.size() < longestTitle &&
               !says(trimmed(title), Saying::Rejection) && (afterBlankLine_ || says(title, Saying::GameName));
    }

    std::string_view text_;
    PdnLexer lexer_;
    bool isAnswers_;
    bool answersFollow_ = false;
    GameProgress game_;
    /// Of the last token, and of the last that is the game's own.
    std::size_t end_ = 0;
    std::size_t ownEnd_ = 0;
    /// The first tokens of the current line, and of the first line and paragraph after `ownEnd_`, or 0.
    std::size_t lineStart_ = 0;
    std::size_t firstBreak_ = 0;
    std::size_t firstBlank_ = 0;
    bool afterBlankLine_ = false;
    bool hasTags_ = false;
    bool hasPosition_ = false;

    bool isSetUpBelowTags_ = false;
    /// Of the block of tags that begins at `blockStart_`, and of those before it.
    std::size_t blockStart_ = 0;
    std::vector<std::string_view> names_;
    std::set<std::string_view> earlierNames_;
};

} // namespace

GameBounds findFirstGame(std::string_view text, bool isAnswers) {
    return GameScan(text, isAnswers).scan();
}

void GameProgress::pass(const PdnToken& token, std::string_view gap, std::string_view rest) {
    lineHasWords_ = token.kind == TokenKind::Word || (lineHasWords_ && !hasLineBreak(gap));
    hasStart |= token.isTag() || token.isPosition() || token.kind == TokenKind::SetUp;
    hasMoves |= token.kind == TokenKind::UnclosedComment;
    if (token.kind == TokenKind::Move && depth == 0)
        passMove(token);
    else if (token.kind == TokenKind::Result && depth == 0)
        hasEnded = hasEnded || isTerminator(token, gap, rest);
    else if (token.kind == TokenKind::UnclosedComment ||
             (token.kind == TokenKind::BeginVariation && !hasEnded && (hasMoves || !lineHasWords_)))
        ++depth;
    else if (token.kind == TokenKind::EndVariation && depth > 0)
        --depth;
    number_ = token.kind == TokenKind::MoveNumber ? token.number : 0;
    previous = token.kind;
}

void GameProgress::passMove(const PdnToken& move) {
    // "12-15" may as well be the days of a tournament.
    const bool mayBeDays = number_ == 0 && isDigit(move.text[0]) && previous != TokenKind::Move && !hasStart;
    hasMoves |= number_ == 1 || (number_ > 0 && hasStart) || (!lineHasWords_ && !mayBeDays);
    if (number_ > 0 && hasMoves) {
        hasJumped_ |= highestNumber > 0 && number_ > highestNumber + 1;
        highestNumber = std::max(highestNumber, number_);
    }
}

bool GameProgress::isTerminator(const PdnToken& result, std::string_view gap, std::string_view rest) const {
    if (!hasMoves)
        return result.text == "*" || ((hasStart || previous == TokenKind::Move) && nextMoveNumber(rest) == 0);
    // It may be the score of a match in a remark, or stand at the foot of the right-hand column.
    const bool mayEndColumn = hasJumped_ && !hasBlankLine(rest.substr(0, spaceLength(rest)));
    return hasLineBreak(gap) || (previous != TokenKind::Word && !mayEndColumn) || !goesOnIn(rest);
}

bool GameProgress::goesOnIn(std::string_view rest) const {
    const int number = highestNumber > 0 ? nextMoveNumber(rest) : 0;
    return number > 1 && number <= highestNumber + 1;
}

} // namespace shashki
