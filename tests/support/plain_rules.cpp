#include "support/plain_rules.h"

#include <vector>

namespace shashki::test {
namespace {

struct Cell {
    int file;
    int rank;

    Cell operator+(Cell step) const { return {file + step.file, rank + step.rank}; }
    bool isOnBoard() const { return file >= 0 && file < 8 && rank >= 0 && rank < 8; }
    std::string name() const { return {static_cast<char>('a' + file), static_cast<char>('1' + rank)}; }
};

constexpr std::array<Cell, 4> diagonalSteps{{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

/// A board with one piece lifted off it, in the middle of its move.
struct Journey {
    struct Content {
        std::optional<Piece> piece;
        bool jumped = false;
    };

    std::array<std::array<Content, 8>, 8> board{};
    Piece piece{};
    Cell at{};
    std::string text;
    Variant variant{};

    const Content& on(Cell cell) const { return board[cell.file][cell.rank]; }
    bool isFree(Cell cell) const { return cell.isOnBoard() && !on(cell).piece; }
    bool isOnLastRank() const { return at.rank == (piece.side == Side::White ? 7 : 0); }
    bool flies() const { return piece.kind == Kind::King; }

    Journey movedTo(Cell cell, char mark) const {
        Journey next = *this;
        next.at = cell;
        next.text += mark + cell.name();
        if (next.isOnLastRank() && variant != Variant::Brazilian)
            next.piece.kind = Kind::King;
        return next;
    }

    /// Each way to jump the next piece in one direction.
    std::vector<Journey> jumps(Cell step) const {
        Cell victim = at + step;
        while (flies() && isFree(victim))
            victim = victim + step;
        if (!victim.isOnBoard() || on(victim).jumped || on(victim).piece.value_or(piece).side == piece.side)
            return {};
        std::vector<Journey> landings;
        for (Cell cell = victim + step; isFree(cell) && (flies() || landings.empty()); cell = cell + step) {
            landings.push_back(movedTo(cell, ':'));
            landings.back().board[victim.file][victim.rank].jumped = true;
        }
        return landings;
    }

    bool canJump() const {
        return std::ranges::any_of(diagonalSteps, [this](Cell step) { return !jumps(step).empty(); });
    }

    Position finished() const {
        Position position({}, {}, {}, opponent(piece.side), variant);
        for (const Square square : SquareSet::board()) {
            const Content& content = on({fileOf(square), rankOf(square)});
            if (!content.jumped)
                position = position.with(square, content.piece);
        }
        return position.with(squareAt(at.file, at.rank).value_or(Square{}),
                             isOnLastRank() ? Piece{piece.side, Kind::King} : piece);
    }
};

void addPlainCaptures(const Journey& journey, std::map<std::string, Position>& routes) {
    for (const Cell step : diagonalSteps) {
        const std::vector<Journey> landings = journey.jumps(step);
        const bool goesOn = std::ranges::any_of(landings, &Journey::canJump);
        for (const Journey& landing : landings) {
            if (goesOn)
                addPlainCaptures(landing, routes);
            else
                routes[landing.text] = landing.finished();
        }
    }
}

void addPlainSteps(const Journey& journey, std::map<std::string, Position>& routes) {
    for (const Cell step : diagonalSteps) {
        if (!journey.flies() && step.rank != (journey.piece.side == Side::White ? 1 : -1))
            continue;
        for (Cell cell = journey.at + step; journey.isFree(cell); cell = cell + step) {
            const Journey moved = journey.movedTo(cell, '-');
            routes[moved.text] = moved.finished();
            if (!journey.flies())
                break;
        }
    }
}

} // namespace

std::map<std::string, Position> plainRoutes(const Position& position) {
    Journey whole{.variant = position.variant()};
    for (const Square square : SquareSet::board())
        whole.board[fileOf(square)][rankOf(square)].piece = position.pieceAt(square);

    std::map<std::string, Position> captures;
    std::map<std::string, Position> steps;
    for (const Square square : position.own()) {
        Journey journey = whole;
        journey.at = {fileOf(square), rankOf(square)};
        journey.text = journey.at.name();
        journey.piece = {position.toMove(), position.kings().contains(square) ? Kind::King : Kind::Man};
        journey.board[journey.at.file][journey.at.rank] = {};
        addPlainCaptures(journey, captures);
        addPlainSteps(journey, steps);
    }
    std::size_t longest = 0;
    for (const auto& [text, after] : captures)
        longest = std::max(longest, text.size());
    if (position.variant() == Variant::Brazilian)
        std::erase_if(captures, [&](const auto& route) { return route.first.size() < longest; });
    return captures.empty() ? steps : captures;
}

} // namespace shashki::test
