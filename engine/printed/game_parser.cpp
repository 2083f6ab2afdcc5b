#include "printed/game_parser.h"

#include "pdn/other_variants.h"
#include "pdn/pdn_text.h"
#include "pdn/strict_reader.h"
#include "printed/game_heading.h"
#include "printed/move_reader.h"
#include "printed/printed_game.h"
#include "printed/printed_position.h"
#include "printed/prose_words.h"

namespace shashki {
namespace {

/// A title has no empty lines, whether they were typed or escaped.
std::string readTitle(std::string_view text) {
    std::string title = unescapeComment(withoutCommentSigns(text));
    const auto bothBreaks = [](char first, char second) { return first == '\n' && second == '\n'; };
    title.erase(std::unique(title.begin(), title.end(), bothBreaks), title.end());
    if (title.ends_with('\n'))
        title.pop_back();
    return title.starts_with('\n') ? title.substr(1) : title;
}

std::string_view textBefore(std::string_view part, std::string_view whole) {
    return {whole.data(), part.data()};
}

std::string_view textAfter(std::string_view part, std::string_view whole) {
    return {part.data() + part.size(), whole.data() + whole.size()};
}

/// The other game that a text without such tags gives away by square numbers from 33 to 50.
std::optional<std::string> variantOfNumbers(std::string_view gameText) {
    static const QRegularExpression highSquare(
        QStringLiteral(R"(^(\d\d?[-x:])*(3[3-9]|4\d|50)([-x:]\d\d?)*$)"));
    int found = 0;
    PdnLexer lexer(gameText);
    for (PdnToken token = lexer.next(); token.kind != TokenKind::End && found < 2; token = lexer.next())
        if (token.kind == TokenKind::Move && token.text.size() > 3 && token.text.size() < 40 &&
            highSquare.match(QString::fromUtf8(token.text)).hasMatch())
            ++found;
    // One such move may be a slip of the pen.
    return found < 2 ? std::nullopt : std::optional<std::string>(internationalName);
}

/// Reads all that comes before the moves, and settles where they start.
class GameParser {
public:
    GameParser(std::string_view text, const GameSource& source)
        : text_(text), report_(text, source.game, source.line), bareStart_(source.start) {}

    GameReading parse() {
        const Step outcome =
            text_.size() > maxGameBytes ? fault(Reason::TooLong, text_.substr(0, 0)) : read();
        if (outcome)
            return {std::move(game_), std::move(report_.warnings), start_};
        PdnError error = outcome.error();
        error.tags = game_.tags;
        if (game_.tree.next(NodeId::Root) && error.reason != Reason::OtherVariant)
            error.readablePart = std::make_shared<GameRecord>(std::move(game_));
        return {std::move(error), std::move(report_.warnings), start_};
    }

private:
    using Reason = PdnError::Reason;
    using Step = Expected<void, PdnError>;

    PdnError fault(Reason reason, std::string_view where) const {
        return report_.placed({.reason = reason, .text = shortened(where)}, where);
    }

    PdnError otherVariant(std::string name, std::string_view where) const {
        return report_.placed({.reason = Reason::OtherVariant, .text = std::move(name)}, where);
    }

    Step read() {
        const Heading heading = findHeading(text_, Heading::Place::AboveGame);
        if (heading.length == text_.size() && heading.position.empty())
            return fault(Reason::NotAGame, text_);
        body_ = text_.substr(heading.length);
        Step step = readTags();
        if (step)
            step = checkBytes();
        if (step)
            step = readHeading(text_.substr(0, heading.length), heading.position);
        if (step)
            step = readIntroduction();
        return step ? readBody() : step;
    }

    Step checkBytes() const {
        if (isUtf8(text_))
            return {};
        std::string_view rest = text_;
        while (isUtf8(rest.substr(0, rest.find('\n'))))
            rest.remove_prefix(rest.find('\n') + 1);
        return fault(Reason::BadBytes, rest.substr(0, 0));
    }

    /// Reads on after a fault, since the other tags say whose game it is and which game. Another
    /// variant is the one fault that outranks an earlier one, which it may well explain.
    Step readTags() {
        Step step;
        std::vector<PdnToken> fens;
        PdnLexer lexer(body_);
        for (PdnToken token = lexer.next(); token.isTag() || token.isComment(); token = lexer.next()) {
            if (token.isComment()) {
                comments_.push_back(token.content);
                continue;
            }
            body_ = textAfter(token.text, text_);
            commentsAmongTags_ = comments_.size();
            if (token.kind == TokenKind::BrokenTag) {
                step = step ? fault(Reason::BrokenTag, token.text) : step;
                continue;
            }
            Tag tag{std::string(token.name), unescapeTagValue(token.content)};
            if (auto variant = declaredOtherGame(tag);
                variant && (step || step.error().reason != Reason::OtherVariant))
                step = otherVariant(std::move(*variant), token.text);
            if (tag.isNamed("FEN") && !trimmed(tag.value).empty())
                fens.push_back(token);
            game_.tags.append(std::move(tag));
        }
        if (step && !variantOf(game_.tags))
            step = otherVariant(QT_TRANSLATE_NOOP("Variant", "Brazilian giveaway"), text_.substr(0, 0));
        layout_ = layoutOf(game_.tags.value("GameType")).value_or(BoardLayout());
        game_.result = readResult(game_.tags.value("Result")).value_or(GameResult::Unfinished);
        for (const PdnToken& fen : fens)
            step = step ? takeFen(unescapeTagValue(fen.content), fen.text, Reason::BadFen) : step;
        for (const std::string_view comment : std::span(comments_).first(commentsAmongTags_))
            appendWords(notes_.comment, readComment(comment, notes_, layout_.numbering));
        return step;
    }

    Step takeFen(std::string_view text, std::string_view where, Reason ifInvalid) {
        // The lexer gives only the beginning of a bare FEN that goes on and on.
        const std::string_view rest = textAfter(where, text_).substr(0, maxFenBytes);
        const std::size_t more = std::min(rest.find_first_of(" \n"), rest.size());
        const bool goesPastLimit = ifInvalid == Reason::BadPosition && text.size() + more > maxFenBytes;
        const auto fen =
            goesPastLimit ? FenError{FenError::Reason::TooLong} : readFen(text, layout_.numbering);
        if (!fen)
            return report_.placed({.reason = ifInvalid, .text = shortened(where), .fen = fen.error()}, where);
        asksForSide_ = !fen->isSideKnown;
        return takePosition(*fen, where);
    }

    Step takePosition(const Fen& fen, std::string_view where) {
        if (setUp_ && setUp_->position != fen.position)
            return fault(Reason::TwoPositions, where);
        setUp_ = fen;
        return {};
    }

    /// Beside a FEN tag, a position in the heading is only its title.
    Step readHeading(std::string_view heading, std::string_view position) {
        if (setUp_ || position.empty()) {
            game_.heading = readTitle(heading);
            warnOfSquares(heading);
            return {};
        }
        const auto title = readPosition(position, textBefore(position, heading));
        if (!title)
            return title.error();
        game_.heading = readTitle(std::string(textBefore(position, heading)) + '\n' + *title);
        appendWords(notes_.comment, readTitle(textAfter(position, heading)));
        return {};
    }

    /// The words between the tags and the moves.
    Step readIntroduction() {
        if (game_.tags.empty())
            return {};
        const Heading words = findHeading(body_, Heading::Place::BelowTags);
        const std::string_view text = body_.substr(0, words.length);
        if (PdnLexer(body_.substr(words.length)).next().isTag()) {
            const std::string_view stray = PdnLexer(text).next().text;
            return report_.placed({.reason = Reason::BadMove,
                                   .text = shortened(stray),
                                   .move = MoveError{MoveError::Reason::Unreadable, shortened(stray)},
                                   .moveNumber = 1},
                                  stray);
        }
        if (setUp_ || words.position.empty()) {
            introduction_ = words.length;
            warnOfSquares(text);
            return {};
        }
        const std::string_view above = textBefore(words.position, text);
        appendWords(notes_.comment, readTitle(above));
        const auto title = readPosition(words.position, above);
        if (!title)
            return title.error();
        appendWords(notes_.comment, *title);
        body_ = textAfter(words.position, text_);
        introduction_ = textAfter(words.position, text).size();
        return {};
    }

    void warnOfSquares(std::string_view text) {
        PdnLexer lexer(text);
        for (PdnToken token = lexer.next(); token.kind != TokenKind::End && !setUp_; token = lexer.next())
            if (token.kind == TokenKind::Word) {
                if (const std::string_view words = text.substr(lexer.startOf(token)); namesSquares(words))
                    report_.warn({PdnWarning::Reason::UnreadPosition, shortened(trimmed(words))}, words);
                return;
            }
    }

    /// Returns the words before it on its line. Those after it become the game's first comment.
    Expected<std::string, PdnError> readPosition(std::string_view text, std::string_view above) {
        std::optional<std::string_view> title;
        std::string_view rest;
        PdnLexer lexer(text);
        for (PdnToken token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
            if (token.kind != TokenKind::Fen)
                continue;
            if (const Step step = takeFen(token.content, token.text, Reason::BadPosition); !step)
                return step.error();
            title = title.value_or(textBefore(token.text, text));
            rest = textAfter(token.text, text);
        }
        if (title) {
            appendWords(notes_.comment, readTitle(rest));
            return std::string(trimmed(*title));
        }
        auto printed = readPrintedPosition(text, above);
        if (!printed)
            return report_.placed(printed.error(), text);
        for (PdnWarning& warning : printed->warnings)
            report_.warn(std::move(warning), text);
        appendWords(notes_.comment, printed->remark);
        setUp_ = printed->fen;
        return std::move(printed->title);
    }

    Step readBody() {
        MoveItems moves = readMoveItems(body_, introduction_);
        orderColumns(moves.items);
        const auto firstMove = std::ranges::find(moves.items, TokenKind::Move, &MoveItem::kind);
        const std::span opening(moves.items.begin(), firstMove);
        for (const MoveItem& item : opening) {
            if (item.kind != TokenKind::SetUp)
                continue;
            setUp_.reset();
            if (Step step = takeFen(item.text, item.text, Reason::BadFen); !step)
                return step;
        }
        const auto number = std::ranges::find(opening, TokenKind::MoveNumber, &MoveItem::kind);
        if (game_.tags.empty() && !setUp_)
            start_ = number != opening.end() && number->number == 1 ? GameReading::Start::FromMoveOne
                                                                    : GameReading::Start::Open;
        const bool isBare = start_ != GameReading::Start::Stated;
        Fen fen =
            setUp_.value_or(Fen{isBare ? bareStart_ : Position::start(), layout_.starter == Side::White, {}});
        // A text that has no tags but its position is not yet a game, and goes by the rules on the board.
        const bool hasOwnRules =
            !std::ranges::all_of(game_.tags, [](const Tag& tag) { return tag.isNamed("FEN"); });
        fen.position = fen.position.in(hasOwnRules ? variantOf(game_.tags).value_or(Variant::Russian)
                                                   : bareStart_.variant());
        const bool blackIsNamed =
            number != opening.end() && (number->forBlack || opening.back().kind == TokenKind::NullMove);
        game_.tree =
            GameTree(withMover(fen, firstMove == moves.items.end() ? nullptr : &*firstMove, blackIsNamed));
        if (notes_ != Notes())
            game_.tree.setNotes(NodeId::Root, std::move(notes_));
        findProse(moves.items, game_.tree.start().toMove());
        Step step = readMoves(moves, {layout_.numbering, fen.moveNumber, isBare && bareStart_.isStart()},
                              game_, report_);
        if (step || step.error().reason != Reason::BadMove || game_.tags.contains("GameType"))
            return step;
        PdnError error = step.error();
        if (auto variant = variantOfNumbers(text_))
            error = {.reason = Reason::OtherVariant,
                     .game = error.game,
                     .line = error.line,
                     .text = std::move(*variant)};
        return error;
    }

    /// Where the position does not say whose move it is, the first move does.
    Position withMover(const Fen& fen, const MoveItem* firstMove, bool blackIsNamed) {
        if (fen.isSideKnown)
            return fen.position;
        if (firstMove == nullptr && asksForSide_)
            report_.warn({PdnWarning::Reason::UnclearTurn}, text_);
        const auto isLegalIn = [&](const Position& position) {
            return firstMove != nullptr && parseMove(position, firstMove->text, layout_.numbering);
        };
        const Position forBlack = fen.position.passed();
        return blackIsNamed || (!isLegalIn(fen.position) && isLegalIn(forBlack)) ? forBlack : fen.position;
    }

    std::string_view text_;
    /// What is still to be read, and how much of that is known to be prose.
    std::string_view body_;
    std::size_t introduction_ = 0;
    GameReport report_;
    Position bareStart_;
    BoardLayout layout_;
    std::optional<Fen> setUp_;
    /// The FEN has `?` for the side. In a printed position that names none, White moves by custom.
    bool asksForSide_ = false;
    GameReading::Start start_ = GameReading::Start::Stated;
    GameRecord game_;
    /// Of the game's start.
    Notes notes_;
    std::vector<std::string_view> comments_;
    std::size_t commentsAmongTags_ = 0;
};

} // namespace

GameReading readGame(std::string_view text, const GameSource& source) {
    // What is strict PDN meets no guess. Its reader knows nothing of a board that the text is pasted on.
    if (source.start.variant() == Variant::Russian)
        if (auto game = readPdn(text))
            return {std::move(game)};
    return readPrintedGame(text, source);
}

GameReading readPrintedGame(std::string_view text, const GameSource& source) {
    return GameParser(text, source).parse();
}

} // namespace shashki
