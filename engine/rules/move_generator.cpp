#include "move_generator.h"

namespace shashki {
namespace {

/// Keeps each capture once, however many routes lead to it.
struct DistinctCaptures {
    MoveList& moves;

    void hop(Square /*victim*/, Square /*landing*/, bool /*isKing*/) const {}
    void unhop() const {}
    void finish(Move move) const {
        if (!move.captured().several() || !moves.contains(move))
            moves.push(move);
    }
};

template <Side Mover, Direction Forward>
void addMenSteps(SquareSet men, SquareSet vacant, MoveList& moves) {
    for (const Square to : men.shifted(Forward) & vacant) {
        const auto from = static_cast<Square>(bitOf(to) - static_cast<int>(Forward));
        moves.push(Move(from, to, {}, crowningRank(Mover).contains(to)));
    }
}

template <Side Mover>
void addMenMoves(SquareSet men, SquareSet vacant, MoveList& moves) {
    addMenSteps<Mover, forwardOf(Mover)[0]>(men, vacant, moves);
    addMenSteps<Mover, forwardOf(Mover)[1]>(men, vacant, moves);
}

template <Side Mover>
int countMenMoves(SquareSet men, SquareSet vacant) {
    return (men.shifted(forwardOf(Mover)[0]) & vacant).count() +
           (men.shifted(forwardOf(Mover)[1]) & vacant).count();
}

int countQuietMoves(const Position& position) {
    const SquareSet men = position.own() - position.kings();
    const SquareSet kings = position.own() & position.kings();
    int count = position.toMove() == Side::White ? countMenMoves<Side::White>(men, position.vacant())
                                                 : countMenMoves<Side::Black>(men, position.vacant());
    if (kings.any())
        forEachDirection(
            [&](auto direction) { count += flight(kings, direction, position.vacant()).count(); });
    return count;
}

} // namespace

void addCaptures(const Position& position, SquareSet pieces, MoveList& moves) {
    DistinctCaptures sink{moves};
    for (const Square from : pieces)
        CaptureWalk<DistinctCaptures>::run(position, from, sink);
}

void addQuietMoves(const Position& position, MoveList& moves) {
    const SquareSet vacant = position.vacant();
    const SquareSet men = position.own() - position.kings();
    if (position.toMove() == Side::White)
        addMenMoves<Side::White>(men, vacant, moves);
    else
        addMenMoves<Side::Black>(men, vacant, moves);
    for (const Square from : position.own() & position.kings()) {
        SquareSet targets;
        forEachDirection([&](auto direction) { targets |= flight(SquareSet(from), direction, vacant); });
        for (const Square to : targets)
            moves.push(Move(from, to));
    }
}

MoveList legalMoves(const Position& position) {
    MoveList moves;
    if (const SquareSet pieces = capturers(position); pieces.any())
        addCaptures(position, pieces, moves);
    else
        addQuietMoves(position, moves);
    return moves;
}

int countMoves(const Position& position) {
    const SquareSet pieces = capturers(position);
    if (pieces.empty())
        return countQuietMoves(position);
    MoveList moves;
    addCaptures(position, pieces, moves);
    return moves.size();
}

std::uint64_t perft(const Position& position, int depth) {
    if (depth <= 1)
        return depth <= 0 ? 1 : countMoves(position);
    std::uint64_t lines = 0;
    for (const Move move : legalMoves(position))
        lines += depth == 2 ? countMoves(position.after(move)) : perft(position.after(move), depth - 1);
    return lines;
}

} // namespace shashki
