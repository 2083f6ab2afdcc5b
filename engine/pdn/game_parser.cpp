#include "pdn/game_parser.h"

#include "pdn/game_bounds.h"
#include "pdn/other_variants.h"
#include "pdn/pdn_lexer.h"
#include "pdn/pdn_text.h"
#include "pdn/text_encoding.h"

#include <map>

namespace shashki {
namespace {

/// Enough of a faulty text to find it by, cut between characters.
std::string excerpt(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 80);
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80)
        --length;
    return std::string(text.substr(0, length)) + (length < text.size() ? "…" : "");
}

/// Lines of free text, without the signs that made them comments.
std::string readProse(std::string_view text) {
    std::string prose;
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        line = trimmed(line.substr(spaceLength(line)));
        if (line.starts_with('%') || line.starts_with(';') || line.starts_with('{'))
            line.remove_prefix(1);
        if (line.ends_with('}'))
            line.remove_suffix(1);
        std::string words;
        std::vector<Drawing> noBoardToDrawOn;
        readComment(line, words, noBoardToDrawOn);
        prose += words + '\n';
    }
    // Prose has no empty lines, whether they were typed or escaped.
    const auto bothBreaks = [](char first, char second) { return first == '\n' && second == '\n'; };
    prose.erase(std::unique(prose.begin(), prose.end(), bothBreaks), prose.end());
    if (prose.ends_with('\n'))
        prose.pop_back();
    return prose.starts_with('\n') ? prose.substr(1) : prose;
}

class GameParser {
public:
    GameParser(std::string_view text, const Position& start) : text_(text), lexer_(text), start_(start) {}

    Expected<GameRecord, PdnError> parse() {
        const std::size_t heading = headingLength(text_);
        if (heading == text_.size())
            return fault(Reason::NotAGame, text_);
        game_.heading = readProse(text_.substr(0, heading));
        lexer_ = PdnLexer(text_.substr(heading));
        Fault error = readTags();
        if (!error)
            error = checkBytes();
        if (!error)
            error = readMoves();
        if (error) {
            error->tags = std::move(game_.tags);
            return std::move(*error);
        }
        for (auto& [node, notes] : notes_)
            game_.tree.setNotes(node, std::move(notes));
        return std::move(game_);
    }

private:
    using Reason = PdnError::Reason;
    using Fault = std::optional<PdnError>;

    /// The main line, or a variation that is still open.
    struct Branch {
        /// The position that it starts from, and its last move so far.
        NodeId base = NodeId::Root;
        NodeId last = NodeId::Root;
        std::string_view bracket;
    };

    /// `where` is a part of the text.
    PdnError fault(Reason reason, std::string_view where) const {
        const auto breaks = std::count(text_.data(), where.data(), '\n');
        return {.reason = reason, .line = static_cast<int>(breaks) + 1, .text = excerpt(where)};
    }

    PdnError otherVariant(std::string name, std::string_view where) const {
        PdnError error = fault(Reason::OtherVariant, where);
        error.text = std::move(name);
        return error;
    }

    Fault checkBytes() const {
        if (isUtf8(text_))
            return std::nullopt;
        std::string_view rest = text_;
        while (isUtf8(rest.substr(0, rest.find('\n'))))
            rest.remove_prefix(rest.find('\n') + 1);
        return fault(Reason::BadBytes, rest.substr(0, 0));
    }

    /// Reads on after a fault, since the other tags say whose game it is and which game.
    Fault readTags() {
        Fault error;
        for (;; lexer_.next()) {
            const PdnToken token = lexer_.peek();
            if (token.kind == PdnToken::Kind::Comment || token.kind == PdnToken::Kind::LineComment) {
                addComment(token.content);
                continue;
            }
            if (token.kind != PdnToken::Kind::Tag && token.kind != PdnToken::Kind::BrokenTag)
                break;
            const Fault found = readTag(token, error.has_value());
            error = found ? found : error;
        }
        game_.tree = GameTree(setUp_.value_or(start_));
        game_.result = readResult(game_.tags.value("Result")).value_or(GameResult::Unfinished);
        return error;
    }

    /// Another variant is the one fault that outranks an earlier one, which it may well explain.
    Fault readTag(const PdnToken& token, bool afterFault) {
        if (token.kind == PdnToken::Kind::BrokenTag)
            return afterFault ? Fault() : fault(Reason::BrokenTag, token.text);
        const Tag tag{std::string(token.name), unescapeTagValue(token.content)};
        game_.tags.append(tag);
        if (auto variant = declaredVariant(tag); variant && !std::exchange(isOtherVariant_, true))
            return otherVariant(std::move(*variant), token.text);
        if (afterFault || !tag.isNamed("FEN") || trimmed(tag.value).empty())
            return std::nullopt;
        const auto position = parseFen(tag.value);
        if (!position) {
            PdnError error = fault(Reason::BadFen, token.text);
            error.fen = position.error();
            return error;
        }
        if (setUp_ && setUp_ != *position)
            return fault(Reason::TwoPositions, token.text);
        setUp_ = *position;
        return std::nullopt;
    }

    Fault readMoves() {
        for (PdnToken token = lexer_.next(); token.kind != PdnToken::Kind::End; token = lexer_.next()) {
            if (token.kind == PdnToken::Kind::Result && branches_.size() == 1)
                return finish(token);
            if (Fault error = read(token))
                return error;
        }
        if (branches_.size() > 1)
            return fault(Reason::UnclosedVariation, branches_.back().bracket);
        keepLeadAsComment();
        return std::nullopt;
    }

    Fault read(const PdnToken& token) {
        switch (token.kind) {
        case PdnToken::Kind::Word: return addMove(token.text);
        case PdnToken::Kind::BeginVariation: return beginVariation(token.text);
        case PdnToken::Kind::EndVariation: return endVariation(token.text);
        case PdnToken::Kind::UnclosedComment: return fault(Reason::UnclosedComment, token.text);
        case PdnToken::Kind::Tag:
        case PdnToken::Kind::BrokenTag: return badMove({MoveError::Reason::Unreadable}, token.text);
        case PdnToken::Kind::Comment:
        case PdnToken::Kind::LineComment: addComment(token.content); break;
        case PdnToken::Kind::Result: addComment(token.text); break;
        case PdnToken::Kind::Glyph: addGlyph(token); break;
        case PdnToken::Kind::MoveNumber:
            if (!game_.tree.next(NodeId::Root))
                game_.tree.setFirstMoveNumber(std::max(1, token.number));
            beforeMove_ = true;
            break;
        case PdnToken::Kind::End: break;
        }
        return std::nullopt;
    }

    int nextMoveNumber() const {
        const NodeId last = branches_.back().last;
        if (last == NodeId::Root)
            return game_.tree.firstMoveNumber();
        return game_.tree.moveNumber(last) + (game_.tree.position(last).toMove() == Side::White ? 1 : 0);
    }

    PdnError badMove(MoveError why, std::string_view word) const {
        if (auto variant = game_.tags.contains("GameType") ? std::nullopt : variantOfNumbers(text_))
            return otherVariant(std::move(*variant), word);
        PdnError error = fault(Reason::BadMove, word);
        why.text = error.text;
        error.move = std::move(why);
        error.moveNumber = nextMoveNumber();
        error.mover = game_.tree.position(branches_.back().last).toMove();
        return error;
    }

    Fault addMove(std::string_view word) {
        NodeId& last = branches_.back().last;
        const auto move = parseMove(game_.tree.position(last), word);
        if (!move) {
            const bool isNumberWithoutDot = word == std::to_string(nextMoveNumber());
            return isNumberWithoutDot ? Fault() : badMove(move.error(), word);
        }
        last = game_.tree.append(last, *move);
        if (lead_ != Notes())
            notes_[last] = std::exchange(lead_, {});
        beforeMove_ = false;
        return std::nullopt;
    }

    Fault beginVariation(std::string_view bracket) {
        if (branches_.back().last == branches_.back().base)
            return fault(Reason::MisplacedVariation, bracket);
        if (std::ssize(branches_) > maxVariationDepth)
            return fault(Reason::TooDeep, bracket);
        keepLeadAsComment();
        const NodeId base = game_.tree.parent(branches_.back().last);
        branches_.push_back({base, base, bracket});
        beforeMove_ = true;
        return std::nullopt;
    }

    Fault endVariation(std::string_view bracket) {
        if (branches_.size() == 1)
            return fault(Reason::UnopenedVariation, bracket);
        const bool hasMoves = branches_.back().last != branches_.back().base;
        if (hasMoves)
            keepLeadAsComment();
        branches_.pop_back();
        keepLeadAsComment();
        beforeMove_ = true;
        return std::nullopt;
    }

    void addComment(std::string_view written) {
        if (written.starts_with(leadCommand)) {
            written.remove_prefix(leadCommand.size());
            beforeMove_ = true;
        }
        if (beforeMove_) {
            readComment(written, lead_.lead, lead_.drawings);
            return;
        }
        Notes& notes = notes_[branches_.back().last];
        readComment(written, notes.comment, notes.drawings);
    }

    void addGlyph(const PdnToken& token) {
        const Branch& branch = branches_.back();
        if (branch.last == branch.base) {
            addComment(token.text);
            return;
        }
        Notes& notes = notes_[branch.last];
        if (notes.mark == Mark::None && token.number >= 1 && token.number <= std::ssize(allMarks))
            notes.mark = static_cast<Mark>(token.number);
        else
            notes.glyphs.push_back(static_cast<std::uint8_t>(token.number));
    }

    /// Words that waited for a move which did not come go to the move before them.
    void keepLeadAsComment() {
        beforeMove_ = false;
        const Notes waiting = std::exchange(lead_, {});
        if (waiting != Notes())
            addComment(escapeComment(waiting.lead, waiting.drawings));
    }

    Fault finish(const PdnToken& terminator) {
        keepLeadAsComment();
        const GameResult result = *readResult(terminator.text);
        if (result != GameResult::Unfinished) {
            if (game_.result != GameResult::Unfinished && game_.result != result)
                return fault(Reason::TwoResults, terminator.text);
            game_.result = result;
        }
        const std::string_view remarks(terminator.text.data() + terminator.text.size(),
                                       text_.data() + text_.size());
        if (const std::string words = readProse(remarks); !words.empty() && words != ".")
            addComment(escapeComment(words));
        return std::nullopt;
    }

    std::string_view text_;
    PdnLexer lexer_;
    Position start_;
    std::optional<Position> setUp_;
    bool isOtherVariant_ = false;
    GameRecord game_;
    std::vector<Branch> branches_{Branch{}};
    /// Gathered apart from the tree, whose notes are copied whenever they change.
    std::map<NodeId, Notes> notes_;
    /// Comments now belong to the move that is to come, and wait in `lead_`.
    bool beforeMove_ = false;
    Notes lead_;
};

} // namespace

Expected<GameRecord, PdnError> parseGame(std::string_view text, const Position& start) {
    if (text.size() > maxGameBytes)
        return PdnError{PdnError::Reason::TooLong};
    return GameParser(text, start).parse();
}

} // namespace shashki
