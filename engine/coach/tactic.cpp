#include "coach/tactic.h"

#include "game/exchange.h"
#include "game/forcing.h"
#include "game/threats.h"
#include "rules/move_generator.h"

namespace shashki {
namespace {

/// What the first move attacks, if no reply saves everything and the line takes one of those pieces.
SquareSet decisiveAttack(const Line& line) {
    if (line.plies() < 3 || line.moves()[0].isCapture() || line.moves()[1].isCapture() ||
        !everyMoveLoses(line.positionAt(1)))
        return {};
    const SquareSet attacked = attackedFrom(line.positionAt(1), line.moves().front().to());
    return followedThrough(line.moves(), attacked).count() < attacked.count() ? attacked : SquareSet();
}

std::optional<Cause::Kind> forcingKind(const Cause& tactic) {
    using enum Cause::Kind;
    const Line& line = tactic.line;
    const Side defender = opponent(tactic.attacker());
    const bool winsPieces = tactic.taken() > tactic.given();
    if (winsPieces && std::ranges::all_of(line.moves(), &Move::isCapture))
        return tactic.given() == 0 ? Loose : Exchange;
    if (line.position().kings(defender).count() < line.start().kings(defender).count())
        return KingTrap;
    if (winsPieces && tactic.given() > 0)
        return Shot;
    if (!hasMove(line.position()) && line.position().own().any())
        return Blocked;
    return tactic.crowns() && !winsPieces ? std::optional(Breakthrough) : std::nullopt;
}

} // namespace

SquareSet originsOf(const Line& line, int ply, SquareSet squares) {
    while (ply-- > 0)
        if (const Move move = line.moves()[ply]; squares.contains(move.to()))
            squares = (squares - SquareSet(move.to())) | SquareSet(move.from());
    return squares;
}

SquareSet followedThrough(std::span<const Move> moves, SquareSet squares) {
    for (const Move move : moves)
        squares = squares.contains(move.from()) ? (squares - SquareSet(move.from())) | SquareSet(move.to())
                                                : squares - move.captured();
    return squares;
}

SquareSet victimsOf(const Line& line) {
    SquareSet unmoved = line.start().enemy();
    SquareSet taken;
    for (const Move move : line.moves()) {
        taken |= move.captured() & unmoved;
        unmoved -= move.captured() | SquareSet(move.from());
    }
    return taken;
}

int gainAt(const Line& line, int ply, Side side) {
    return Stake{side, line.start()}.materialGain(line.positionAt(ply));
}

std::optional<int> firstRest(const Line& line, int ply) {
    for (; ply <= line.plies(); ++ply)
        if (!mustCapture(line.positionAt(ply)))
            return ply;
    return std::nullopt;
}

Line playedToRest(const Position& start, std::span<const Move> moves) {
    Line line(start, moves);
    while (mustCapture(line.position()) && (!start.rules().noMoveWins || countMoves(line.position()) == 1))
        line.push(bestCapture(line.position()));
    return line;
}

std::optional<int> pointOf(const ScoredLine& better, const Position& start) {
    constexpr int fewestPlies = 8;
    const Line line(start, better.moves);
    const int leastGain = better.score >= plainLoss ? 1 : 0;
    for (int ply = 1; ply <= std::min(line.plies(), longestBetterLine); ++ply) {
        const Position& position = line.positionAt(ply);
        const bool hasPaid = start.rules().noMoveWins || gainAt(line, ply, start.toMove()) >= leastGain;
        if (!hasMove(position) ||
            (ply >= fewestPlies && hasPaid && !mustCapture(position) && !isThreatened(position)))
            return ply;
    }
    return std::nullopt;
}

std::optional<int> crowningPly(const Line& line, Side side) {
    for (int ply = 0; ply < line.plies(); ++ply)
        if (line.moves()[ply].crowns() && line.positionAt(ply).toMove() == side)
            return ply + 1;
    return std::nullopt;
}

std::optional<Position> replayedAfter(const Line& otherMove, const Line& played) {
    if (otherMove.plies() == 0)
        return std::nullopt;
    Position position = otherMove.position();
    for (const Move move : played.moves().subspan(int{otherMove.start() == played.start()})) {
        if (!legalMoves(position).contains(move))
            return std::nullopt;
        position = position.after(move);
    }
    return position;
}

std::vector<int> freePlies(const Line& line) {
    std::vector<int> plies;
    for (int ply = 1; ply < line.plies(); ply += 2)
        if (!line.moves()[ply].isCapture())
            plies.push_back(ply);
    return plies;
}

std::optional<Cause> tacticOf(const Line& line) {
    using enum Cause::Kind;
    const std::vector<int> free = freePlies(line);
    Cause tactic{.kind = GivesAll, .line = line, .men = victimsOf(line)};
    if (line.start().rules().noMoveWins)
        return free.empty() && !hasMove(line.position()) ? std::optional(tactic) : std::nullopt;
    if (free.empty()) {
        const std::optional<Cause::Kind> kind = forcingKind(tactic);
        if (!kind)
            return std::nullopt;
        tactic.kind = *kind;
        tactic.men |= tactic.men.any() ? SquareSet() : SquareSet(line.moves().front().from());
        return tactic;
    }
    tactic.men = free.size() == 1 && tactic.taken() > tactic.given() ? decisiveAttack(line) : SquareSet();
    tactic.kind = tactic.men.several() ? Fork : Attack;
    return tactic.men.any() ? std::optional(tactic) : std::nullopt;
}

std::optional<Cause> tacticIn(const Position& start, std::span<const Move> moves) {
    const Line line = playedToRest(start, moves);
    for (int ply = 1; ply <= line.plies(); ++ply)
        if (Stake{start.toMove(), start}.isWonIn(line.positionAt(ply)))
            return tacticOf(line.truncated(ply));
    return std::nullopt;
}

} // namespace shashki
