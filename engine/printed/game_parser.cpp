#include "printed/game_parser.h"

#include "pdn/other_variants.h"
#include "pdn/strict_reader.h"
#include "printed/game_bounds.h"
#include "printed/move_reader.h"
#include "printed/printed_position.h"
#include "printed/prose_words.h"
#include "rules/typed_text.h"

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

/// The start with one man put elsewhere, if `move` says that and cannot be played: `a1-a5`.
std::optional<Position> withManDisplaced(const Position& start, std::string_view move) {
    const std::string plain = plainSpelling(move);
    if (plain.size() != 5 || plain[2] != '-')
        return std::nullopt;
    const std::optional<Square> from = squareAt(plain[0] - 'a', plain[1] - '1');
    const std::optional<Square> to = squareAt(plain[3] - 'a', plain[4] - '1');
    const bool isStep = std::abs(plain[0] - plain[3]) == 1 && std::abs(plain[1] - plain[4]) == 1;
    if (!from || !to || isStep || !start.pieceAt(*from) || start.pieceAt(*to))
        return std::nullopt;
    const Position displaced = start.with(*to, start.pieceAt(*from)).with(*from, std::nullopt);
    return checkPosition(displaced) ? std::optional(displaced) : std::nullopt;
}

/// Gives meaning to the tags that either reader has only kept.
Expected<void, PdnError> understandTags(Tags& tags, std::string_view text, GameReport& report) {
    for (const auto& [seat, side] : {std::pair("P1", Side::White), std::pair("P2", Side::Black)})
        if (tags.contains(seat) && !tags.contains(playerTag(side))) {
            tags.set(playerTag(side), std::string(tags.value(seat)));
            tags.remove(seat);
        }
    const auto valueOf = [&](std::string_view tag) {
        const std::size_t at = text.find(tags.value(tag), std::min(text.find(tag), text.size()));
        return at == std::string_view::npos ? text.substr(0, 0) : text.substr(at, tags.value(tag).size());
    };
    const auto unknown = [&](PdnError::Reason reason, std::string_view tag) {
        return report.placed({.reason = reason, .text = shortened(tags.value(tag))}, valueOf(tag));
    };
    if (hasUnknownSolver(tags))
        return unknown(PdnError::Reason::UnknownSolver, solverTag);
    if (!hasUnknownVariant(tags))
        return {};
    if (!tags.contains("GameType"))
        return unknown(PdnError::Reason::UnknownVariant, "Variant");
    report.warn({PdnWarning::Reason::UnknownVariant, shortened(tags.value("Variant"))}, valueOf("Variant"));
    return {};
}

/// Reads all that comes before the moves, and settles where they start.
class GameParser {
public:
    GameParser(std::string_view text, const GameSource& source)
        : text_(text), body_(text), report_(text, source.place), source_(source) {}

    GameReading parse() {
        const Step outcome =
            text_.size() > maxGameBytes ? report_.fault(Reason::TooLong, text_.substr(0, 0)) : read();
        if (outcome)
            return {std::move(game_), std::move(report_.warnings), start_, isPrinted_,
                    std::move(report_.parts)};
        PdnError error = outcome.error();
        error.tags = game_.tags;
        if ((game_.tree.next(NodeId::Root) || (isPrinted_ && !game_.tree.start().isStart())) &&
            error.reason != Reason::OtherVariant)
            error.readablePart = std::make_shared<GameRecord>(std::move(game_));
        return {std::move(error), std::move(report_.warnings), start_, isPrinted_, std::move(report_.parts)};
    }

private:
    using Reason = PdnError::Reason;
    using Step = Expected<void, PdnError>;

    PdnError otherVariant(std::string name, std::string_view where) {
        return report_.placed({.reason = Reason::OtherVariant, .text = std::move(name)}, where);
    }

    PdnError unreadableMove(std::string_view word) {
        PdnError error = report_.fault(Reason::BadMove, word);
        error.move = MoveError{MoveError::Reason::Unreadable, error.text};
        error.moveNumber = 1;
        return error;
    }

    Step read() {
        GameProgress progress;
        PdnLexer lexer(text_);
        std::size_t end = 0;
        for (PdnToken token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
            progress.pass(token, text_.substr(end, lexer.startOf(token) - end), textAfter(token.text, text_));
            if (progress.hasMoves || progress.hasEnded)
                break;
            head_.push_back(token);
            end = lexer.endOf(token);
        }
        headText_ = text_.substr(0, end);
        Step step = readTags();
        for (const auto part : {&GameParser::checkBytes, &GameParser::readPosition, &GameParser::readBody})
            step = step ? (this->*part)() : step;
        return step;
    }

    Step checkBytes() {
        if (isUtf8(text_))
            return {};
        std::string_view rest = text_;
        while (isUtf8(rest.substr(0, rest.find('\n'))))
            rest.remove_prefix(rest.find('\n') + 1);
        return report_.fault(Reason::BadBytes, rest.substr(0, 0));
    }

    /// Reads on after a fault, since the other tags say whose game it is and which game. Another
    /// variant is the one fault that outranks an earlier one, which it may well explain.
    Step readTags() {
        const auto first = std::ranges::find_if(head_, &PdnToken::isTag);
        if (first == head_.end())
            return {};
        const std::span block(
            first, std::find_if(head_.rbegin(), head_.rend(), std::mem_fn(&PdnToken::isTag)).base());
        title_ = text_.substr(0, report_.offsetOf(first->text));
        body_ = textAfter(block.back().text, text_);
        Step step;
        for (const PdnToken& token : block) {
            if (token.kind == TokenKind::Tag) {
                Tag tag{std::string(token.name), unescapeTagValue(token.content)};
                if (auto other = declaredOtherGame(tag);
                    other && (step || step.error().reason != Reason::OtherVariant))
                    step = otherVariant(std::move(*other), token.text);
                game_.tags.append(std::move(tag));
            } else if (step && !token.isComment()) {
                step =
                    token.isTag() ? report_.fault(Reason::BrokenTag, token.text) : unreadableMove(token.text);
            }
        }
        if (step && !variantOf(game_.tags))
            step = otherVariant(QT_TRANSLATE_NOOP("Variant", "Brazilian giveaway"), first->text);
        step = step ? understandTags(game_.tags, text_, report_) : step;
        layout_ = layoutOf(game_.tags.value("GameType")).value_or(BoardLayout());
        game_.result = readResult(game_.tags.value("Result")).value_or(GameResult::Unfinished);
        for (const PdnToken& token : block) {
            if (token.isComment())
                appendWords(notes_.comment, readComment(token.content, notes_, layout_.numbering));
            else if (step && Tag{std::string(token.name), {}}.isNamed("FEN") &&
                     !trimmed(token.content).empty())
                step = takeFen(unescapeTagValue(token.content), token.text, Reason::BadFen);
        }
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
        if (setUp_ && setUp_->position != fen->position)
            return report_.fault(Reason::TwoPositions, where);
        report_.note(TextPart::Role::Position, where);
        turn_.isUnclear = !fen->isSideKnown;
        setUp_ = *fen;
        return {};
    }

    /// Beside a FEN tag, a position is only text.
    Step readPosition() {
        const auto found = std::ranges::find_if(head_, &PdnToken::isPosition);
        if (setUp_ || found == head_.end())
            return {};
        const std::string_view above = text_.substr(0, report_.offsetOf(found->text));
        const std::string_view rest = textAfter(found->text, text_);
        if (game_.tags.empty()) {
            title_ = above;
            body_ = rest;
        } else if (rest.size() > body_.size()) {
            appendWords(notes_.comment, readTitle(textAfter(found->text, title_)));
            title_ = above;
        } else {
            appendWords(notes_.comment, readTitle({body_.data(), found->text.data()}));
            body_ = rest;
        }
        if (const auto other = std::find_if(found + 1, head_.end(), std::mem_fn(&PdnToken::isPosition));
            other != head_.end())
            return report_.fault(Reason::TwoPositions, other->text);
        if (found->kind == TokenKind::Fen)
            return takeFen(found->content, found->text, Reason::BadPosition);
        isPrinted_ = true;
        report_.note(TextPart::Role::Position, found->text);
        const auto printed = readPrintedPosition(text_.substr(above.size()), report_);
        if (!printed)
            return printed.error();
        if (printed->hasUnknownWords)
            appendWords(notes_.comment, QString::fromUtf8(found->text).simplified().toStdString());
        if (const std::string_view loose = looseSquaresIn(textAfter(found->text, headText_)); !loose.empty())
            report_.warn(PdnWarning::Reason::LooseSquares, loose);
        turn_ = turnStatedIn(
            headText_.substr(above.size() - std::min(above.size(), maxFenBytes), 3 * maxFenBytes));
        setUp_ = Fen{turn_.side == Side::Black ? printed->position.passed() : printed->position, false, {}};
        return {};
    }

    /// A title may give the start in ways that we can only report, or as the displaced men of a ballot.
    void readStartInTitle() {
        Position start = Position::start();
        std::vector<std::string_view> displaced;
        for (const PdnToken& token : head_)
            if (const auto next =
                    token.kind == TokenKind::Move ? withManDisplaced(start, token.text) : std::nullopt) {
                start = *next;
                displaced.push_back(token.text);
            }
        const auto word = std::ranges::find(head_, TokenKind::Word, &PdnToken::kind);
        if (!displaced.empty()) {
            const bool isBallot = speaksOfBallot(headText_);
            report_.warn(isBallot ? PdnWarning::Reason::DisplacedMen : PdnWarning::Reason::UnreadPosition,
                         {displaced.front().data(), displaced.back().data() + displaced.back().size()});
            setUp_ = isBallot ? std::optional(Fen{start, true, {}}) : std::nullopt;
        } else if (word != head_.end()) {
            if (const auto loose = looseSquaresIn(headText_.substr(report_.offsetOf(word->text)));
                !loose.empty())
                report_.warn(PdnWarning::Reason::UnreadPosition, loose);
        }
    }

    /// A text that has no tags but its position goes by its title, or else by the rules on the board.
    Variant rules() {
        if (!std::ranges::all_of(game_.tags, [](const Tag& tag) { return tag.isNamed("FEN"); }))
            return variantOf(game_.tags).value_or(Variant::Russian);
        const std::optional<Variant> named = variantInTitle(headText_.substr(0, maxFenBytes));
        if (named && named != source_.start.variant())
            report_.warn({.reason = PdnWarning::Reason::VariantInTitle, .meant = std::string(wordOf(*named))},
                         text_.substr(0, 0));
        return named.value_or(source_.start.variant());
    }

    Step readBody() {
        isPrinted_ |= std::ranges::count(head_, TokenKind::Word, &PdnToken::kind) > 0;
        if (game_.tags.empty() && !setUp_ && answersHeadingLength(text_) > 0)
            return report_.fault(Reason::NoProblem, trimmed(text_.substr(answersHeadingLength(text_))));
        MoveItems moves = readMoveItems(body_, body_.size() < text_.size());
        const std::span<const MoveItem> items = moves.items;
        isPrinted_ |= std::ranges::any_of(items, &MoveItem::isWord);
        for (std::size_t i = 0; items[i].kind != TokenKind::Move && i + 1 < items.size(); ++i) {
            if (items[i].kind != TokenKind::SetUp)
                continue;
            setUp_.reset();
            if (Step step = takeFen(items[i].text, items[i].text, Reason::BadFen); !step)
                return step;
        }
        if (!setUp_ && isPrinted_)
            readStartInTitle();
        const bool isBare = game_.tags.empty() && !setUp_;
        GameStart start{setUp_.value_or(Fen{
                            isBare ? source_.start : Position::start(), layout_.starter == Side::White, {}}),
                        layout_.numbering, isBare && source_.start.isStart()};
        start.fen.position = start.fen.position.in(rules());

        std::vector<MoveRun> runs = findRuns(items, 0, items.size() - 1);
        for (MoveRun& run : runs)
            if (const auto choice = source_.choices.find(report_.offsetOf(items[run.begin].text));
                choice != source_.choices.end())
                run.isChosen = choice->second;
        const Step chosen = chooseGame(runs, items, start, report_);
        const auto first = std::ranges::find_if(runs, &MoveRun::isPlayed);
        const MoveRun opening = first == runs.end() ? MoveRun() : *first;
        if (isBare)
            start_ =
                opening.ply.value_or(0) / 2 == 1 ? GameReading::Start::FromMoveOne : GameReading::Start::Open;
        if (Step step = runs.empty() && !setUp_ ? checkWordsAlone(items) : Step(); !step)
            return step;
        beginTree(start.positionBefore(opening, items), first != runs.end());
        const std::size_t afterTitle =
            body_.size() == text_.size() ? takeTitle(items.first(opening.begin)) : 0;
        game_.heading = readTitle(title_);
        const Step read = readMoves(std::move(moves), afterTitle, std::move(runs), start, game_, report_);
        return read ? chosen : withCause(read.error());
    }

    /// "1. Free" is no game, and nor are words with nothing else.
    Step checkWordsAlone(std::span<const MoveItem> items) {
        if (items.size() > 2 && items[0].text == "1" && items[0].isWord() && items[1].isWord())
            return unreadableMove(items[1].text);
        return game_.tags.empty() && items.back().kind == TokenKind::End
                   ? report_.fault(Reason::NotAGame, text_)
                   : Step();
    }

    void beginTree(const Position& start, bool hasMoves) {
        if (hasMoves ? turn_.side.value_or(start.toMove()) != start.toMove() : turn_.isUnclear)
            report_.warn(PdnWarning::Reason::UnclearTurn, text_.substr(0, 0));
        game_.tree = GameTree(start);
        if (notes_ != Notes())
            game_.tree.setNotes(NodeId::Root, std::move(notes_));
    }

    /// Of bare moves, it is the words before them. Returns how many of the items those are.
    std::size_t takeTitle(std::span<const MoveItem> before) {
        std::size_t count = 0;
        for (std::size_t i = 0; i < before.size(); i += before[i].length())
            if (before[i].isWord() || before[i].kind == TokenKind::LineComment ||
                (count > 0 && before[i].kind == TokenKind::Move))
                count = i + 1;
        if (count > 0)
            title_ = text_.substr(0, report_.offsetOf(before[count - 1].after()) + before[count - 1].gap);
        return count;
    }

    PdnError withCause(const PdnError& error) const {
        const auto variant = error.reason == Reason::BadMove && !game_.tags.contains("GameType")
                                 ? variantOfNumbers(text_)
                                 : std::nullopt;
        return variant ? PdnError{Reason::OtherVariant, error.game, error.line, *variant} : error;
    }

    std::string_view text_;
    /// All that stands before the first sure move.
    std::vector<PdnToken> head_;
    std::string_view headText_;
    /// What stands above the tags and the position, and what below.
    std::string_view title_;
    std::string_view body_;
    GameReport report_;
    const GameSource& source_;
    BoardLayout layout_;
    std::optional<Fen> setUp_;
    StatedTurn turn_;
    GameReading::Start start_ = GameReading::Start::Stated;
    bool isPrinted_ = false;
    GameRecord game_;
    /// Of the game's start.
    Notes notes_;
};

} // namespace

GameReading readGame(std::string_view text, const GameSource& source) {
    // What is strict PDN meets no guess. Only a FEN tag alone leaves the rules to the board that it is pasted
    // on.
    auto game = readPdn(text);
    if (game && (source.start.variant() == Variant::Russian || game->tags.contains("GameType"))) {
        GameReport report(text, source.place);
        if (understandTags(game->tags, text, report))
            return {std::move(game), std::move(report.warnings)};
    }
    return readPrintedGame(text, source);
}

GameReading readPrintedGame(std::string_view text, const GameSource& source) {
    const std::string whole = normalised(text);
    return GameParser(whole, source).parse();
}

std::string normalised(std::string_view text) {
    // In UTF-8, the marks that join a letter all begin with this byte.
    const bool isWhole =
        text.find('\xCC') == std::string_view::npos || text.size() > maxGameBytes || !isUtf8(text);
    return isWhole ? std::string(text)
                   : QString::fromUtf8(text).normalized(QString::NormalizationForm_C).toStdString();
}

} // namespace shashki
