#include "printed/move_items.h"

#include "pdn/pdn_error.h"
#include "printed/game_bounds.h"
#include "printed/prose_words.h"
#include "rules/typed_text.h"

namespace shashki {
namespace {

/// The items from one move number up to the next.
struct NumberedRun {
    std::pair<int, bool> order;
    std::size_t begin;
    std::size_t end;
};

/// Only numbers that are all there, each once, settle the order: a single wrong one is a slip of the pen.
void sortRuns(std::vector<MoveItem>& items, std::vector<NumberedRun> runs) {
    if (std::ranges::is_sorted(runs, {}, &NumberedRun::order))
        return;
    const std::size_t start = runs.front().begin;
    std::ranges::sort(runs, {}, &NumberedRun::order);
    const auto isBroken = [](const NumberedRun& run, const NumberedRun& next) {
        return run.order == next.order || next.order.first > run.order.first + 1;
    };
    if (runs.front().begin != start || std::ranges::adjacent_find(runs, isBroken) != runs.end())
        return;
    std::vector<MoveItem> sorted;
    for (const NumberedRun& run : runs)
        sorted.insert(sorted.end(), items.data() + run.begin, items.data() + run.end);
    std::ranges::copy(sorted, std::span(items).subspan(start).begin());
}

/// Words at the foot of the right-hand column belong after its moves, not to the move beside them.
std::size_t closingWords(const std::vector<MoveItem>& items, std::size_t begin, std::size_t end) {
    for (std::size_t i = begin + 1; i < end && items[i].kind != TokenKind::BeginVariation; ++i)
        if (items[i].isWord() &&
            (items[i - 1].after().ends_with("  ") || items[i - 1].after().ends_with('\t')))
            return i;
    return end;
}

void orderColumns(std::vector<MoveItem>& items) {
    std::vector<NumberedRun> runs;
    for (std::size_t i = 0; i < items.size(); i += items[i].length()) {
        const MoveItem& item = items[i];
        // A paragraph of prose ends a block of columns.
        const bool beginsLine = i > 0 && hasLineBreak(items[i - 1].after());
        const bool endsBlock = i + 1 == items.size() || (item.isWord() && beginsLine);
        const bool beginsRun = item.kind == TokenKind::MoveNumber && items[i + 1].kind == TokenKind::Move;
        if ((endsBlock || beginsRun) && !runs.empty())
            runs.back().end = endsBlock ? closingWords(items, runs.back().begin, i) : i;
        if (endsBlock)
            sortRuns(items, std::exchange(runs, {}));
        else if (beginsRun)
            runs.push_back({{item.number, item.forBlack}, i, i});
        else if (item.kind == TokenKind::BeginVariation && item.number == 0)
            return;
    }
}

Pause pauseAfter(const MoveItem& item) {
    const std::string_view gap = item.after();
    const bool endsLine = hasLineBreak(gap);
    const bool exclaims = item.isWord() && (item.text.ends_with('!') || item.text.ends_with('?'));
    const bool stops = item.kind != TokenKind::MoveNumber && gap.find('.') != std::string_view::npos &&
                       (endsLine || !item.isWord() || !says(item.text, Saying::Abbreviation));
    if (exclaims || stops || (endsLine && hasBlankLine(gap)))
        return Pause::Sentence;
    return endsLine ? Pause::Line : Pause::None;
}

/// What an item is among its neighbours, of which the one before it is settled.
TokenKind kindAmong(const MoveItem& before, const MoveItem& item, const MoveItem& next, bool isLettered) {
    using enum TokenKind;
    const bool isSign =
        item.kind == Glyph || item.kind == WinMark || item.kind == Result || item.kind == NullMove;
    const bool isStart = item.kind <= BrokenTag || item.kind == Fen || item.kind == Pieces;
    bool isWord = isStart || (isSign && before.isWord() && item.text[0] != '$');
    if (item.kind == MoveNumber && next.kind != Move && next.kind != NullMove)
        isWord = before.isWord() || next.kind == Word || next.kind == MoveNumber || next.kind == Pieces;
    // In a lettered game, "12-15" among words is no move.
    if (item.kind == Move && isLettered && isDigit(item.text[0]) && before.kind != MoveNumber)
        isWord = before.isWord() || next.isWord();
    return isWord ? Word : item.kind;
}

/// A short word that stands alone where a move is due is that move, garbled.
bool isGarbledMove(const MoveItem& before, const MoveItem& word, const MoveItem& next) {
    if (!word.isWord() || next.isWord() || isDigit(word.text[0]) || QString::fromUtf8(word.text).size() > 3)
        return false;
    return (before.kind == TokenKind::MoveNumber && !hasLineBreak(before.after()) &&
            next.kind != TokenKind::Pieces && next.kind != TokenKind::EndVariation) ||
           (before.kind == TokenKind::Move && spellsMove(unscanned(word.text)));
}

/// Leaves out the dashes that only part one thing from the next.
void sortWordsFromMoves(std::vector<MoveItem>& items) {
    const auto hasFile = [](const auto& item) {
        return item.kind == TokenKind::Move && !isDigit(item.text[0]);
    };
    const bool isLettered = std::ranges::any_of(items, hasFile);
    MoveItem none;
    for (std::size_t i = 1; i + 1 < items.size(); ++i)
        if (isGarbledMove(items[i - 1], items[i], items[i + 1]) &&
            (i < 2 || !items[i - 2].isWord() || pauseAfter(items[i - 2]) != Pause::None))
            items[i].kind = TokenKind::Move;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < items.size(); ++i) {
        MoveItem& before = kept == 0 ? none : items[kept - 1];
        MoveItem item = items[i];
        item.kind = i + 1 < items.size() ? kindAmong(before, item, items[i + 1], isLettered) : item.kind;
        item.pause = kept == 0 ? Pause::Sentence : pauseAfter(before);
        if (item.kind == TokenKind::NullMove && before.kind != TokenKind::MoveNumber &&
            plainSpelling(item.text) == "-" &&
            (before.kind != TokenKind::Move || items[i + 1].kind != TokenKind::MoveNumber))
            before.gap += static_cast<std::uint32_t>(item.text.size()) + item.gap;
        else
            items[kept++] = item;
    }
    items.resize(kept);
}

void makeWords(std::span<MoveItem> items, std::size_t begin, std::size_t end) {
    for (MoveItem& word : items.subspan(begin, end - begin))
        word.kind = TokenKind::Word;
    if (begin > 0 && !items[begin - 1].isWord())
        items[end].pause = Pause::Sentence;
}

/// Brackets around words alone are words too, and so is a single one beside a word: "а)".
void matchBrackets(MoveItems& read) {
    std::vector<MoveItem>& items = read.items;
    std::vector<std::size_t> open;
    std::size_t lastMove = 0;
    std::size_t lastWord = 0;
    for (std::size_t i = 0; i + 1 < items.size(); ++i) {
        MoveItem& item = items[i];
        if (item.kind == TokenKind::Result && !open.empty())
            item.kind = TokenKind::Word;
        lastMove = item.kind == TokenKind::Move || item.kind == TokenKind::NullMove ? i : lastMove;
        lastWord = item.isWord() ? i : lastWord;
        if (item.kind == TokenKind::BeginVariation)
            open.push_back(i);
        if (std::ssize(open) > maxVariationDepth)
            read.tooDeep = std::min(read.tooDeep, item.text.data());
        if (item.kind != TokenKind::EndVariation)
            continue;
        if (open.empty()) {
            item.kind = i > 0 && items[i - 1].isWord() ? TokenKind::Word : item.kind;
            continue;
        }
        items[open.back()].number = static_cast<int>(i - open.back());
        if (lastMove <= open.back() && lastWord > open.back() && read.tooDeep > item.text.data())
            makeWords(items, open.back(), i + 1);
        open.pop_back();
    }
}

} // namespace

MoveItems readMoveItems(std::string_view text, bool hasStart) {
    MoveItems read;
    read.items.reserve(std::min<std::size_t>(text.size() / 4, 1000));
    GameProgress progress;
    progress.hasStart = hasStart;
    PdnLexer lexer(text);
    std::size_t end = 0;
    while (!progress.hasEnded && (read.items.empty() || read.items.back().kind != TokenKind::End)) {
        const PdnToken token = lexer.next();
        const std::string_view gap = text.substr(end, lexer.startOf(token) - end);
        if (!read.items.empty())
            read.items.back().gap = static_cast<std::uint32_t>(gap.size());
        read.items.push_back({token.text, 0, token.number, token.kind, {}, token.forBlack});
        end = lexer.endOf(token);
        progress.pass(token, gap, text.substr(end));
    }
    read.remarks = text.substr(end);
    read.tooDeep = text.data() + text.size();
    sortWordsFromMoves(read.items);
    matchBrackets(read);
    orderColumns(read.items);
    return read;
}

std::string textOf(std::span<const MoveItem> items) {
    std::string text;
    for (const MoveItem& item : items)
        text.append(item.text).append(item.after());
    return QString::fromStdString(text).simplified().toStdString();
}

std::string_view extentOf(std::span<const MoveItem> items) {
    const auto [first, last] =
        std::ranges::minmax(items, {}, [](const auto& one) { return one.text.data(); });
    return {first.text.data(), last.text.data() + last.text.size()};
}

} // namespace shashki
