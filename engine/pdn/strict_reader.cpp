#include "pdn/strict_reader.h"

#include "pdn/other_variants.h"
#include "pdn/pdn_text.h"
#include "platform/numbers.h"

namespace shashki {
namespace {

bool isStrictTagName(std::string_view name) {
    const auto fits = [](QChar letter) {
        return letter.isLetterOrNumber() || letter == '_' || letter == '-';
    };
    return !name.empty() && name.size() <= maxTagNameBytes &&
           std::ranges::all_of(QString::fromUtf8(name), fits);
}

bool hasUnescapedQuote(std::string_view value) {
    for (std::size_t at = 0; at < value.size(); at += value[at] == '\\' ? 2 : 1)
        if (value[at] == '"')
            return true;
    return false;
}

/// `c3-d4`, `a1:e5:g3`.
bool isFullMove(std::string_view word) {
    for (std::size_t at = 0; at + 2 <= word.size(); at += 3) {
        if (word[at] < 'a' || word[at] > 'h' || !isDigit(word[at + 1]))
            return false;
        if (at + 2 == word.size())
            return at > 0;
        if (word[at + 2] != '-' && word[at + 2] != ':' && word[at + 2] != 'x')
            return false;
    }
    return false;
}

class StrictReader {
public:
    explicit StrictReader(std::string_view text) : text_(text), rest_(text), token_(text.substr(0, 0)) {}

    Expected<GameRecord, PdnError> read() && {
        if (text_.size() > maxGameBytes)
            return fault(Reason::TooLong);
        advance();
        for (const auto part :
             {&StrictReader::readHeading, &StrictReader::readTags, &StrictReader::readMoves})
            if (const Step step = (this->*part)(); !step)
                return step.error();
        if (!isUtf8(text_))
            return PdnError{Reason::BadBytes};
        return std::move(game_);
    }

private:
    using Reason = PdnError::Reason;
    using Step = Expected<void, PdnError>;

    PdnError fault(Reason reason = Reason::NotStrict) const {
        return {.reason = reason,
                .line = 1 + static_cast<int>(std::count(text_.data(), token_.data(), '\n')),
                .text = shortened(token_),
                .tags = game_.tags};
    }

    /// A token is a line of heading, a tag's line, a comment, a bracket or a word. It is empty at the end.
    void advance() {
        const auto isSpace = [](char character) { return character == ' ' || character == '\n'; };
        rest_ = {std::ranges::find_if_not(rest_, isSpace), rest_.end()};
        std::size_t length = 1;
        if (rest_.starts_with('%') || rest_.starts_with('[')) {
            length = rest_.find('\n');
        } else if (rest_.starts_with('{')) {
            length = std::min(rest_.find('}'), rest_.size()) + 1;
        } else if (!rest_.starts_with('(') && !rest_.starts_with(')')) {
            while (length < rest_.size() && !isSpace(rest_[length]) && rest_[length] != ')')
                ++length;
        }
        token_ = rest_.substr(0, length);
        rest_.remove_prefix(token_.size());
    }

    Step readHeading() {
        for (; token_.starts_with('%'); advance()) {
            const std::string line = unescapeComment(token_.substr(1));
            if (line.find('\n') != std::string::npos)
                return fault();
            game_.heading += (game_.heading.empty() || line.empty() ? "" : "\n") + line;
        }
        return {};
    }

    Step readTags() {
        for (; token_.starts_with('['); advance())
            if (Step step = readTag(); !step)
                return step;
        const std::optional<Variant> variant = variantOf(game_.tags);
        if (game_.tags.empty() || !variant)
            return fault();
        game_.result = readResult(game_.tags.value("Result")).value_or(GameResult::Unfinished);
        game_.tree = GameTree((fen_ ? fen_->position : Position::start()).in(*variant));
        game_.tree.setFirstMoveNumber(fen_ ? fen_->moveNumber.value_or(1) : 1);
        return {};
    }

    Step readTag() {
        const std::size_t space = token_.find(" \"");
        if (space == std::string_view::npos || !token_.substr(space + 2).ends_with("\"]"))
            return fault();
        const std::string_view name = token_.substr(1, space - 1);
        const std::string_view value = token_.substr(space + 2, token_.size() - space - 4);
        if (!isStrictTagName(name) || hasUnescapedQuote(value))
            return fault();
        Tag tag{std::string(name), unescapeTagValue(value)};
        if (auto other = declaredOtherGame(tag))
            return PdnError{.reason = Reason::OtherVariant, .text = std::move(*other)};
        // The long form of GameType may turn the board round.
        if (tag.isNamed("GameType") && tag.value.find(',') != std::string::npos)
            return fault();
        if (tag.isNamed("FEN")) {
            const auto fen = readFen(tag.value);
            if (fen_ || !fen || !fen->isSideKnown)
                return fault();
            fen_ = *fen;
        }
        game_.tags.append(std::move(tag));
        return {};
    }

    Step readMoves() {
        if (Notes notes; !isLead() && takeComment(notes, notes.comment))
            game_.tree.setNotes(NodeId::Root, std::move(notes));
        // The last moves of the lines that wait for their variations to end.
        std::vector<NodeId> interrupted;
        while (!interrupted.empty() || !parseResult(token_)) {
            if (token_ == ")" && !interrupted.empty()) {
                last_ = interrupted.back();
                interrupted.pop_back();
                advance();
                continue;
            }
            const bool opensVariation = token_ == "(" && last_ != NodeId::Root;
            if (opensVariation) {
                if (std::ssize(interrupted) == maxVariationDepth)
                    return fault(Reason::TooDeep);
                interrupted.push_back(std::exchange(last_, game_.tree.parent(last_)));
                advance();
            }
            if (Step step = readMove(opensVariation); !step)
                return step;
        }
        return readEnd();
    }

    /// With all that belongs to it: the words before it, its number, its glyphs and its comment.
    Step readMove(bool opensVariation) {
        GameTree& tree = game_.tree;
        Notes notes;
        if (opensVariation || isLead())
            takeComment(notes, notes.lead);
        if (!token_.empty() && isDigit(token_.front()) && !takeNumber())
            return fault();
        const std::string_view spelling = token_.substr(0, token_.find_last_not_of("!?") + 1);
        const std::string_view sign = token_.substr(spelling.size());
        const auto* mark = std::ranges::find(allMarks, sign, markText);
        if (!isFullMove(spelling) || (!sign.empty() && mark == allMarks.end()))
            return fault();
        const auto move = parseMove(tree.position(last_), spelling);
        if (!move)
            return fault();
        last_ = tree.append(last_, *move);
        notes.mark = sign.empty() ? Mark::None : *mark;
        for (advance(); token_.starts_with('$'); advance()) {
            const auto glyph = parseNumber<int>(token_.substr(1), 0, UINT8_MAX);
            if (!glyph)
                return fault();
            notes.addGlyph(static_cast<std::uint8_t>(*glyph));
        }
        if (!isLead())
            takeComment(notes, notes.comment);
        if (notes != Notes())
            tree.setNotes(last_, std::move(notes));
        return {};
    }

    /// False unless it is the number of the move that is due. A game may begin with any.
    bool takeNumber() {
        GameTree& tree = game_.tree;
        const bool forWhite = tree.position(last_).toMove() == Side::White;
        const std::string_view dots = forWhite ? "." : "...";
        const auto number = token_.ends_with(dots) && rest_.starts_with(' ')
                                ? parseNumber(token_.substr(0, token_.size() - dots.size()), 1, INT32_MAX)
                                : std::nullopt;
        if (number > 1 && number <= highestMoveNumber && !tree.next(NodeId::Root))
            tree.setFirstMoveNumber(*number);
        if (number != (last_ == NodeId::Root ? tree.firstMoveNumber() : tree.moveNumber(last_) + forWhite))
            return false;
        advance();
        return true;
    }

    bool isLead() const { return token_.starts_with('{') && token_.substr(1).starts_with(leadCommand); }

    /// If the token is a comment, its words go to `words` and its commands to `notes`.
    bool takeComment(Notes& notes, std::string& words) {
        if (token_.rfind('{') != 0 || !token_.ends_with('}'))
            return false;
        const std::size_t start = 1 + (isLead() ? leadCommand.size() : 0);
        words = readComment(token_.substr(start, token_.size() - 1 - start), notes);
        advance();
        return true;
    }

    Step readEnd() {
        if (const GameResult result = *parseResult(token_); result != GameResult::Unfinished) {
            if (game_.result != GameResult::Unfinished && game_.result != result)
                return fault(Reason::TwoResults);
            game_.result = result;
        }
        advance();
        return token_.empty() ? Step() : fault();
    }

    std::string_view text_;
    /// What follows `token_`.
    std::string_view rest_;
    std::string_view token_;
    std::optional<Fen> fen_;
    GameRecord game_;
    NodeId last_ = NodeId::Root;
};

} // namespace

Expected<GameRecord, PdnError> readPdn(std::string_view text) {
    return StrictReader(text).read();
}

} // namespace shashki
