#include "printed/game_heading.h"

#include "pdn/pdn_text.h"
#include "printed/pdn_lexer.h"
#include "printed/printed_position.h"
#include "printed/prose_words.h"

namespace shashki {
namespace {

/// Up to a line break or a tag. A longer line than any title is taken in parts.
std::string_view headingLine(std::string_view text) {
    constexpr std::size_t longestPart = 8192;
    text = text.substr(0, longestPart);
    std::size_t lineEnd = text.find('\n');
    // A FEN may be broken after a comma.
    const std::string_view first = text.substr(0, lineEnd);
    const bool mayBeFen = std::ranges::any_of(std::array{":W", ":B", ": W"}, [&](const char* list) {
        return first.find(list) != std::string_view::npos;
    });
    while (mayBeFen && lineEnd != std::string_view::npos && trimmed(text.substr(0, lineEnd)).ends_with(','))
        lineEnd = text.find('\n', lineEnd + 1);
    text = text.substr(0, lineEnd);
    std::size_t end = text.find('[', 1);
    while (end != std::string_view::npos && !beginsTag(text.substr(end)))
        end = text.find('[', end + 1);
    return text.substr(0, end);
}

/// Where the moves begin on a line.
struct FirstMove {
    std::size_t offset = 0;
    /// 0 if it has none.
    int number = 0;
    bool forBlack = false;
    /// It cannot be a move that a title or a remark merely names.
    bool isSure = false;
};

class LineScan {
public:
    LineScan(std::string_view line, Heading::Place place) : lexer_(line), place_(place) {
        for (PdnToken token = lexer_.next(); token.kind != TokenKind::End && !(first && first->isSure);
             token = lexer_.next()) {
            read(token);
            previous_ = token;
        }
    }

    std::optional<FirstMove> first;
    bool hasFen = false;

private:
    bool isMove(const PdnToken& token) const {
        const bool numbered = previous_.kind == TokenKind::MoveNumber;
        if (token.kind == TokenKind::Move && !numbered && !first && mayNamePiece(token.text))
            return false;
        if (token.kind == TokenKind::Move) // "12-15" may as well be the days of a tournament.
            return numbered || !isDigit(token.text.front()) || first ||
                   (!hasWords_ && lexer_.peek().kind != TokenKind::Word);
        if (token.kind != TokenKind::Word)
            return token.kind == TokenKind::NullMove && numbered && !hasWords_;
        const Likeness likeness = numbered || !hasWords_ ? likenessToMove(token.text) : Likeness::None;
        return likeness == Likeness::Close || (likeness == Likeness::Some && numbered && !hasWords_);
    }

    void read(const PdnToken& token) {
        if (isMove(token)) {
            addMove(token);
        } else if (token.kind == TokenKind::SetUp) {
            first = FirstMove{first ? first->offset : lexer_.startOf(token), 0, false, true};
        } else if (token.kind == TokenKind::Result && endsGame(token)) {
            const std::size_t offset = isNumbered_ || !hasWords_ ? 0 : lexer_.startOf(token);
            first = first.value_or(FirstMove{offset});
            first->isSure = true;
        } else if (token.kind == TokenKind::MoveNumber) {
            isNumbered_ |= previous_.kind == TokenKind::End;
        } else {
            hasFen |= token.kind == TokenKind::Fen && !first;
            hasWords_ |= token.kind >= TokenKind::Result;
        }
    }

    void addMove(const PdnToken& token) {
        const bool numbered = previous_.kind == TokenKind::MoveNumber;
        const bool opensGame = numbered && previous_.number == 1;
        if (first && first->number == 1) {
            first->isSure = true;
        } else if (!first || (opensGame && first->number == 0)) {
            const bool mayBeDays =
                !numbered && isDigit(token.text.front()) && lexer_.peek().kind == TokenKind::End;
            first = FirstMove{hasWords_ ? lexer_.startOf(numbered ? previous_ : token) : 0,
                              numbered ? previous_.number : 0, numbered && previous_.forBlack,
                              !hasWords_ && !mayBeDays};
        }
    }

    bool endsGame(const PdnToken& result) const {
        const bool isLast = lexer_.peek().kind == TokenKind::End;
        if (!hasWords_)
            return isNumbered_ || isLast;
        return (isNumbered_ && result.text == "*" && !hasFen) ||
               (isLast && (first || place_ == Heading::Place::BelowTags));
    }

    PdnLexer lexer_;
    Heading::Place place_;
    PdnToken previous_;
    bool hasWords_ = false;
    /// The line begins with a move number.
    bool isNumbered_ = false;
};

class HeadingScan {
public:
    HeadingScan(std::string_view text, Heading::Place place) : text_(text), place_(place) {}

    Heading scan() {
        constexpr std::size_t longestDoubt = 2000;
        while (!named_ || length_ < named_->offset + longestDoubt) {
            PdnLexer lexer(text_.substr(length_));
            const PdnToken token = lexer.next();
            const std::size_t start = length_ + lexer.startOf(token);
            noteBreaks(text_.substr(length_, start - length_));
            if (token.kind == TokenKind::End || token.isTag()) {
                if (named_ && (token.kind == TokenKind::End || listed_.any()))
                    break;
                return endingAt(start, blankLine_.value_or(lineBreak_.value_or(length_)));
            }
            if (token.isComment()) {
                length_ += lexer.endOf(token);
                beforeComments_ = token.kind == TokenKind::Comment ? beforeComments_ : length_;
            } else if (token.kind == TokenKind::UnclosedComment) {
                return endingAtMoves(named_ ? named_->offset : beforeComments_);
            } else if (const std::optional<Heading> heading = readLine(start)) {
                return *heading;
            }
        }
        return endingAtMoves(named_->offset);
    }

private:
    void noteBreaks(std::string_view gap) {
        if (!lineBreak_ && gap.find('\n') != std::string_view::npos)
            lineBreak_ = length_ + gap.find('\n');
        if (!blankLine_ && hasBlankLine(gap))
            blankLine_ = beforeComments_ = length_ + gap.find('\n');
        afterBlankLine_ = hasBlankLine(gap);
    }

    /// The whole heading, if it ends on this line.
    std::optional<Heading> readLine(std::size_t start) {
        const std::string_view line = headingLine(text_.substr(start));
        const LineScan scan(line, place_);
        std::optional<FirstMove> move = scan.first;
        const std::size_t words = move ? move->offset : line.size();
        if (const ListedPieces pieces = piecesAt(start, words, scan.hasFen); pieces.any()) {
            if (const std::optional<Heading> heading = endingBeforeList(pieces, start))
                return heading;
            positionStart_ = listed_.any() ? positionStart_ : start;
            listed_ += pieces;
            listEnd_ = start + words;
        }
        wordsEnd_ = words > 0 ? start + words : wordsEnd_;
        if (move) {
            // Comments that run straight into moves are part of that game.
            move->offset = move->offset == 0 ? beforeComments_ : start + move->offset;
            if (move->isSure)
                return endingAtMoves(named_ && !beginsAnew(*move) ? named_->offset : move->offset);
            if (!named_ && (place_ != Heading::Place::BelowResult || blankLine_ || move->number == 1))
                named_ = move;
        }
        beforeComments_ = length_ = start + line.size();
        wordsEnd_ = length_;
        return std::nullopt;
    }

    /// The whole heading, if the pieces that are listed at `start` are no part of it.
    std::optional<Heading> endingBeforeList(const ListedPieces& pieces, std::size_t start) const {
        if (named_ || place_ == Heading::Place::BelowResult)
            return endingAtMoves(named_ ? named_->offset : length_);
        if (listed_.isRepeatedBy(pieces) || (listed_.hasBothSides() && afterBlankLine_))
            return endingBeforePosition(start);
        return std::nullopt;
    }

    ListedPieces piecesAt(std::size_t start, std::size_t length, bool hasFen) const {
        if (hasFen)
            return ListedPieces::all();
        const ListsOnLine lists = length > 0 ? listsOnLine(text_.substr(start), length) : ListsOnLine();
        const bool mayBeLoose = place_ != Heading::Place::BelowResult && !listed_.hasBothSides() && !named_;
        return lists.isSure || (mayBeLoose && (lists.pieces.hasBothSides() || listed_.any()))
                   ? lists.pieces
                   : ListedPieces();
    }

    /// Whether the game begins at `move`, so that the one before it was only named.
    bool beginsAnew(const FirstMove& move) const {
        return move.number == 1 && (named_->number != 1 || !move.forBlack);
    }

    Heading endingAt(std::size_t length, std::size_t remarks) const {
        const std::size_t end = std::max(positionStart_, std::min(length, wordsEnd_));
        return {length, remarks,
                listed_.any() ? text_.substr(positionStart_, end - positionStart_) : std::string_view()};
    }

    Heading endingAtMoves(std::size_t length) const {
        return endingAt(length, std::min(length, blankLine_.value_or(lineBreak_.value_or(0))));
    }

    Heading endingBeforePosition(std::size_t next) const {
        Heading heading = endingAt(listEnd_ + titleStart(text_.substr(listEnd_, next - listEnd_)), 0);
        heading.endsGame = true;
        return heading;
    }

    std::string_view text_;
    Heading::Place place_;
    /// What has been read so far. All places are offsets in `text_`.
    std::size_t length_ = 0;
    std::size_t beforeComments_ = 0;
    std::size_t wordsEnd_ = 0;
    std::optional<std::size_t> blankLine_;
    std::optional<std::size_t> lineBreak_;
    bool afterBlankLine_ = false;
    ListedPieces listed_;
    std::size_t positionStart_ = 0;
    std::size_t listEnd_ = 0;
    /// A move among words, with which the game begins unless it plainly begins further down.
    std::optional<FirstMove> named_;
};

} // namespace

Heading findHeading(std::string_view text, Heading::Place place) {
    return HeadingScan(text, place).scan();
}

bool beginsPosition(std::string_view text) {
    const std::string_view line = headingLine(text);
    const LineScan scan(line, Heading::Place::AboveGame);
    return scan.hasFen || listsOnLine(text, scan.first ? scan.first->offset : line.size()).isSure;
}

std::size_t titleStart(std::string_view text) {
    // The lines that stand right above the next game are its title if a blank line sets them off.
    std::size_t start = text.size();
    std::optional<std::size_t> remark;
    bool isSetOff = false;
    for (std::size_t end = text.rfind('\n'); end != std::string_view::npos;) {
        const std::size_t above = end == 0 ? std::string_view::npos : text.rfind('\n', end - 1);
        start = end;
        if (above == std::string_view::npos)
            break;
        const std::string_view line = trimmed(text.substr(above, end - above));
        if (line.empty() && !std::exchange(isSetOff, true))
            remark.reset();
        if (!line.empty() && !remark && !readsAsTitle(line))
            remark = end;
        if (remark && isSetOff)
            break;
        end = above;
    }
    return remark.value_or(start);
}

bool hasBlankLine(std::string_view spaces) {
    return std::ranges::count(spaces, '\n') >= 2;
}

} // namespace shashki
