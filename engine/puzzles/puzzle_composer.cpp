#include "puzzles/puzzle_composer.h"

#include "game/exchange.h"
#include "puzzles/puzzle_themes.h"
#include "rules/move_generator.h"

namespace shashki {
namespace {

/// Each die counts from 0. They are thrown in turn, as the order within an expression differs by compiler.
int sumOfDice(Random& random, std::initializer_list<int> faces) {
    int sum = 0;
    for (const int each : faces)
        sum += random.below(each);
    return sum;
}

/// With one more piece on a free square. A man most likely stands on its third or fourth rank.
Position withAnother(const Position& position, Piece piece, Random& random) {
    while (true) {
        int rank = piece.kind == Kind::King ? random.below(8) : sumOfDice(random, {4, 3});
        rank += int{piece.kind == Kind::Man && random.chance(0.2)};
        const Square own = squareFromIndex(4 * rank + random.below(4));
        const Square square = piece.side == Side::White ? own : rotated(own);
        if (position.vacant().contains(square))
            return position.with(square, piece);
    }
}

Position withMen(Position position, Side side, int count, Random& random) {
    for (int placed = 0; placed < count; ++placed)
        position = withAnother(position, {side, Kind::Man}, random);
    return position;
}

/// With a man put on, taken off or moved.
Position altered(Position position, Random& random) {
    constexpr int mostPieces = 12;
    const Square square = squareFromIndex(random.below(squareCount));
    if (!position.kings().contains(square))
        position = position.with(square, std::nullopt);
    const Side side = random.chance(0.5) ? Side::White : Side::Black;
    return withMen(position, side, int{position.pieceCount() < mostPieces && random.chance(0.6)}, random);
}

/// The positions from which a step of a white man leads to `position`.
std::vector<Position> stepsBack(const Position& position) {
    std::vector<Position> earlier;
    for (const Square man : position.men(Side::White))
        for (const Direction back : forwardOf(Side::Black))
            for (const Square from : SquareSet(man).shifted(back) & position.vacant())
                earlier.push_back(
                    position.with(man, std::nullopt).with(from, Piece{Side::White, Kind::Man}).passed());
    return earlier;
}

/// How near a position with Black to move is to a good puzzle; nothing if no capture runs into a Turkish
/// strike. That capture should be forced and cost much, with few pieces on the board and none to spare for
/// White.
std::optional<int> meritOfStrike(const Position& position) {
    if (!mustCapture(position))
        return std::nullopt;
    std::optional<int> struck;
    int escapes = 0;
    for (const Move capture : legalMoves(position)) {
        const Position next = position.after(capture);
        const int gain = materialLead(position) + leadAfterCaptures(next);
        if (std::ranges::any_of(legalMoves(next),
                                [&](Move answer) { return isTurkishStrike(position, capture, answer); }))
            struck = std::min(struck.value_or(gain), gain);
        else
            ++escapes;
    }
    if (!struck)
        return std::nullopt;
    const bool canBeSetOff = !std::ranges::all_of(stepsBack(position), mustCapture);
    return 4 * std::min(*struck, 3) - 4 * escapes - 3 * std::max(0, -materialLead(position)) -
           position.pieceCount() - (canBeSetOff ? 0 : 4);
}

} // namespace

Position scatteredPosition(Random& random) {
    const int men = 2 + sumOfDice(random, {3, 4});
    Position position = withMen({}, Side::White, men - int{men > 2 && random.chance(0.15)}, random);
    if (random.chance(0.1))
        return withMen(withAnother(position, {Side::Black, Kind::King}, random), Side::Black,
                       std::max(0, men - 2 - random.below(2)), random);
    return withMen(position, Side::Black, men, random);
}

Position strippedPosition(const Line& solution, Random& random) {
    SquareSet actors;
    for (const Move move : solution.moves())
        actors |= SquareSet(move.from()) | move.captured();
    const bool turns = solution.start().toMove() == Side::Black;
    const Position start = turns ? solution.start().mirrored() : solution.start();
    actors = turns ? actors.rotated() : actors;

    const int files = random.below(5) - 2;
    const int ranks = files % 2 == 0 ? 2 * random.below(3) - 2 : 2 * random.below(2) - 1;
    const double kept = random.fraction() * 0.7;
    Position position;
    for (const Square square : start.occupied()) {
        const std::optional<Square> moved = squareAt(fileOf(square) + files, rankOf(square) + ranks);
        if (moved && (actors.contains(square) || random.chance(kept)))
            position = position.with(*moved, start.pieceAt(square));
    }
    for (const Side side : bothSides)
        for (const Square crowned : position.men(side) & crowningRank(side))
            position = position.with(crowned, std::nullopt);
    position = withMen(position, Side::White, random.below(2), random);
    return withMen(position, Side::Black, std::max(0, materialLead(position)), random);
}

std::vector<Position> turkishStrikeStarts(Random& random) {
    constexpr int alterations = 3'000;
    constexpr int mostTries = 200'000;
    constexpr int innerMen = 3;
    Position position;
    for (int tried = 0; !meritOfStrike(position); ++tried) {
        if (tried == mostTries)
            return {};
        // The king goes round men that stand clear of the edge.
        SquareSet men;
        while (men.count() < innerMen) {
            const int rank = 1 + random.below(6);
            if (const std::optional<Square> square = squareAt(1 + random.below(6), rank))
                men |= SquareSet(*square);
        }
        position = withAnother(withMen({men, {}, {}, Side::Black}, Side::White, 2, random),
                               {Side::Black, Kind::King}, random);
    }

    int best = INT32_MIN;
    for (int tried = 0; tried < alterations; ++tried) {
        const Position other = altered(position, random);
        if (const std::optional<int> merit = meritOfStrike(other); merit && *merit >= best) {
            best = *merit;
            position = other;
        }
    }
    return stepsBack(position);
}

} // namespace shashki
