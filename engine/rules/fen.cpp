#include "rules/fen.h"

#include "rules/typed_text.h"

#include <charconv>
#include <vector>

namespace shashki {
namespace {

using Reason = FenError::Reason;

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

/// Drops a `[FEN "..."]` or quotes around the text, and a final dot.
std::string_view unwrapped(std::string_view text) {
    if (text.starts_with("[fen") && text.ends_with(']'))
        text = text.substr(4, text.size() - 5);
    if (text.size() >= 2 && text.starts_with('"') && text.ends_with('"'))
        text = text.substr(1, text.size() - 2);
    if (text.ends_with('.'))
        text.remove_suffix(1);
    return text;
}

std::optional<Side> sideOfLetter(std::string_view letter) {
    if (letter != "w" && letter != "b")
        return std::nullopt;
    return letter == "w" ? Side::White : Side::Black;
}

std::optional<int> wholeNumber(std::string_view text) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size())
        return std::nullopt;
    return number;
}

Expected<Square, FenError> readSquare(std::string_view text) {
    if (const std::optional<int> number = wholeNumber(text)) {
        if (const std::optional<Square> square = squareFromNumber(*number))
            return *square;
        return FenError{Reason::OffBoard, std::string(text)};
    }
    const bool hasFile = !text.empty() && text.front() >= 'a' && text.front() <= 'z';
    const std::optional<int> rank = hasFile ? wholeNumber(text.substr(1)) : std::nullopt;
    if (!rank)
        return FenError{Reason::NotASquare, std::string(text)};
    if (text.front() > 'h' || *rank < 1 || *rank > 8)
        return FenError{Reason::OffBoard, std::string(text)};
    if (const std::optional<Square> square = squareAt(text.front() - 'a', *rank - 1))
        return *square;
    return FenError{Reason::LightSquare, std::string(text)};
}

/// One square, or a range of numbers such as `21-32`.
Expected<SquareSet, FenError> readSquares(std::string_view text) {
    const std::vector<std::string_view> ends = split(text, '-');
    if (ends.size() > 2 || (ends.size() == 2 && !(wholeNumber(ends[0]) && wholeNumber(ends[1]))))
        return FenError{Reason::NotASquare, std::string(text)};
    const auto first = readSquare(ends.front());
    const auto last = readSquare(ends.back());
    if (!first || !last)
        return first ? last.error() : first.error();
    if (numberOf(*first) > numberOf(*last))
        return FenError{Reason::NotASquare, std::string(text)};
    SquareSet squares;
    for (int number = numberOf(*first); number <= numberOf(*last); ++number)
        squares |= SquareSet(*squareFromNumber(number));
    return squares;
}

std::optional<FenError> placePieces(Position& position, Side side, std::string_view list) {
    for (std::string_view item : split(list, ',')) {
        if (item.empty())
            continue;
        const bool king = item.size() > 1 && item.starts_with('k');
        item.remove_prefix(king ? 1 : 0);
        const auto squares = readSquares(item);
        if (!squares)
            return squares.error();
        for (const Square square : *squares) {
            if (position.pieceAt(square))
                return FenError{Reason::DoubledSquare, nameOf(square)};
            position = position.with(square, Piece{side, king ? Kind::King : Kind::Man});
        }
    }
    return std::nullopt;
}

} // namespace

std::string toFen(const Position& position) {
    std::string text = position.toMove() == Side::White ? "W" : "B";
    for (const Side side : bothSides) {
        text += side == Side::White ? ":W" : ":B";
        for (const Square square : position.pieces(side)) {
            if (square != position.pieces(side).first())
                text += ',';
            if (position.kings().contains(square))
                text += 'K';
            text += nameOf(square);
        }
    }
    return text;
}

Expected<Position, FenError> parseFen(std::string_view text) {
    if (text.size() > maxFenBytes)
        return FenError{Reason::TooLong};
    const std::string plain = plainSpelling(text);
    const std::vector<std::string_view> fields = split(unwrapped(plain), ':');
    const std::optional<Side> toMove = sideOfLetter(fields[0]);
    if (!toMove)
        return FenError{Reason::NoSideToMove, std::string(fields[0])};
    if (fields.size() != 3)
        return FenError{Reason::BadPieceLists};
    const std::optional<Side> firstSide = sideOfLetter(fields[1].substr(0, 1));
    if (!firstSide || sideOfLetter(fields[2].substr(0, 1)) != opponent(*firstSide))
        return FenError{Reason::BadPieceLists};

    Position position({}, {}, {}, *toMove);
    std::optional<FenError> error = placePieces(position, *firstSide, fields[1].substr(1));
    if (!error)
        error = placePieces(position, opponent(*firstSide), fields[2].substr(1));
    if (!error)
        error = validate(position);
    if (error)
        return *error;
    return position;
}

std::optional<FenError> validate(const Position& position) {
    for (const Side side : bothSides) {
        if (position.pieces(side).count() > maxPiecesPerSide)
            return FenError{Reason::TooManyPieces, {}, side};
        if (const SquareSet uncrowned = position.men(side) & crowningRank(side); uncrowned.any())
            return FenError{Reason::ManOnCrowningRank, nameOf(uncrowned.first()), side};
    }
    return std::nullopt;
}

} // namespace shashki
