#include "printed/move_items.h"

#include "printed/game_bounds.h"

#include <QString>

#include <algorithm>

namespace shashki {
namespace {

/// The items from one move number up to the next.
struct NumberedRun {
    int number;
    bool forBlack;
    std::size_t begin;
    std::size_t end;

    std::pair<int, bool> order() const { return {number, forBlack}; }
};

/// Only numbers that are all there, each once, settle the order: a single wrong one is a slip of the pen.
void sortRuns(std::vector<MoveItem>& items, std::vector<NumberedRun> runs) {
    if (std::ranges::is_sorted(runs, {}, &NumberedRun::order))
        return;
    const std::size_t start = runs.front().begin;
    std::ranges::sort(runs, {}, &NumberedRun::order);
    const auto isBroken = [](const NumberedRun& run, const NumberedRun& next) {
        return run.order() == next.order() || next.number > run.number + 1;
    };
    if (runs.front().begin != start || std::ranges::adjacent_find(runs, isBroken) != runs.end())
        return;
    std::vector<MoveItem> sorted;
    for (const NumberedRun& run : runs)
        std::ranges::copy(std::span(items).subspan(run.begin, run.end - run.begin),
                          std::back_inserter(sorted));
    std::ranges::copy(sorted, std::span(items).subspan(start).begin());
}

/// Words at the foot of the right-hand column belong after its moves, not to the move beside them.
std::size_t closingWords(const std::vector<MoveItem>& items, std::size_t begin, std::size_t end) {
    for (std::size_t i = begin + 1; i < end && items[i].kind != TokenKind::BeginVariation; ++i)
        if (items[i].kind == TokenKind::Word &&
            (items[i - 1].after().ends_with("  ") || items[i - 1].after().ends_with('\t')))
            return i;
    return end;
}

} // namespace

MoveItems readMoveItems(std::string_view text, std::size_t introduction) {
    MoveItems read;
    read.items.reserve(std::min<std::size_t>(text.size() / 4, 1000));
    std::vector<std::size_t> brackets;
    MoveTextScan scan;
    PdnLexer lexer(text);
    for (std::size_t end = 0;;) {
        const PdnToken token = lexer.next();
        const std::string_view gap = text.substr(end, lexer.startOf(token) - end);
        if (!read.items.empty())
            read.items.back().gap = static_cast<std::uint32_t>(gap.size());
        MoveItem& item =
            read.items.emplace_back(MoveItem{token.text, 0, token.number, token.kind, {}, token.forBlack});
        end = lexer.endOf(token);
        if (end <= introduction && token.kind > TokenKind::LineComment) {
            item.kind = TokenKind::Word;
            item.role = MoveItem::Role::Prose;
            continue;
        }
        if (token.kind == TokenKind::End || scan.isTerminator(token, gap, text.substr(end))) {
            read.remarks = text.substr(end);
            return read;
        }
        scan.pass(token);
        if (token.kind == TokenKind::BeginVariation) {
            brackets.push_back(read.items.size() - 1);
        } else if (token.kind == TokenKind::EndVariation && !brackets.empty()) {
            read.items[brackets.back()].number = static_cast<int>(read.items.size() - 1 - brackets.back());
            brackets.pop_back();
        }
    }
}

void orderColumns(std::vector<MoveItem>& items) {
    std::vector<NumberedRun> runs;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const MoveItem& item = items[i];
        // A paragraph of prose ends a block of columns.
        const bool endsBlock =
            i + 1 == items.size() || (item.kind == TokenKind::Word && i > 0 &&
                                      items[i - 1].after().find('\n') != std::string_view::npos);
        const bool beginsRun =
            !endsBlock && item.kind == TokenKind::MoveNumber && items[i + 1].kind == TokenKind::Move;
        if ((endsBlock || beginsRun) && !runs.empty())
            runs.back().end = endsBlock ? closingWords(items, runs.back().begin, i) : i;
        if (endsBlock)
            sortRuns(items, std::exchange(runs, {}));
        else if (beginsRun)
            runs.push_back({item.number, item.forBlack, i, i});
        else if (item.kind == TokenKind::BeginVariation && item.number == 0)
            return;
        else if (item.kind == TokenKind::BeginVariation)
            i += item.number;
    }
}

std::string textOf(std::span<const MoveItem> items) {
    std::string text;
    for (const MoveItem& item : items)
        text.append(item.text).append(item.after());
    return QString::fromStdString(text).simplified().toStdString();
}

} // namespace shashki
