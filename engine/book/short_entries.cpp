#include "book/short_entries.h"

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

/// The digits of a set of squares.
constexpr int setDigits = 8;

std::string digitsOf(SquareSet squares) {
    return QByteArray::number(squares.packed(), 16).rightJustified(setDigits, '0').toStdString();
}

std::optional<SquareSet> takeSquares(std::string_view& digits) {
    std::uint32_t packed = 0;
    if (digits.size() < setDigits ||
        std::from_chars(digits.data(), digits.data() + setDigits, packed, 16).ptr !=
            digits.data() + setDigits)
        return std::nullopt;
    digits.remove_prefix(setDigits);
    return SquareSet::fromPacked(packed);
}

} // namespace

bool fitsShortForm(const BookEntry& entry) {
    return entry.isSearched() && entry.name.isEmpty() && entry.line.empty() &&
           std::ranges::all_of(entry.moves,
                               [](const BookMove& move) { return move.score && move.tally == GameTally(); });
}

std::string shortPositionText(const Position& position) {
    return (position.variant() == Variant::Russian ? "" : std::string(wordOf(position.variant())) + ' ') +
           (position.toMove() == Side::White ? 'W' : 'B') + digitsOf(position.pieces(Side::White)) +
           digitsOf(position.pieces(Side::Black)) +
           (position.kings().any() ? digitsOf(position.kings()) : "") + ' ';
}

std::string shortEntryText(const BookEntry& entry) {
    std::string text = shortPositionText(entry.position) + std::to_string(entry.depth) +
                       (entry.isThorough ? "+" : "") + (entry.isRechecked ? "!" : "");
    for (const BookMove& each : entry.moves) {
        const int points = each.score.value_or(Score()).value();
        text += ' ' + moveText(entry.position, each.move, Notation::Short) + (points < 0 ? "" : "+") +
                std::to_string(points);
    }
    return text;
}

Expected<Position, BookError> takePosition(std::string_view& text) {
    std::string_view word = takeWord(text);
    const std::optional<Variant> named = variantNamed(word);
    if (named)
        word = takeWord(text);
    if (!word.starts_with('W') && !word.starts_with('B'))
        return BookError{BookError::Reason::NotAShortPosition};
    const Side side = word.front() == 'W' ? Side::White : Side::Black;
    word.remove_prefix(1);
    const std::optional<SquareSet> white = takeSquares(word);
    const std::optional<SquareSet> black = takeSquares(word);
    const SquareSet kings = takeSquares(word).value_or(SquareSet());
    if (!white || !black || !word.empty() || (*white & *black).any() || (kings - *white - *black).any())
        return BookError{BookError::Reason::NotAShortPosition};
    const Position position(*white, *black, kings, side, named.value_or(Variant::Russian));
    if (const auto valid = checkPosition(position); !valid)
        return BookError{valid.error()};
    return position;
}

Expected<Position, BookError> takeBranch(std::string_view& text, std::vector<Position>& path) {
    const auto ply = parseNumber(takeWord(text), 1, static_cast<int>(path.size()));
    if (!ply)
        return BookError{BookError::Reason::BranchLacksPly};
    path.resize(static_cast<std::size_t>(*ply));
    const auto way = parseMove(path.back(), takeWord(text));
    if (!way)
        return BookError{way.error()};
    return path.emplace_back(path.back().after(*way));
}

Expected<BookEntry, BookError> parseShortEntry(std::string_view text, const Position& position) {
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
