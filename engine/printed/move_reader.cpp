#include "printed/move_reader.h"

#include "pdn/pdn_text.h"

#include <map>

namespace shashki {
namespace {

class MoveReader {
public:
    MoveReader(const MoveItems& moves, const MoveReading& how, GameRecord& game, GameReport& report)
        : items_(moves.items), remarks_(moves.remarks), how_(how), game_(game), tree_(game.tree),
          report_(report) {
        tree_.setFirstMoveNumber(how.firstNumber.value_or(1));
        if (const Notes& notes = tree_.notes(NodeId::Root); notes != Notes())
            notes_[NodeId::Root] = notes;
    }

    Expected<void, PdnError> read() {
        Step outcome;
        for (; outcome && at_ + 1 < items_.size(); ++at_)
            if (const Step step = readItem(items_[at_]); !step)
                outcome = recover(step.error());
        if (outcome)
            outcome = finish();
        for (auto& [node, notes] : notes_)
            tree_.setNotes(node, std::move(notes));
        return outcome;
    }

private:
    using Reason = PdnError::Reason;
    using Step = Expected<void, PdnError>;

    /// The main line, or a variation that is still open.
    struct Branch {
        /// The position that it starts from, and its last move so far.
        NodeId base = NodeId::Root;
        NodeId last = NodeId::Root;
        /// The item of its opening bracket.
        std::size_t bracket = 0;
        /// By how much its printed numbers have come to differ from the true ones.
        int shift = 0;
    };

    static PdnError fault(Reason reason, std::string_view text) {
        return {.reason = reason, .text = shortened(text)};
    }

    NodeId last() const { return branches_.back().last; }
    bool hasMoves() const { return last() != branches_.back().base; }
    bool inVariation() const { return branches_.size() > 1; }

    int numberAfter(NodeId node) const {
        if (node == NodeId::Root)
            return tree_.firstMoveNumber();
        return tree_.moveNumber(node) + (tree_.position(node).toMove() == Side::White ? 1 : 0);
    }

    bool fitsSide(const MoveItem& number, NodeId before) const {
        return number.forBlack == (tree_.position(before).toMove() == Side::Black);
    }

    PdnError faultOfMove(Reason reason, std::string_view text, std::optional<MoveError> why = {}) const {
        PdnError error = fault(reason, text);
        if (why)
            why->text = error.text;
        error.move = std::move(why);
        error.moveNumber = numberAfter(last()) + branches_.back().shift;
        error.mover = tree_.position(last()).toMove();
        return error;
    }

    Step readItem(const MoveItem& item) {
        if (item.isProse())
            return addProse();
        if (item.role == MoveItem::Role::Punctuation)
            return {};
        switch (item.kind) {
        case TokenKind::Move: return addMove(item);
        case TokenKind::NullMove: return passNullMove(item);
        case TokenKind::SetUp: return checkSetUp(item);
        case TokenKind::BeginVariation: return beginVariation(item);
        case TokenKind::EndVariation: return endVariation(item);
        case TokenKind::UnclosedComment: return fault(Reason::UnclosedComment, item.text);
        case TokenKind::Comment: addComment(item.text.substr(1, item.text.size() - 2)); return {};
        case TokenKind::LineComment: addComment(item.text.substr(1)); return {};
        case TokenKind::Glyph: addGlyph(item, item.number); return {};
        case TokenKind::WinMark:
            addGlyph(item, tree_.position(last()).toMove() == Side::Black ? whiteWins : blackWins);
            return {};
        case TokenKind::Result:
            if (!inVariation())
                return takeResult(item);
            addWords(item.text);
            return {};
        case TokenKind::MoveNumber:
            number_ = &item;
            beforeMove_ = true;
            return {};
        default:
            const auto why =
                spellsMove(item.text) ? MoveError::Reason::Illegal : MoveError::Reason::Unreadable;
            return faultOfMove(Reason::BadMove, item.text, MoveError{why});
        }
    }

    /// Keeps the text from the fault to the end of its variation, or of the game, as a comment.
    Step recover(const PdnError& error) {
        const std::string_view where = items_[at_].text;
        const std::size_t from = at_ > 0 && number_ == &items_[at_ - 1] ? at_ - 1 : at_;
        const std::size_t open = branches_.back().bracket;
        number_ = nullptr;
        const bool isLimit = error.reason == Reason::TooDeep || error.reason == Reason::UnclosedComment;
        if (inVariation() && !isLimit) {
            const std::size_t close = open + items_[open].number;
            report_.warn(
                {.reason = PdnWarning::Reason::VariationCut,
                 .text = shortened(textOf(items_.subspan(open, std::min<std::size_t>(close + 1 - open, 40)))),
                 .cause = std::make_shared<PdnError>(error)},
                where);
            keepRestOfVariation(from, close);
            return {};
        }
        const std::size_t rest = inVariation() ? branches_[1].bracket : from;
        branches_.resize(1);
        keepLeadAsComment();
        addWords(textOf(items_.subspan(rest, items_.size() - 1 - rest)));
        at_ = items_.size() - 2;
        if (!hasMoves() || (error.reason != Reason::NullMove && error.reason != Reason::LateSetUp)) {
            addRemarks();
            game_.result = game_.result == GameResult::Unfinished ? resultOf(items_.back()) : game_.result;
            return report_.placed(error, where);
        }
        report_.warn({.reason = PdnWarning::Reason::GameCut, .cause = std::make_shared<PdnError>(error)},
                     where);
        return {};
    }

    void keepRestOfVariation(std::size_t from, std::size_t close) {
        const std::size_t open = branches_.back().bracket;
        if (hasMoves()) {
            keepLeadAsComment();
            addWords(textOf(items_.subspan(from, close - from)));
        }
        const bool isWhole = !hasMoves();
        branches_.pop_back();
        lead_ = {};
        beforeMove_ = false;
        if (isWhole)
            addWords(textOf(items_.subspan(open, close + 1 - open)));
        beforeMove_ = true;
        at_ = close;
    }

    Step addProse() {
        const auto rest = items_.subspan(at_);
        const std::span words(rest.begin(), std::ranges::find_if_not(rest, &MoveItem::isProse));
        // "1. Free" is no game.
        if (words.front().kind == TokenKind::MoveNumber && words.size() > 1 && !tree_.next(NodeId::Root) &&
            words.size() + 1 == rest.size())
            return faultOfMove(Reason::BadMove, words[1].text, MoveError{MoveError::Reason::Unreadable});
        const auto move = std::ranges::find(words, MoveItem::Role::Mentioned, &MoveItem::role);
        if (move != words.end())
            report_.warn({PdnWarning::Reason::MoveMentioned, std::string(move->text)}, move->text);
        addWords(textOf(words));
        at_ += words.size() - 1;
        return {};
    }

    Step addMove(const MoveItem& item) {
        if (number_ != nullptr)
            followNumber(*number_, item);
        const auto move = parseMove(tree_.position(last()), item.text, how_.numbering);
        if (!move)
            return faultOfMove(Reason::BadMove, item.text, move.error());
        if (item.role == MoveItem::Role::Doubtful)
            report_.warn({PdnWarning::Reason::MovePlayed, std::string(item.text)}, item.text);
        branches_.back().last = tree_.append(last(), *move);
        if (lead_ != Notes())
            notes_[last()] = std::exchange(lead_, {});
        beforeMove_ = false;
        number_ = nullptr;
        return {};
    }

    void followNumber(const MoveItem& number, const MoveItem& move) {
        Branch& branch = branches_.back();
        const int printed = std::clamp(number.number, 1, highestMoveNumber);
        if (!tree_.next(NodeId::Root)) {
            tree_.setFirstMoveNumber(printed > 1 ? printed : tree_.firstMoveNumber());
            branch.shift = printed - tree_.firstMoveNumber();
            if (how_.opensGame && printed > 1)
                report_.warn({PdnWarning::Reason::WrongNumber, {}, 1, printed}, number.text);
            return;
        }
        const int expected = numberAfter(branch.last) + branch.shift;
        if ((printed == expected && fitsSide(number, branch.last)) ||
            (inVariation() && branchByNumber(number, move)) || printed == expected)
            return;
        // A move that cannot be played is reported by itself.
        if (parseMove(tree_.position(branch.last), move.text, how_.numbering) ||
            fitsSide(number, branch.last)) {
            report_.warn({PdnWarning::Reason::WrongNumber, {}, expected, printed}, number.text);
            branch.shift += printed - expected;
        }
    }

    /// Books put several lines into one pair of brackets, and do not always put those right after the
    /// move that they replace. Some programs number every variation from 1.
    bool branchByNumber(const MoveItem& number, const MoveItem& move) {
        Branch& branch = branches_.back();
        const auto isLegalAfter = [&](NodeId node) {
            return static_cast<bool>(parseMove(tree_.position(node), move.text, how_.numbering));
        };
        const bool isRenumbered =
            branch.shift != branches_.front().shift || (number.number == 1 && !hasMoves());
        const bool lacksDots = !number.forBlack && number.number == numberAfter(branch.last) + branch.shift &&
                               (!hasMoves() || items_[at_ - 2].kind != TokenKind::Word);
        if ((isRenumbered || lacksDots) && isLegalAfter(branch.last))
            return false;
        constexpr int furthestBack = 200;
        NodeId node = branch.last;
        for (int steps = 0; steps < furthestBack && node != NodeId::Root; ++steps) {
            node = tree_.parent(node);
            if (numberAfter(node) + branch.shift == number.number && fitsSide(number, node) &&
                isLegalAfter(node)) {
                branch.base = branch.last = node;
                return true;
            }
        }
        return false;
    }

    /// In `5. -- f6-g5` with Black to move, the dashes only hold White's place.
    Step passNullMove(const MoveItem& item) {
        if (number_ != nullptr && !number_->forBlack && tree_.position(last()).toMove() == Side::Black &&
            items_[at_ + 1].kind == TokenKind::Move)
            return {};
        return faultOfMove(Reason::NullMove, item.text);
    }

    /// One before the first move has given the game its start; another can only confirm the board.
    Step checkSetUp(const MoveItem& item) {
        const auto fen = readFen(item.text, how_.numbering);
        if (!tree_.next(NodeId::Root) ||
            (fen && fen->position.in(tree_.start().variant()) == tree_.position(last())))
            return {};
        return fault(Reason::LateSetUp, item.text);
    }

    Step beginVariation(const MoveItem& bracket) {
        if (std::ssize(branches_) > maxVariationDepth)
            return fault(Reason::TooDeep, bracket.text);
        if (bracket.number == 0)
            return fault(Reason::UnclosedVariation, bracket.text);
        const bool isMisplaced = !hasMoves();
        keepLeadAsComment();
        const NodeId base = tree_.parent(last());
        branches_.push_back({base, base, at_, branches_.back().shift});
        beforeMove_ = true;
        number_ = nullptr;
        return isMisplaced ? fault(Reason::MisplacedVariation, bracket.text) : Step();
    }

    Step endVariation(const MoveItem& bracket) {
        if (!inVariation())
            return fault(Reason::UnopenedVariation, bracket.text);
        if (hasMoves())
            keepLeadAsComment();
        branches_.pop_back();
        keepLeadAsComment();
        beforeMove_ = true;
        number_ = nullptr;
        return {};
    }

    void addWords(std::string_view words) {
        if (!words.empty())
            appendWords(beforeMove_ ? lead_.lead : notes_[last()].comment, words);
    }

    void addComment(std::string_view written) {
        if (written.starts_with(leadCommand)) {
            written.remove_prefix(leadCommand.size());
            beforeMove_ = true;
        }
        addWords(readComment(written, beforeMove_ ? lead_ : notes_[last()], how_.numbering));
    }

    void addGlyph(const MoveItem& item, int glyph) {
        if (!hasMoves()) {
            addWords(item.text);
            return;
        }
        notes_[last()].addGlyph(static_cast<std::uint8_t>(glyph));
    }

    /// Words that waited for a move which did not come go to the move before them.
    void keepLeadAsComment() {
        beforeMove_ = false;
        if (lead_ == Notes())
            return;
        const Notes waiting = std::exchange(lead_, {});
        Notes& notes = notes_[last()];
        appendWords(notes.comment, waiting.lead);
        std::ranges::copy(waiting.drawings, std::back_inserter(notes.drawings));
        std::ranges::copy(waiting.commands, std::back_inserter(notes.commands));
    }

    static GameResult resultOf(const MoveItem& item) {
        return readResult(item.text).value_or(GameResult::Unfinished);
    }

    Step takeResult(const MoveItem& item) {
        const GameResult result = resultOf(item);
        if (result == GameResult::Unfinished)
            return {};
        if (game_.result != GameResult::Unfinished && game_.result != result)
            return fault(Reason::TwoResults, item.text);
        game_.result = result;
        return {};
    }

    void addRemarks() {
        if (const std::string words = withoutCommentSigns(remarks_); !words.empty() && words != ".")
            addWords(readComment(words, notes_[last()], how_.numbering));
    }

    Step finish() {
        keepLeadAsComment();
        addRemarks();
        const Step taken = takeResult(items_.back());
        if (taken)
            return {};
        addWords(items_.back().text);
        return report_.placed(taken.error(), items_.back().text);
    }

    /// The glyphs for "White wins" and "Black wins".
    static constexpr int whiteWins = 18;
    static constexpr int blackWins = 19;

    std::span<const MoveItem> items_;
    std::string_view remarks_;
    const MoveReading& how_;
    GameRecord& game_;
    GameTree& tree_;
    GameReport& report_;
    std::size_t at_ = 0;
    std::vector<Branch> branches_{Branch{}};
    /// The number that waits for its move.
    const MoveItem* number_ = nullptr;
    /// Gathered apart from the tree, whose notes are copied whenever they change.
    std::map<NodeId, Notes> notes_;
    /// Comments now belong to the move that is to come, and wait in `lead_`.
    bool beforeMove_ = false;
    Notes lead_;
};

} // namespace

Expected<void, PdnError> readMoves(const MoveItems& moves, const MoveReading& how, GameRecord& game,
                                   GameReport& report) {
    return MoveReader(moves, how, game, report).read();
}

std::string withoutCommentSigns(std::string_view text) {
    std::string lines;
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        line = trimmed(line.substr(spaceLength(line)));
        if (line.starts_with('%') || line.starts_with(';') || line.starts_with('{'))
            line.remove_prefix(1);
        if (line.ends_with('}'))
            line.remove_suffix(1);
        if (!trimmed(line).empty())
            lines.append(lines.empty() ? "" : "\n").append(trimmed(line));
    }
    return lines;
}

} // namespace shashki
