#include "coach/tactic.h"

#include "game/exchange.h"
#include "game/threats.h"
#include "rules/move_generator.h"

namespace shashki {
namespace {

/// A learner cannot follow more choices of the attacker than these.
constexpr int mostQuietMoves = 6;
/// Nor a longer line, unless each reply in it is a capture.
constexpr int longestFreeLine = 13;
/// A gain has to last for so many further plies of the line.
constexpr int lastingPlies = 4;

bool hasWon(const Line& line, int ply) {
    return ply % 2 == 1 && !hasMove(line.positionAt(ply));
}

bool lasts(const Line& line, int ply) {
    const Side attacker = line.start().toMove();
    for (int later = ply; later <= std::min(ply + lastingPlies, line.plies()); ++later)
        if (!mustCapture(line.positionAt(later)) && gainAt(line, later, attacker) <= 0)
            return false;
    return true;
}

std::optional<int> payOffPly(const Line& line) {
    int quietMoves = 0;
    for (int ply = 1; ply <= line.plies(); ++ply) {
        quietMoves += int{ply % 2 == 1 && !line.moves()[ply - 1].isCapture()};
        if (quietMoves > mostQuietMoves)
            break;
        if (hasWon(line, ply) || (!mustCapture(line.positionAt(ply)) && lasts(line, ply)))
            return ply;
    }
    return std::nullopt;
}

/// Whether each move from `first` on, of every second or of all, is a capture.
bool onlyCaptures(const Line& line, int first, int step) {
    for (int ply = first; ply < line.plies(); ply += step)
        if (!line.moves()[ply].isCapture())
            return false;
    return true;
}

bool comesToBlock(const Line& line) {
    for (int ply = 1; ply <= line.plies(); ply += 2)
        if (isBlocked(line.positionAt(ply)))
            return true;
    return false;
}

/// What the first move attacks, if that is what wins: no reply saves the material, and the line takes it
/// soon.
SquareSet decisiveAttack(const Line& line) {
    const Position& after = line.positionAt(1);
    if (line.plies() < 3 || line.moves().front().isCapture() || mustCapture(after) ||
        !onlyCaptures(line, 2, 1) || !everyMoveLoses(after))
        return {};
    return attackedFrom(after, line.moves().front().to());
}

Tactic blowAlong(Line line, Tactic::Kind kind) {
    const Position start = line.start();
    const Position end = line.position();
    const Side attacker = start.toMove();
    return {.kind = kind,
            .line = std::move(line),
            .given = start.own().count() - end.pieces(attacker).count(),
            .taken = start.enemy().count() - end.pieces(opponent(attacker)).count(),
            .crowns = end.kings(attacker).count() > start.kings(attacker).count()};
}

/// To give pieces is no gain in itself: only a side that is much the larger can make the other take all.
std::optional<Tactic> giveawayBlow(const Line& line) {
    constexpr int mostFreeReplies = 4;
    constexpr int fewPieces = 3;
    constexpr int manyMore = 3;
    std::optional<Tactic> stripping;
    for (int ply = 1, freeReplies = 0; ply <= line.plies(); ++ply) {
        freeReplies += int{ply % 2 == 0 && !line.moves()[ply - 1].isCapture()};
        if (freeReplies > mostFreeReplies)
            break;
        const Position& position = line.positionAt(ply);
        if (ply % 2 == 0 && !hasMove(position))
            return blowAlong(line.truncated(ply), Tactic::Kind::GivesAll);
        const int left = position.pieces(opponent(line.start().toMove())).count();
        if (!stripping && !mustCapture(position) && left > 0 && left <= fewPieces &&
            line.start().enemy().count() > fewPieces && position.pieceCount() - 2 * left >= manyMore)
            stripping = blowAlong(line.truncated(ply), Tactic::Kind::Strips);
    }
    return stripping;
}

Tactic classified(Line line) {
    const Position start = line.start();
    const Position end = line.position();
    const Side victim = opponent(start.toMove());
    Tactic tactic = blowAlong(std::move(line), Tactic::Kind::Material);
    const bool winsPieces = tactic.taken > tactic.given;
    const SquareSet attacked = decisiveAttack(tactic.line);
    if (winsPieces && onlyCaptures(tactic.line, 0, 1)) {
        tactic.kind = tactic.given == 0 ? Tactic::Kind::Loose : Tactic::Kind::Exchange;
        tactic.targets = tactic.line.moves().front().captured();
    } else if (end.kings(victim).count() < start.kings(victim).count()) {
        tactic.kind = Tactic::Kind::KingTrap;
    } else if (winsPieces && tactic.given > 0 && tactic.isForcing()) {
        tactic.kind = Tactic::Kind::Shot;
    } else if (winsPieces && attacked.any()) {
        tactic.kind = attacked.several() ? Tactic::Kind::Fork : Tactic::Kind::Attack;
        tactic.targets = attacked;
    } else if (comesToBlock(tactic.line)) {
        tactic.kind = Tactic::Kind::Blocking;
    } else if (!winsPieces && tactic.crowns) {
        tactic.kind = Tactic::Kind::Breakthrough;
    }
    return tactic;
}

} // namespace

bool Tactic::isForcing() const {
    return onlyCaptures(line, 1, 2);
}

int gainAt(const Line& line, int ply, Side side) {
    const auto lead = [side](const Position& position) {
        return position.toMove() == side ? materialLead(position) : -materialLead(position);
    };
    return lead(line.positionAt(ply)) - lead(line.start());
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

std::optional<Tactic> tacticIn(const Position& start, std::span<const Move> moves) {
    const Line line = playedToRest(start, moves);
    if (start.rules().noMoveWins)
        return giveawayBlow(line);
    const std::optional<int> ply = payOffPly(line);
    if (!ply)
        return std::nullopt;
    Tactic tactic = classified(line.truncated(*ply));
    // What is left would be an even trade that takes the last piece, or a man that is crowned and lost.
    if (tactic.kind == Tactic::Kind::Material && tactic.taken <= tactic.given)
        return std::nullopt;
    if (*ply > longestFreeLine && !tactic.isForcing())
        return std::nullopt;
    return tactic;
}

std::optional<Tactic> tacticAfter(const Line& game, std::span<const Move> moves) {
    const bool takesBack =
        game.plies() > 0 && game.moves().back().isCapture() && mustCapture(game.position());
    return takesBack && !game.start().rules().noMoveWins ? std::nullopt : tacticIn(game.position(), moves);
}

} // namespace shashki
