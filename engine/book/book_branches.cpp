#include "book/book_branches.h"

#include "platform/numbers.h"
#include "rules/move_generator.h"
#include "rules/move_text.h"

namespace shashki {
namespace {

std::string_view takeWord(std::string_view& text) {
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(text.size(), word.size() + 1));
    return word;
}

Expected<BookMove, BookError> parseScoredMove(const Position& position, const MoveList& legal,
                                              std::string_view word) {
    const std::size_t sign = word.find_last_of("+-");
    const auto points = sign == std::string_view::npos
                            ? std::nullopt
                            : parseNumber(word.substr(sign + 1), 0, Score::winIn(0).value());
    if (!points)
        return BookError{BookError::Reason::BranchLacksScore};
    const auto move = parseMove(position, legal, word.substr(0, sign));
    if (!move)
        return BookError{move.error()};
    return BookMove{*move, Score(word[sign] == '-' ? -*points : *points)};
}

} // namespace

bool fitsBranch(const BookEntry& entry) {
    return entry.isSearched() && entry.name.isEmpty() && entry.line.empty() &&
           std::ranges::all_of(entry.moves,
                               [](const BookMove& move) { return move.score && move.tally == GameTally(); });
}

std::string branchText(int ply, const Position& before, Move move, const BookEntry& entry) {
    std::string text = std::to_string(ply) + ' ' + moveText(before, move, Notation::Short) + ' ' +
                       std::to_string(entry.depth) + (entry.isThorough ? "+" : "") +
                       (entry.isRechecked ? "!" : "");
    for (const BookMove& each : entry.moves) {
        const int points = each.score.value_or(Score()).value();
        text += ' ' + moveText(entry.position, each.move, Notation::Short) + (points < 0 ? "" : "+") +
                std::to_string(points);
    }
    return text;
}

Expected<void, BookError> followBranch(std::string_view& text, std::vector<Position>& path) {
    const auto ply = parseNumber(takeWord(text), 1, static_cast<int>(path.size()));
    if (!ply)
        return BookError{BookError::Reason::BranchLacksPly};
    path.resize(static_cast<std::size_t>(*ply));
    const auto way = parseMove(path.back(), takeWord(text));
    if (!way)
        return BookError{way.error()};
    path.push_back(path.back().after(*way));
    return {};
}

Expected<BookEntry, BookError> parseBranch(std::string_view text, const Position& position) {
    BookEntry entry{position};
    std::string_view depth = takeWord(text);
    entry.isRechecked = depth.ends_with('!');
    depth.remove_suffix(entry.isRechecked ? 1 : 0);
    entry.isThorough = depth.ends_with('+');
    depth.remove_suffix(entry.isThorough ? 1 : 0);
    entry.depth = parseNumber(depth, 0, Score::maxPlies).value_or(0);
    if (entry.depth == 0 || text.empty())
        return BookError{BookError::Reason::BranchLacksDepth};
    entry.moves.reserve(static_cast<std::size_t>(std::ranges::count(text, ' ')) + 1);
    for (const MoveList legal = legalMoves(entry.position); !text.empty();) {
        const auto move = parseScoredMove(entry.position, legal, takeWord(text));
        if (!move)
            return move.error();
        if (entry.find(move->move))
            return BookError{BookError::Reason::MoveTwice, {moveLabel(position, move->move, Notation::Full)}};
        entry.moves.push_back(*move);
    }
    return entry;
}

} // namespace shashki
