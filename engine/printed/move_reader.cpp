#include "printed/move_reader.h"

#include "printed/prose_words.h"

namespace shashki {
namespace {

class MoveReader {
public:
    MoveReader(MoveItems moves, const GameStart& start, GameRecord& game, GameReport& report)
        : moves_(std::move(moves)), items_(moves_.items), start_(start), game_(game), tree_(game.tree),
          report_(report), nodes_(items_.size(), NodeId::Root), isPlayed_(items_.size()) {
        tree_.setFirstMoveNumber(start.fen.moveNumber.value_or(1));
        due_.push_back(2 * PrintedPly{tree_.firstMoveNumber()} + static_cast<int>(tree_.start().toMove()));
        if (const Notes& notes = tree_.notes(NodeId::Root); notes != Notes())
            notes_[NodeId::Root] = notes;
    }

    Expected<void, PdnError> read(std::size_t first, std::vector<MoveRun> runs) {
        for (const MoveRun& run : runs)
            for (std::size_t i = run.begin; i < run.end; ++i)
                isPlayed_[i] = run.isPlayed;
        Step outcome = playGame(first);
        // What stands in the title, or after a fault, is only words.
        std::erase_if(runs, [&](const auto& run) { return run.begin < first || items_[run.begin].isWord(); });
        readLevel({first, items_.size() - 1, NodeId::Root, false}, runs);
        if (const std::string words = withoutCommentSigns(moves_.remarks); !words.empty() && words != ".")
            appendWords(notes_[end_].comment, readComment(words, notes_[end_], start_.numbering));
        if (const Step taken = takeResult(items_.back()); outcome && !taken) {
            appendWords(notes_[end_].comment, items_.back().text);
            outcome = report_.placed(taken.error(), items_.back().text);
        }
        for (auto& [node, notes] : notes_)
            tree_.setNotes(node, std::move(notes));
        reportRuns(runs);
        return outcome;
    }

private:
    using Reason = PdnError::Reason;
    using Standing = MoveRun::Standing;
    using Step = Expected<void, PdnError>;

    /// The game, or what stands in one pair of brackets.
    struct Level {
        std::size_t begin;
        std::size_t end;
        /// The last move before the place that is being read, of the line that is being remarked on.
        NodeId host;
        bool inBrackets;
        /// The last move of the remark that has been placed since, and whether that is new to the tree.
        std::optional<NodeId> remark;
        bool isRemarkNew = false;
        /// The move that notes go to. While `beforeMove` they wait in `lead` for the next one.
        NodeId last = host;
        bool beforeMove = inBrackets;
        Notes lead;
    };

    PrintedPly& dueAfter(NodeId node) { return due_[static_cast<std::size_t>(node)]; }
    bool isLegalAfter(NodeId node, const MoveRun& run) const {
        return !run.moves.empty() && start_.read(tree_.position(node), items_[run.moves[0]].text);
    }

    NodeId append(NodeId node, Move move) {
        due_.push_back(dueAfter(node) + 1);
        return tree_.append(node, move);
    }

    void keepAsWords(std::size_t begin, std::size_t end) {
        for (MoveItem& item : items_.subspan(begin, end - begin))
            item.kind = TokenKind::Word;
    }

    /// Plays an item after `last`, and moves that on.
    Step play(std::size_t index, NodeId& last) {
        const MoveItem& item = items_[index];
        const Position position = tree_.position(last);
        const auto fault = [&](Reason reason, MoveError why = {}) {
            const auto number = static_cast<int>(dueAfter(last) / 2);
            why.text = shortened(item.text);
            return PdnError{reason, 1, 1, why.text, {}, {}, why, number, position.toMove()};
        };
        if (item.kind == TokenKind::NullMove) { // In `5. -- f6-g5` the dashes only hold White's place.
            const bool holdsPlace = index > 0 && items_[index - 1].kind == TokenKind::MoveNumber &&
                                    !items_[index - 1].forBlack && items_[index + 1].kind == TokenKind::Move;
            return holdsPlace && position.toMove() == Side::Black ? Step() : fault(Reason::NullMove);
        }
        if (item.kind == TokenKind::SetUp) { // One before the first move has given the game its start.
            const auto fen = readFen(item.text, start_.numbering);
            const bool confirms = fen && fen->position.in(position.variant()) == position;
            return confirms || last == NodeId::Root ? Step() : fault(Reason::LateSetUp);
        }
        if (item.kind != TokenKind::Move)
            return {};
        auto move = parseMove(position, item.text, start_.numbering);
        if (!move && (move = start_.read(position, item.text)))
            report_.warnOfScan(item.text, moveText(position, *move));
        if (!move)
            return fault(Reason::BadMove, move.error());
        nodes_[index] = last = append(last, *move);
        return {};
    }

    /// With its number, if it has one.
    std::size_t startOfMove(std::size_t index) const {
        return index > 0 && items_[index - 1].kind == TokenKind::MoveNumber ? index - 1 : index;
    }

    Step playGame(std::size_t first) {
        for (std::size_t i = first; i + 1 < items_.size(); i += items_[i].length()) {
            const Step step = readInGame(i);
            if (step)
                continue;
            const std::string_view where = items_[i].text;
            keepAsWords(std::max(first, startOfMove(i)), items_.size() - 1);
            const Reason reason = step.error().reason;
            if (end_ == NodeId::Root || (reason != Reason::NullMove && reason != Reason::LateSetUp))
                return report_.placed(step.error(), where);
            report_.warnOfCut(PdnWarning::Reason::GameCut, step.error(), where);
        }
        return {};
    }

    Step readInGame(std::size_t index) {
        const MoveItem& item = items_[index];
        switch (item.kind) {
        case TokenKind::UnclosedComment: return PdnError{Reason::UnclosedComment};
        case TokenKind::EndVariation: return PdnError{Reason::UnopenedVariation};
        case TokenKind::BeginVariation:
            if (item.number == 0)
                return PdnError{Reason::UnclosedVariation};
            return moves_.tooDeep < items_[index + item.number].text.data() ? PdnError{Reason::TooDeep}
                                                                            : Step();
        case TokenKind::Result: return takeResult(item);
        case TokenKind::SetUp: return play(index, end_);
        default:
            if (isPlayed_[index] && item.kind == TokenKind::MoveNumber)
                followNumber(index);
            return isPlayed_[index] ? play(index, end_) : Step();
        }
    }

    void followNumber(std::size_t index) {
        const MoveItem& number = items_[index];
        const MoveItem& next = items_[index + 1];
        const int printed = std::clamp(number.number, 1, highestMoveNumber);
        const auto expected = static_cast<int>(dueAfter(end_) / 2);
        if (end_ == NodeId::Root && printed > 1)
            tree_.setFirstMoveNumber(printed);
        if (printed == expected)
            return;
        // A move that cannot be played is reported by itself.
        const bool fits =
            number.forBlack == (dueAfter(end_) % 2 == 1) || start_.read(tree_.position(end_), next.text);
        if (end_ == NodeId::Root ? start_.opensGame : fits)
            report_.warn({PdnWarning::Reason::WrongNumber, {}, expected, printed}, number.text);
        if (end_ == NodeId::Root || fits)
            dueAfter(end_) += 2 * PrintedPly{printed - expected};
    }

    Step takeResult(const MoveItem& item) {
        const GameResult result = readResult(item.text).value_or(GameResult::Unfinished);
        if (game_.result == GameResult::Unfinished)
            game_.result = result;
        else if (result != GameResult::Unfinished && result != game_.result)
            return PdnError{.reason = Reason::TwoResults, .text = shortened(item.text)};
        return {};
    }

    /// All of a level's moves are placed before any of its brackets, which may speak of a later one.
    void readLevel(Level level, const std::vector<MoveRun>& runs) {
        Level placing = level;
        bool isLost = false;
        for (const MoveRun& run : runs) {
            if (!run.isPlayed) {
                isLost = !placeRemark(run, placing, isLost && run.continues && run.followsWords);
                continue;
            }
            for (const std::size_t move : run.moves)
                placing.host = nodes_[move] == NodeId::Root ? placing.host : nodes_[move];
            placing.remark.reset();
            isLost = false;
        }
        if (level.inBrackets && !runs.empty() && !placing.remark)
            keepAsWords(level.begin - 1, level.end + 1);
        else
            addNotes(level);
    }

    /// The move that a remark follows: by its place as in PDN, or else by its number.
    std::optional<NodeId> baseOf(const MoveRun& run, const Level& level) {
        constexpr int furthestBack = 400;
        const auto suits = [&](NodeId node) { // A number without dots is White's, if White can play the move.
            const bool isWhites = run.ply == dueAfter(node) - 1 && isLegalAfter(tree_.parent(node), run);
            return run.fits(dueAfter(node)) && !isWhites && isLegalAfter(node, run);
        };
        const NodeId replaced = tree_.parent(level.host);
        if (level.remark && (run.ply || run.continues || level.inBrackets) && suits(*level.remark))
            return level.remark;
        // Some programs number every variation from 1.
        const bool isRenumbered = level.inBrackets && !level.remark && run.ply < 4;
        if (!level.remark && (isRenumbered ? isLegalAfter(replaced, run) : suits(replaced)))
            return replaced;
        const NodeId ahead = run.ply ? tree_.next(level.host).value_or(level.host) : level.host;
        for (NodeId node : {level.remark.value_or(ahead), ahead})
            for (int steps = 0; steps < (run.ply ? furthestBack : 2); ++steps, node = tree_.parent(node)) {
                if (suits(node))
                    return node;
                if (node == NodeId::Root || dueAfter(node) < run.ply)
                    break;
            }
        // What fits nowhere in brackets is tried where it stands, which tells why not.
        if (level.inBrackets && !run.followsWords)
            return level.remark.value_or(replaced);
        return std::nullopt;
    }

    /// Where the run ends, if it only repeats moves that the tree has after `node`.
    std::optional<NodeId> endOfEcho(const MoveRun& run, NodeId node) const {
        for (const std::size_t index : run.moves) {
            const auto move = start_.read(tree_.position(node), items_[index].text);
            const std::optional<NodeId> next = tree_.next(node);
            if (!move || !next || tree_.move(*next) != *move)
                return std::nullopt;
            node = *next;
        }
        return node;
    }

    /// False if the run, or its end, stays words.
    bool placeRemark(const MoveRun& run, Level& level, bool followsLost) {
        if (const std::optional<NodeId> base = followsLost ? std::nullopt : baseOf(run, level))
            return playRemark(run, *base, level);
        // A sentence may well name a threat, a plan or a diagonal that is no move here.
        const bool isMeant = !run.followsWords || !spellsMove(items_[run.begin].text);
        if (!followsLost && (run.ply ? run.standing != Standing::Rejected : isMeant))
            report_.warn(PdnWarning::Reason::MovesFitNowhere, run.text);
        keepAsWords(run.begin, run.end);
        return false;
    }

    bool playRemark(const MoveRun& run, NodeId last, Level& level) {
        if (const std::optional<NodeId> echo = level.inBrackets ? std::nullopt : endOfEcho(run, last)) {
            keepAsWords(run.begin, run.end);
            level.remark = echo;
            level.isRemarkNew = false;
            return true;
        }
        const bool isAtEnd = !tree_.next(last) && (last != level.remark || !level.isRemarkNew);
        const bool isPlain = run.standing >= Standing::Announced && !(run.continues && run.followsWords);
        if ((isPlain || (isAtEnd && last == end_)) && !level.inBrackets && !run.isChosen)
            report_.warn(PdnWarning::Reason::MoveMentioned, run.text);
        if (isAtEnd && (last == NodeId::Root || run.moves.empty())) {
            keepAsWords(run.begin, run.end);
            return false;
        }
        // A variation needs a move to stand beside, so after the end of a line it repeats the last one.
        if (isAtEnd && isLegalAfter(last, run))
            last = append(tree_.parent(last), tree_.move(last));
        for (std::size_t i = run.begin; i < run.end; i += items_[i].length()) {
            if (const Step step = play(i, last); !step) {
                report_.warnOfCut(PdnWarning::Reason::VariationCut, step.error(), run.text);
                keepAsWords(startOfMove(i), run.end);
                return false;
            }
            level.remark = items_[i].kind == TokenKind::Move ? last : level.remark;
            level.isRemarkNew |= items_[i].kind == TokenKind::Move;
        }
        return true;
    }

    void addNotes(Level& level) {
        for (std::size_t i = level.begin; i < level.end; i += items_[i].length()) {
            const MoveItem& item = items_[i];
            if (!level.inBrackets && item.pause == Pause::Sentence)
                level.last = level.host;
            if (item.kind == TokenKind::BeginVariation) {
                keepLeadAsComment(level);
                readLevel({i + 1, i + item.number, level.last, true},
                          findRuns(items_, i + 1, i + item.number));
                level.beforeMove = !item.isWord();
            }
            if (item.isWord())
                i = addSentence(i, level) - 1;
            else
                addItem(i, level);
        }
        level.last = level.inBrackets ? level.last : level.host;
        keepLeadAsComment(level);
    }

    void addItem(std::size_t index, Level& level) {
        // The glyphs for "White wins" and "Black wins".
        constexpr int whiteWins = 18;
        constexpr int blackWins = 19;
        const MoveItem& item = items_[index];
        std::string_view comment = item.text.substr(item.text.empty() ? 0 : 1);
        switch (item.kind) {
        case TokenKind::MoveNumber: level.beforeMove = true; break;
        case TokenKind::Move:
            level.last = nodes_[index];
            level.host = isPlayed_[index] && !level.inBrackets ? level.last : level.host;
            level.beforeMove = false;
            if (level.lead != Notes())
                notes_[level.last] = std::exchange(level.lead, {});
            break;
        case TokenKind::Glyph:
        case TokenKind::WinMark: {
            const int won = tree_.position(level.last).toMove() == Side::Black ? whiteWins : blackWins;
            const auto glyph = static_cast<std::uint8_t>(item.kind == TokenKind::Glyph ? item.number : won);
            if (level.last == NodeId::Root || (level.inBrackets && level.last == level.host))
                addWords(item.text, level);
            else
                notes_[level.last].addGlyph(glyph);
            break;
        }
        case TokenKind::Comment: comment.remove_suffix(1); [[fallthrough]];
        case TokenKind::LineComment:
            level.beforeMove |= comment.starts_with(leadCommand);
            comment.remove_prefix(comment.starts_with(leadCommand) ? leadCommand.size() : 0);
            addWords(readComment(comment, notesOf(level), start_.numbering), level);
            break;
        default: break;
        }
    }

    /// Words lead up to a move of their sentence if that takes up another line. Returns where they end.
    std::size_t addSentence(std::size_t first, Level& level) {
        std::size_t end = first + 1;
        while (end < level.end && items_[end].isWord() && items_[end].pause != Pause::Sentence)
            ++end;
        const std::size_t move = end + (items_[end].kind == TokenKind::MoveNumber ? 1 : 0);
        if (move < level.end && items_[move].kind == TokenKind::Move && items_[end].pause != Pause::Sentence)
            level.beforeMove |=
                tree_.parent(nodes_[move]) != level.last || (!isPlayed_[move] && level.last == level.host);
        addWords(textOf(items_.subspan(first, end - first)), level);
        return end;
    }

    Notes& notesOf(Level& level) { return level.beforeMove ? level.lead : notes_[level.last]; }

    void addWords(std::string_view words, Level& level) {
        appendWords(level.beforeMove ? level.lead.lead : notes_[level.last].comment, words);
    }

    /// Words that waited for a move which did not come go to the move before them.
    void keepLeadAsComment(Level& level) {
        if (level.lead == Notes())
            return;
        const Notes waiting = std::exchange(level.lead, {});
        Notes& notes = notes_[level.last];
        appendWords(notes.comment, waiting.lead);
        std::ranges::copy(waiting.drawings, std::back_inserter(notes.drawings));
        std::ranges::copy(waiting.commands, std::back_inserter(notes.commands));
    }

    /// A move of a sentence that is played is a doubt, unless moves that stand apart go on from it.
    void reportRuns(const std::vector<MoveRun>& runs) {
        const auto nodeOf = [&](const auto& run) {
            return nodes_[run.moves.empty() ? run.begin : run.moves[0]];
        };
        std::size_t confirmed = 0;
        bool isReordered = false;
        for (const MoveRun& run : runs) {
            confirmed = run.isPlayed && run.standing >= Standing::BeginsSentence ? run.begin : confirmed;
            isReordered |= run.isChosen == true;
            if (run.isChosen == true && !run.isPlayed)
                tree_.makeMainLine(nodeOf(run));
        }
        bool afterRemark = false;
        for (const MoveRun& run : runs) {
            const bool isPlayed =
                nodeOf(run) != NodeId::Root && (isReordered ? tree_.nesting(nodeOf(run)) == 0 : run.isPlayed);
            report_.note(isPlayed ? TextPart::Role::Played : TextPart::Role::Remark, run.text);
            const bool mayBeWrapped = run.precedesWords || (run.continues && afterRemark);
            const bool isOpen =
                run.standing < (mayBeWrapped ? Standing::BeginsSentence : Standing::BeginsLine);
            const bool isConfirmed = run.begin <= confirmed && run.standing != Standing::Rejected;
            if (isPlayed && !run.isChosen && isOpen && !isConfirmed)
                report_.warn(PdnWarning::Reason::MovePlayed, run.text);
            afterRemark = !isPlayed;
        }
    }

    MoveItems moves_;
    std::span<MoveItem> items_;
    const GameStart& start_;
    GameRecord& game_;
    GameTree& tree_;
    GameReport& report_;
    /// By item. The root stands for a move that is not in the tree.
    std::vector<NodeId> nodes_;
    std::vector<bool> isPlayed_;
    /// By node: the ply that the text would give to the move after it.
    std::vector<PrintedPly> due_;
    /// The game's last move so far.
    NodeId end_ = NodeId::Root;
    /// Gathered apart from the tree, whose notes are copied whenever they change.
    std::map<NodeId, Notes> notes_;
};

} // namespace

Expected<void, PdnError> readMoves(MoveItems moves, std::size_t first, std::vector<MoveRun> runs,
                                   const GameStart& start, GameRecord& game, GameReport& report) {
    return MoveReader(std::move(moves), start, game, report).read(first, std::move(runs));
}

std::string withoutCommentSigns(std::string_view text) {
    static const QRegularExpression signs = wordPattern(R"((?m)^[\h\p{Cf}]*[%;{]?\h*|\}?\h*$)");
    const QString lines = text.empty() ? QString() : QString::fromUtf8(text).remove(signs);
    return std::string(trimmed(lines.split('\n', Qt::SkipEmptyParts).join('\n').toStdString()));
}

} // namespace shashki
