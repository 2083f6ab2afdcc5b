#include "book/ballots.h"

#include "rules/move_generator.h"

namespace shashki {
namespace {

constexpr std::uint64_t judgingNodes = 10'000;
constexpr Score levelAtMost(30);
constexpr Score unevenAtLeast(32);
constexpr Score unevenAtMost(55);
constexpr int repeatsBeforeReuse = 1000;

Square anySquareOf(SquareSet squares, Random& random) {
    for (int skipped = random.below(squares.count()); skipped > 0; --skipped)
        squares -= SquareSet(squares.first());
    return squares.first();
}

Position withFlownMan(const Position& position, Side side, Random& random) {
    const Square from = anySquareOf(position.pieces(side), random);
    const Square to = anySquareOf(position.vacant() - crowningRank(side), random);
    return position.with(from, std::nullopt).with(to, Piece{side, Kind::Man});
}

} // namespace

BallotDealer::BallotDealer(BallotKind kind, std::uint64_t seed, Variant variant)
    : kind_(kind), variant_(variant), random_(seed) {}

Position BallotDealer::next() {
    for (int repeats = 0;;) {
        const Position position = candidate();
        if (mustCapture(position) || isThreatened(position))
            continue;
        if (tried_.insert(keyOf(position)).second) {
            if (isOfKind(position))
                return position;
            repeats = 0;
        } else if (++repeats == repeatsBeforeReuse) {
            tried_.clear();
        }
    }
}

Position BallotDealer::candidate() {
    const Side first = random_.chance(0.5) ? Side::White : Side::Black;
    Position position =
        withFlownMan(withFlownMan(Position::start(variant_), first, random_), opponent(first), random_);
    for (int plies = kind_ == BallotKind::Uneven ? 2 + random_.below(7) : 0; plies > 0; --plies) {
        const MoveList moves = legalMoves(position);
        if (!moves.empty())
            position = position.after(moves[random_.below(moves.size())]);
    }
    return position;
}

bool BallotDealer::isOfKind(const Position& position) {
    const Score score = engine_.search(Line(position), {.nodes = judgingNodes}).score();
    const Score edge = abs(score);
    return kind_ == BallotKind::Level ? edge <= levelAtMost : edge >= unevenAtLeast && edge <= unevenAtMost;
}

} // namespace shashki
