#include "puzzles/puzzle_themes.h"

#include "game/exchange.h"
#include "game/threats.h"
#include "rules/move_generator.h"
#include "rules/route.h"

namespace shashki {
namespace {

enum class Role : std::uint8_t { Solver, Defender };

template <typename Test>
bool anyMoveOf(Role role, const Line& line, Test test) {
    for (int ply = static_cast<int>(role); ply < line.plies(); ply += 2)
        if (test(line.positionAt(ply), line.moves()[ply]))
            return true;
    return false;
}

/// Whether a man of `side` is within two steps of crowning, with nothing in front of it.
bool hasRunaway(const Position& position, Side side) {
    const auto ahead = [side](SquareSet squares) {
        const auto [left, right] = forwardOf(side);
        return (squares.shifted(left) | squares.shifted(right)) & SquareSet::board();
    };
    bool found = false;
    for (const Square man : position.men(side)) {
        const SquareSet cone = ahead(SquareSet(man)) | ahead(ahead(SquareSet(man)));
        const bool crownsNext = (ahead(SquareSet(man)) & crowningRank(side) & position.vacant()).any();
        found = found || crownsNext ||
                ((cone & crowningRank(side)).any() && (cone & position.occupied()).empty());
    }
    return found;
}

/// Where the solver stands once the defender has made a last capture, if there is one.
Position settled(const Line& line) {
    const Position& end = line.position();
    return mustCapture(end) ? end.after(bestCapture(end)) : end.passed();
}

int pieceLead(const Position& position) {
    return position.own().count() - position.enemy().count();
}

bool winsPieces(const Line& line) {
    return pieceLead(settled(line)) > pieceLead(line.start());
}

bool breaksThrough(const Line& line) {
    const Side solver = line.start().toMove();
    const auto isThrough = [solver](const Position& position) {
        return position.kings(solver).any() || hasRunaway(position, solver);
    };
    return !isThrough(line.start()) && isThrough(settled(line));
}

/// Whether `test` holds for a move of the defender and a later one of the solver, given by their plies.
template <typename Test>
bool anyPairOf(const Line& line, Test test) {
    for (int defence = 1; defence < line.plies(); defence += 2)
        for (int blow = defence + 1; blow < line.plies(); blow += 2)
            if (line.moves()[defence].isCapture() && line.moves()[blow].isCapture() && test(defence, blow))
                return true;
    return false;
}

std::vector<Hop> hopsAt(const Line& line, int ply) {
    return routeOf(line.positionAt(ply), line.moves()[ply]).hops;
}

bool hasTurkishStrike(const Line& line) {
    return anyPairOf(line, [&](int defence, int blow) {
        return blow == defence + 1 &&
               isTurkishStrike(line.positionAt(defence), line.moves()[defence], line.moves()[blow]);
    });
}

/// A piece is made to leave a square on which the blow then lands.
bool removesGuard(const Line& line) {
    return anyPairOf(line, [&](int defence, int blow) {
        return std::ranges::count(hopsAt(line, blow), line.moves()[defence].from(), &Hop::landing) > 0 &&
               !line.moves()[blow].captured().contains(line.moves()[defence].to());
    });
}

/// A piece is drawn to where it is a further link of the blow, and not merely taken back.
bool hasDecoy(const Line& line) {
    return anyPairOf(line, [&](int defence, int blow) {
        const Square drawn = line.moves()[defence].to();
        return line.moves()[blow].captured().contains(drawn) && hopsAt(line, blow).front().victim != drawn;
    });
}

/// A man takes three or more, of which two stood with gaps between them from the start.
bool passesLattice(const Line& line) {
    return anyMoveOf(Role::Solver, line, [&](const Position& position, Move move) {
        return !position.kings().contains(move.from()) && !move.crowns() && move.captured().count() >= 3 &&
               (move.captured() & line.start().enemy()).several();
    });
}

/// The solver leaves an attacked piece to be taken, and spends the move on something else.
bool usesFreeMove(const Line& line) {
    for (int ply = 0; ply + 2 < line.plies(); ply += 2) {
        const Move reply = line.moves()[ply + 1];
        if (!line.moves()[ply].isCapture() &&
            (attackedFrom(line.positionAt(ply), reply.from()) & reply.captured()).any())
            return true;
    }
    return false;
}

/// Whether a man attacks men that no move can all save, takes one, and `test` holds for its square and
/// theirs.
template <typename Test>
bool winsByAttack(const Line& line, Test test) {
    for (int ply = 0; ply + 2 < line.plies(); ply += 2) {
        const Square attacker = line.moves()[ply].to();
        const Position& after = line.positionAt(ply + 1);
        const SquareSet attacked = attackedFrom(after, attacker) - after.kings();
        if (!line.moves()[ply].isCapture() && !mustCapture(after) && !after.kings().contains(attacker) &&
            (line.moves()[ply + 2].captured() & attacked).any() && test(attacker, attacked) &&
            everyMoveLoses(after))
            return true;
    }
    return false;
}

bool forks(const Line& line) {
    return winsByAttack(line, standsBetween);
}

bool attacksLooseMan(const Line& line) {
    return winsByAttack(line, [](Square /*attacker*/, SquareSet attacked) { return !attacked.several(); });
}

bool givesTwoForOne(const Line& line) {
    const Position end = settled(line);
    return line.start().kings().empty() && mustCapture(line.positionAt(1)) &&
           line.start().own().count() - end.own().count() == 1 &&
           line.start().enemy().count() - end.enemy().count() == 2;
}

bool blocks(const Line& line) {
    return isBlocked(line.position()) ||
           anyMoveOf(Role::Defender, line,
                     [](const Position& position, Move /*move*/) { return isBlocked(position); });
}

/// Each of the last few men is held by one that faces it across a square, and the defender has to give way.
bool takesOpposition(const Line& line) {
    constexpr int mostMen = 3;
    const Position& end = line.position();
    const auto [left, right] = forwardOf(end.toMove());
    SquareSet faced;
    for (const Square man : end.own())
        faced |= SquareSet(man).shifted(left).shifted(right) & end.enemy();
    return end.kings().empty() && end.own().count() <= mostMen && end.own().count() == end.enemy().count() &&
           faced.count() >= std::max(1, end.own().count() - 1) && hasMove(end) && isBlocked(end);
}

bool crownsInMidCapture(const Position& position, Move move) {
    return move.crowns() && !crowningRank(position.toMove()).contains(move.to());
}

bool takesKing(const Position& position, Move move) {
    return (move.captured() & position.kings()).any();
}

bool hasSacrifice(const Line& solution) {
    return anyMoveOf(Role::Solver, solution, [&](const Position& position, Move /*move*/) {
        return pieceLead(position) < pieceLead(solution.start());
    });
}

} // namespace

bool isCombination(const Line& solution) {
    return hasSacrifice(solution) || forks(solution) || attacksLooseMan(solution) || blocks(solution);
}

bool isTurkishStrike(const Position& position, Move capture, Move answer) {
    return capture.isCapture() && capturers(position.after(capture).passed()).contains(capture.to()) &&
           answer.captured().contains(capture.to());
}

bool hasPaidOff(const Line& solution) {
    const Position end = settled(solution);
    if (mustCapture(solution.position()) && mustCapture(end))
        return false;
    const bool winsKing =
        anyMoveOf(Role::Solver, solution, takesKing) && materialLead(end) > materialLead(solution.start());
    return winsPieces(solution) || winsKing || breaksThrough(solution) || isBlocked(solution.position());
}

std::vector<PuzzleTheme> themesOf(const Line& solution) {
    const std::array<std::pair<PuzzleTheme, bool>, puzzleThemeCount> findings{{
        {PuzzleTheme::Shot, winsPieces(solution)},
        {PuzzleTheme::Breakthrough, breaksThrough(solution)},
        {PuzzleTheme::TurkishStrike, hasTurkishStrike(solution)},
        {PuzzleTheme::CrowningInCapture, anyMoveOf(Role::Solver, solution, crownsInMidCapture)},
        {PuzzleTheme::KingTrap, anyMoveOf(Role::Solver, solution, takesKing)},
        {PuzzleTheme::Blocking, blocks(solution)},
        {PuzzleTheme::QuietFirstMove, !mustCapture(solution.positionAt(1))},
        {PuzzleTheme::TwoForOne, givesTwoForOne(solution)},
        {PuzzleTheme::Fork, forks(solution)},
        {PuzzleTheme::LooseMan, attacksLooseMan(solution)},
        {PuzzleTheme::Lattice, passesLattice(solution)},
        {PuzzleTheme::FreeMove, usesFreeMove(solution)},
        {PuzzleTheme::RemovingGuard, removesGuard(solution)},
        {PuzzleTheme::Decoy, hasDecoy(solution)},
        {PuzzleTheme::Opposition, takesOpposition(solution)},
    }};
    std::vector<PuzzleTheme> themes;
    for (const auto& [theme, found] : findings)
        if (found)
            themes.push_back(theme);
    return themes;
}

} // namespace shashki
