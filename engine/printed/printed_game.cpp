#include "printed/printed_game.h"

#include "printed/game_heading.h"
#include "printed/prose_words.h"
#include "rules/move_text.h"
#include "rules/typed_text.h"

#include <map>

namespace shashki {
namespace {

/// How clearly a move is set off from the words before it.
enum class Pause : std::uint8_t { None, Line, Sentence, Paragraph };

/// Whether no board at all would allow the move.
bool isImpossible(std::string_view move) {
    const std::string plain = plainSpelling(move);
    for (std::size_t i = 0; i + 1 < plain.size(); ++i)
        if (plain[i] >= 'a' && plain[i] <= 'h' && isDigit(plain[i + 1]) &&
            !squareAt(plain[i] - 'a', plain[i + 1] - '1'))
            return true;
    const bool isQuiet = plain.size() == 5 && plain[2] == '-' && plain[0] >= 'a';
    return !spellsMove(plain) || (isQuiet && std::abs(plain[0] - plain[3]) != std::abs(plain[1] - plain[4]));
}

class ProseFinder {
public:
    ProseFinder(std::vector<MoveItem>& items, Side firstMover)
        : items_(items), due_(firstMover == Side::White ? 2 : 3) {}

    void find() {
        sortWordsFromMoves();
        indexNumbers();
        for (std::size_t i = 0; i + 1 < items_.size(); ++i) {
            if (inProse_ && pauseBefore(i) >= Pause::Sentence)
                inSideLine_ = speaksOfUnplayed_ = false;
            if (items_[i].kind == TokenKind::BeginVariation && isProseInBrackets(i))
                i = passBrackets(i);
            else
                read(i);
            inProse_ = items_[i].isProse();
        }
    }

private:
    using Role = MoveItem::Role;
    /// Twice the move's number, and one more for Black.
    using Ply = std::int64_t;

    static Ply plyOf(const MoveItem& number) { return 2 * Ply{number.number} + (number.forBlack ? 1 : 0); }
    static bool isNumeric(const MoveItem& item) { return isDigit(item.text.front()); }
    TokenKind kindBefore(std::size_t index) const {
        return index == 0 ? TokenKind::End : items_[index - 1].kind;
    }
    bool numbersMove(std::size_t index) const {
        return items_[index].kind == TokenKind::MoveNumber && items_[index + 1].kind == TokenKind::Move;
    }

    /// A mistyped move counts as a move, and "12-15" among words in a lettered game as a word.
    void sortWordsFromMoves() {
        const auto first = std::ranges::find(items_, TokenKind::Move, &MoveItem::kind);
        const bool isLettered = first != items_.end() && !isNumeric(*first);
        for (std::size_t i = 0; i + 1 < items_.size(); ++i) {
            MoveItem& item = items_[i];
            const bool numbered = kindBefore(i) == TokenKind::MoveNumber;
            if (item.kind == TokenKind::Move && isLettered && isNumeric(item) && !numbered &&
                (kindBefore(i) == TokenKind::Word || items_[i + 1].kind == TokenKind::Word)) {
                item.kind = TokenKind::Word;
                item.role = Role::Prose;
            } else if (item.kind == TokenKind::Word && !item.isProse()) {
                const Likeness likeness = likenessToMove(item.text);
                const bool isDue = numbered && kindBefore(i - 1) != TokenKind::Word;
                const bool isShort = item.text.size() < 4 && item.text.front() > '9';
                if (likeness == Likeness::Close || (numbered && likeness == Likeness::Some) ||
                    (isDue && isShort))
                    item.kind = TokenKind::Move;
            }
        }
    }

    Pause pauseBefore(std::size_t index) const {
        if (index == 0)
            return Pause::Paragraph;
        const MoveItem& before = items_[index - 1];
        const std::string_view gap = before.after();
        const bool exclaims =
            before.kind == TokenKind::Glyph && before.number <= 6 && kindBefore(index - 1) == TokenKind::Word;
        const bool endsSentence =
            exclaims || (before.kind != TokenKind::MoveNumber && gap.find('.') != std::string_view::npos);
        const bool endsLine = gap.find('\n') != std::string_view::npos;
        if (hasBlankLine(gap) || (endsSentence && endsLine))
            return Pause::Paragraph;
        if (endsSentence)
            return Pause::Sentence;
        return endsLine ? Pause::Line : Pause::None;
    }

    void indexNumbers() {
        ahead_.resize(items_.size());
        std::vector<std::size_t> unnumbered;
        movesBefore_.push_back(0);
        for (const MoveItem& item : items_)
            movesBefore_.push_back(movesBefore_.back() + (item.kind == TokenKind::Move ? 1 : 0));
        for (std::size_t i = 0; i + 1 < items_.size(); ++i) {
            if (items_[i].kind == TokenKind::BeginVariation) {
                i += items_[i].number;
            } else if (numbersMove(i)) {
                for (int pause = 0; pause <= static_cast<int>(pauseBefore(i)); ++pause)
                    lastPlace_[{plyOf(items_[i]), static_cast<Pause>(pause)}] = i;
                Ply ply = plyOf(items_[i]);
                for (; !unnumbered.empty(); unnumbered.pop_back())
                    ahead_[unnumbered.back()] = --ply;
                ++i;
            } else if (items_[i].kind == TokenKind::Move) {
                unnumbered.push_back(i);
            }
        }
    }

    /// Whether the move that is due has its number further on, after at least such a pause.
    bool isDueLater(std::size_t index, Pause pause = Pause::None) const {
        const auto found = lastPlace_.find({due_, pause});
        return found != lastPlace_.end() && found->second > index;
    }

    /// "(see the diagram)", or any brackets within a line that is talked about.
    bool isProseInBrackets(std::size_t open) const {
        const std::size_t close = open + items_[open].number;
        if (close == open)
            return false;
        const bool hasMoves = movesBefore_[close] > movesBefore_[open];
        return (inProse_ && inSideLine_) ||
               (!hasMoves &&
                (items_[open + 1].kind == TokenKind::Word || items_[close - 1].kind == TokenKind::Word) &&
                (close > open + 2 || likenessToMove(items_[open + 1].text) == Likeness::None || inProse_));
    }

    std::size_t passBrackets(std::size_t open) {
        const std::size_t close = open + items_[open].number;
        for (std::size_t i = open; i <= close; ++i)
            items_[i].role = Role::Prose;
        return close;
    }

    void read(std::size_t index) {
        MoveItem& item = items_[index];
        switch (item.kind) {
        case TokenKind::Word: readWord(item); break;
        case TokenKind::MoveNumber: readNumber(index); break;
        case TokenKind::Move: readMove(index); break;
        case TokenKind::NullMove: readDash(index); break;
        case TokenKind::BeginVariation: ++depth_; break;
        case TokenKind::EndVariation:
            item.role = depth_ == 0 && inProse_ ? Role::Prose : item.role;
            depth_ = std::max(0, depth_ - 1);
            break;
        case TokenKind::Fen: item.role = Role::Prose; break;
        case TokenKind::Glyph:
        case TokenKind::WinMark:
        case TokenKind::Result:
            item.role = inProse_ && !item.text.starts_with('$') ? Role::Prose : item.role;
            break;
        default: break;
        }
    }

    void readWord(MoveItem& word) {
        if (!inProse_ && !word.isProse() && likenessToMove(word.text) != Likeness::None)
            return;
        word.role = Role::Prose;
        hasResigned_ = hasResigned_ || (depth_ == 0 && speaksOfResigning(word.text));
        speaksOfUnplayed_ = speaksOfUnplayed_ || (depth_ == 0 && speaksOfUnplayedMove(word.text));
    }

    void readDash(std::size_t index) {
        MoveItem& dash = items_[index];
        const TokenKind next = items_[index + 1].kind;
        const bool isSingle = plainSpelling(dash.text) == "-";
        if (inProse_)
            dash.role = Role::Prose;
        else if (isSingle && kindBefore(index) != TokenKind::MoveNumber && next != TokenKind::MoveNumber)
            dash.role = Role::Punctuation;
    }

    void readNumber(std::size_t index) {
        MoveItem& number = items_[index];
        const TokenKind next = items_[index + 1].kind;
        if (next != TokenKind::Move) {
            const bool standsAlone = next == TokenKind::Word || next == TokenKind::MoveNumber ||
                                     (inProse_ && next != TokenKind::NullMove && next != TokenKind::Comment);
            number.role = standsAlone ? Role::Prose : number.role;
        } else if (depth_ == 0 && inProse_ && isInSideLine(index)) {
            number.role = Role::Prose;
            inSideLine_ = true;
            sidePly_ = plyOf(number);
        } else if (depth_ == 0) {
            due_ = 2 * Ply{number.number} + due_ % 2;
        }
    }

    bool isInSideLine(std::size_t index) const {
        const Ply ply = plyOf(items_[index]);
        const Pause pause = pauseBefore(index);
        const bool inSentence = pause < Pause::Sentence;
        if (!hasMoves_)
            return ply != due_ && isDueLater(index);
        if (ply == due_) {
            const bool isOutdone = pause != Pause::Paragraph &&
                                   isDueLater(index, static_cast<Pause>(static_cast<int>(pause) + 1));
            return isOutdone || (inSentence && hasResigned_) ||
                   (pause == Pause::None && inSideLine_ && sidePly_ == ply);
        }
        if (isDueLater(index) || (inSentence && (inSideLine_ || hasResigned_ || speaksOfUnplayed_)))
            return true;
        // Black's move is sometimes numbered without its dots.
        return ply < due_ && (ply / 2 != due_ / 2 || pause == Pause::None);
    }

    void readMove(std::size_t index) {
        MoveItem& move = items_[index];
        if (depth_ > 0)
            return;
        const bool numbered = kindBefore(index) == TokenKind::MoveNumber;
        const bool inSentence = pauseBefore(index) == Pause::None;
        const bool isMentioned = inProse_ && (numbered || isDueLater(index) || hasResigned_ ||
                                              (ahead_[index] && ahead_[index] == due_ - 1) ||
                                              (inSentence && (inSideLine_ || speaksOfUnplayed_)));
        if (isMentioned && isImpossible(move.text)) {
            move.kind = TokenKind::Word;
        } else if (isMentioned) {
            move.role = Role::Mentioned;
            inSideLine_ = true;
            ++sidePly_;
        } else {
            move.role =
                inProse_ && inSentence && hasMoves_ && ahead_[index] != due_ ? Role::Doubtful : move.role;
            inSideLine_ = speaksOfUnplayed_ = hasResigned_ = false;
            hasMoves_ = true;
            ++due_;
        }
    }

    std::vector<MoveItem>& items_;
    /// The last item of the main line's level that gives a ply its number, after at least such a pause.
    std::map<std::pair<Ply, Pause>, std::size_t> lastPlace_;
    /// For a move with no number, its ply as counted back from the next number.
    std::vector<std::optional<Ply>> ahead_;
    std::vector<int> movesBefore_;
    /// The next move of the game, and of the line that the prose is talking about.
    Ply due_;
    Ply sidePly_ = 0;
    int depth_ = 0;
    bool hasMoves_ = false;
    bool inProse_ = false;
    bool inSideLine_ = false;
    bool speaksOfUnplayed_ = false;
    bool hasResigned_ = false;
};

} // namespace

void findProse(std::vector<MoveItem>& items, Side firstMover) {
    const auto mayBeProse = [](const MoveItem& item) { return item.kind > TokenKind::Move; };
    if (std::ranges::any_of(items, mayBeProse))
        ProseFinder(items, firstMover).find();
}

} // namespace shashki
