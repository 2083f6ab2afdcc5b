#include "rules/move_generator.h"

namespace shashki {
namespace {

/// Keeps each legal capture once, however many routes lead to it.
struct DistinctCaptures {
    MoveList& moves;
    bool onlyLongest;

    void hop(Square /*victim*/, Square /*landing*/, bool /*isKing*/) const {}
    void unhop() const {}
    void finish(Move move) const {
        if (onlyLongest && !moves.empty()) {
            const int longer = move.captured().count() - moves.front().captured().count();
            if (longer < 0)
                return;
            if (longer > 0)
                moves.clear();
        }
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

/// The sizes of two sets of squares that lie ahead for `Mover`, added up. Neither has a square on its
/// first rank, so both fit one word.
template <Side Mover>
int countBoth(SquareSet left, SquareSet right) {
    constexpr int unused = Mover == Side::White ? 4 : 0;
    return SquareSet(left.bits() << (32 - unused) | right.bits() >> unused).count();
}

template <Side Mover>
int countMenMoves(SquareSet men, SquareSet vacant) {
    return countBoth<Mover>(men.shifted(forwardOf(Mover)[0]) & vacant,
                            men.shifted(forwardOf(Mover)[1]) & vacant);
}

[[gnu::always_inline]] inline int countQuietMoves(const Position& position) {
    const SquareSet men = position.own() - position.kings();
    const SquareSet kings = position.own() & position.kings();
    int count = position.toMove() == Side::White ? countMenMoves<Side::White>(men, position.vacant())
                                                 : countMenMoves<Side::Black>(men, position.vacant());
    if (kings.any())
        forEachDirection(
            [&](auto direction) { count += flight(kings, direction, position.vacant()).count(); });
    return count;
}

constexpr SquareSet jumpLandings(const Position& position, SquareSet men, Direction direction) {
    return (men.shifted(direction) & position.enemy()).shifted(direction) & position.vacant();
}

void addSingleJumps(const Position& position, Square from, MoveList& moves) {
    SquareSet landings;
    forEachDirection([&](auto direction) { landings |= jumpLandings(position, SquareSet(from), direction); });
    for (const Square to : landings)
        moves.push(Move(from, to, SquareSet(static_cast<Square>((bitOf(from) + bitOf(to)) / 2))));
}

/// Whether every capture is a single jump by a man who stays a man, as most are. Those need no walk.
/// Such a jump cannot go on through its own victim, which would take it back to its occupied start.
[[gnu::always_inline]] inline bool allAreSingleJumps(const Position& position, SquareSet pieces) {
    SquareSet landings;
    forEachDirection([&](auto direction) { landings |= jumpLandings(position, pieces, direction); });
    const SquareSet goingOn =
        jumpingSquares(position.enemy(), position.vacant()) | crowningRank(position.toMove());
    return ((pieces & position.kings()) | (landings & goingOn)).empty();
}

[[gnu::always_inline]] inline int countCaptures(const Position& position, SquareSet pieces) {
    if (allAreSingleJumps(position, pieces)) {
        const auto landings = [&](Direction direction) { return jumpLandings(position, pieces, direction); };
        return countBoth<Side::White>(landings(Direction::UpLeft), landings(Direction::UpRight)) +
               countBoth<Side::Black>(landings(Direction::DownLeft), landings(Direction::DownRight));
    }
    MoveList moves;
    addCaptures(position, pieces, moves);
    return moves.size();
}

[[gnu::always_inline]] inline int countAllMoves(const Position& position) {
    const SquareSet pieces = capturers(position);
    return pieces.empty() ? countQuietMoves(position) : countCaptures(position, pieces);
}

void addWalkedCaptures(const Position& position, SquareSet pieces, MoveList& moves) {
    DistinctCaptures sink{moves, position.rules().longestCapture};
    for (const Square from : pieces)
        CaptureWalk<DistinctCaptures>::run(position, from, sink);
}

std::uint64_t countReplies(Position position, const MoveList& moves) {
    std::uint64_t replies = 0;
    for (const Move move : moves)
        replies += countAllMoves(position.after(move));
    return replies;
}

} // namespace

void addCaptures(const Position& position, SquareSet pieces, MoveList& moves) {
    if (allAreSingleJumps(position, pieces)) {
        for (const Square from : pieces)
            addSingleJumps(position, from, moves);
        return;
    }
    addWalkedCaptures(position, pieces, moves);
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
    return countAllMoves(position);
}

std::uint64_t perft(const Position& position, int depth) {
    if (depth <= 1)
        return depth <= 0 ? 1 : countMoves(position);
    const MoveList moves = legalMoves(position);
    if (depth == 2)
        return countReplies(position, moves);
    std::uint64_t lines = 0;
    for (const Move move : moves)
        lines += perft(position.after(move), depth - 1);
    return lines;
}

} // namespace shashki
