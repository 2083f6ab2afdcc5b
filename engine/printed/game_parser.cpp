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
    const QString title = QString::fromStdString(unescapeComment(withoutCommentSigns(text)));
    return title.split('\n', Qt::SkipEmptyParts).join('\n').toStdString();
}

std::string_view textAfter(std::string_view part, std::string_view whole) {
    return {part.data() + part.size(), whole.data() + whole.size()};
}

/// A text with no such tag gives itself away by squares from 33 to 50. One of them may be a slip of the pen.
bool isInternational(std::string_view text) {
    static const QRegularExpression high(R"(\b(3[3-9]|4\d|50)[-x:]\d\d?\b|\b\d\d?[-x:](3[3-9]|4\d|50)\b)");
    return QString::fromUtf8(text).count(high) > 1;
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
    const bool ofSolver = hasUnknownSolver(tags);
    if (!ofSolver && !hasUnknownVariant(tags))
        return {};
    const std::string_view name = ofSolver ? solverTag : "Variant";
    const std::string_view where = text.substr(std::min(text.find(name), text.size()), name.size());
    const auto reason = ofSolver ? PdnError::Reason::UnknownSolver : PdnError::Reason::UnknownVariant;
    if (ofSolver || !tags.contains("GameType"))
        return report.placed({.reason = reason, .text = shortened(tags.value(name))}, where);
    report.warn({PdnWarning::Reason::UnknownVariant, shortened(tags.value(name))}, where);
    return {};
}

/// Reads all that comes before the moves, and settles where they start.
class GameParser {
public:
    GameParser(std::string_view text, const GameSource& source)
        : text_(text), body_(text), report_(text, source.place), source_(source) {}

    GameReading parse() {
        const Step outcome = read();
        Expected<GameRecord, PdnError> game = outcome ? std::move(game_) : withReadablePart(outcome.error());
        return {std::move(game), std::move(report_.warnings), start_, isPrinted_, std::move(report_.parts)};
    }

private:
    using Reason = PdnError::Reason;
    using Start = GameReading::Start;
    using Step = Expected<void, PdnError>;

    Expected<GameRecord, PdnError> withReadablePart(PdnError error) {
        if (error.reason == Reason::BadMove && !game_.tags.contains("GameType") && isInternational(text_))
            error = {Reason::OtherVariant, error.game, error.line, internationalName};
        error.tags = game_.tags;
        const bool hasPart = game_.tree.next(NodeId::Root) || (isPrinted_ && !game_.tree.start().isStart());
        if (hasPart && error.reason != Reason::OtherVariant)
            error.readablePart = std::make_shared<GameRecord>(std::move(game_));
        return error;
    }

    PdnError unreadableMove(std::string_view word) {
        const MoveError why{MoveError::Reason::Unreadable, shortened(word)};
        return report_.placed({.reason = Reason::BadMove, .text = why.text, .move = why, .moveNumber = 1},
                              word);
    }

    Step read() {
        if (text_.size() > maxGameBytes)
            return report_.fault(Reason::TooLong, text_.substr(0, 0));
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
        const auto last = std::find_if(head_.rbegin(), head_.rend(), std::mem_fn(&PdnToken::isTag));
        const std::span block(first, last.base());
        title_ = text_.substr(0, report_.offsetOf(first->text));
        body_ = textAfter(block.back().text, text_);
        Step step;
        std::optional<std::string> other;
        for (const PdnToken& token : block) {
            if (token.kind == TokenKind::Tag) {
                Tag tag{std::string(token.name), unescapeTagValue(token.content)};
                if (!other && (other = declaredOtherGame(tag)))
                    step = report_.placed({.reason = Reason::OtherVariant, .text = *other}, token.text);
                game_.tags.append(std::move(tag));
            } else if (step && token.isTag()) {
                step = report_.fault(Reason::BrokenTag, token.text);
            } else if (step && !token.isComment()) {
                step = unreadableMove(token.text);
            }
        }
        constexpr auto both = QT_TRANSLATE_NOOP("Variant", "Brazilian giveaway");
        if (step && !variantOf(game_.tags))
            step = report_.placed({.reason = Reason::OtherVariant, .text = both}, first->text);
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
        if (std::ranges::count_if(head_, &PdnToken::isPosition) > 1)
            return report_.fault(Reason::TwoPositions, found->text);
        const std::string_view above = text_.substr(0, report_.offsetOf(found->text));
        const std::string_view rest = textAfter(found->text, text_);
        const bool isAboveTags = rest.size() > body_.size();
        if (!game_.tags.empty())
            appendWords(notes_.comment, readTitle(isAboveTags ? textAfter(found->text, title_)
                                                              : above.substr(report_.offsetOf(body_))));
        title_ = isAboveTags || game_.tags.empty() ? above : title_;
        body_ = isAboveTags ? body_ : rest;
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
        std::string_view displaced;
        for (const PdnToken& token : head_)
            if (const auto next = withManDisplaced(start, token.text)) {
                start = *next;
                displaced = {(displaced.empty() ? token.text : displaced).begin(), token.text.end()};
            }
        const std::string_view words = headText_.substr(report_.offsetOf(body_));
        const std::string_view squares = displaced.empty() ? looseSquaresIn(words) : displaced;
        const auto isMoved = [&](Side side) { return start.pieces(side) != Position::start().pieces(side); };
        if (std::ranges::count_if(bothSides, isMoved) >= (says(headText_, Saying::Ballot) ? 1 : 2))
            setUp_ = Fen{start, true, {}};
        using enum PdnWarning::Reason;
        if (!squares.empty())
            report_.warn(setUp_ ? DisplacedMen : UnreadPosition, squares);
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
        const Fen usual{isBare ? source_.start : Position::start(), layout_.starter == Side::White, {}};
        GameStart start{setUp_.value_or(usual), layout_.numbering, isBare && source_.start.isStart()};
        start.fen.position = start.fen.position.in(rules());

        std::vector<MoveRun> runs = findRuns(items, 0, items.size() - 1);
        takeChoices(runs, items);
        const Step chosen = chooseGame(runs, items, start, report_);
        const auto first = std::ranges::find_if(runs, &MoveRun::isPlayed);
        const MoveRun opening = first == runs.end() ? MoveRun() : *first;
        if (isBare)
            start_ = opening.ply.value_or(0) / 2 == 1 ? Start::FromMoveOne : Start::Open;
        // "1. Free" is no game, and nor are words with nothing else.
        if (runs.empty() && !setUp_ && items.size() > 2 && items[0].text == "1" && items[1].isWord())
            return unreadableMove(items[1].text);
        if (runs.empty() && isBare && items.back().kind == TokenKind::End)
            return report_.fault(Reason::NotAGame, text_);
        beginTree(start.positionBefore(opening, items), first != runs.end());
        const std::size_t title = takeTitle(items.first(body_.size() == text_.size() ? opening.begin : 0));
        game_.heading = readTitle(title_);
        const Step read = readMoves(std::move(moves), title, std::move(runs), start, game_, report_);
        return read ? chosen : read;
    }

    void takeChoices(std::span<MoveRun> runs, std::span<const MoveItem> items) const {
        for (MoveRun& run : runs)
            if (const std::size_t at = report_.offsetOf(items[run.begin].text); source_.choices.contains(at))
                run.isChosen = source_.choices.at(at);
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
    Start start_ = Start::Stated;
    bool isPrinted_ = false;
    GameRecord game_;
    /// Of the game's start.
    Notes notes_;
};

} // namespace

GameReading readGame(std::string_view text, const GameSource& source) {
    // What is strict PDN meets no guess. Its reader knows nothing of a board that the text is pasted on.
    auto game = readPdn(text);
    if (game && (source.start.variant() == Variant::Russian || game->tags.contains("GameType"))) {
        GameReport report(text, source.place);
        if (understandTags(game->tags, text, report))
            return {std::move(game), std::move(report.warnings)};
    }
    return readPrintedGame(text, source);
}

GameReading readPrintedGame(std::string_view text, const GameSource& source) {
    return GameParser(normalised(text), source).parse();
}

std::string normalised(std::string_view text) {
    // In UTF-8, the marks that join a letter all begin with this byte.
    if (text.find('\xCC') == std::string_view::npos || text.size() > maxGameBytes || !isUtf8(text))
        return std::string(text);
    return QString::fromUtf8(text).normalized(QString::NormalizationForm_C).toStdString();
}

} // namespace shashki
