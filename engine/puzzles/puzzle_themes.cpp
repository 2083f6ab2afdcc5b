#include "puzzles/puzzle_themes.h"

#include "game/exchange.h"
#include "rules/move_generator.h"

namespace shashki {
namespace {

enum class Player : std::uint8_t { Solver, Defender };

template <typename Test>
bool anyMoveOf(Player player, const Line& line, Test test) {
    for (int ply = static_cast<int>(player); ply < line.plies(); ply += 2)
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
    const MoveList replies = legalMoves(line.position());
    if (!mustCapture(line.position()))
        return line.position().passed();
    const Move best = *std::ranges::min_element(
        replies, {}, [&](Move reply) { return leadAfterCaptures(line.position().after(reply)); });
    return line.position().after(best);
}

bool winsPieces(const Line& line) {
    const auto lead = [](const Position& position) {
        return position.own().count() - position.enemy().count();
    };
    return lead(settled(line)) > lead(line.start());
}

bool breaksThrough(const Line& line) {
    const Side solver = line.start().toMove();
    const auto isThrough = [solver](const Position& position) {
        return position.kings(solver).any() || hasRunaway(position, solver);
    };
    return !isThrough(line.start()) && isThrough(settled(line));
}

/// A king has to stop in front of a piece that it has jumped already, and is taken there.
bool hasTurkishStrike(const Line& line) {
    for (int ply = 1; ply + 1 < line.plies(); ply += 2) {
        const Move capture = line.moves()[ply];
        const bool couldGoOn = capturers(line.positionAt(ply + 1).passed()).contains(capture.to());
        if (capture.isCapture() && couldGoOn && line.moves()[ply + 1].captured().contains(capture.to()))
            return true;
    }
    return false;
}

bool crownsInMidCapture(const Position& position, Move move) {
    return move.crowns() && !crowningRank(position.toMove()).contains(move.to());
}

bool takesKing(const Position& position, Move move) {
    return (move.captured() & position.kings()).any();
}

/// The defender, though not threatened, has no move or only a few that each lose material.
bool isBlocked(const Position& position) {
    constexpr int fewMoves = 2;
    const MoveList moves = legalMoves(position);
    return position.own().any() && !mustCapture(position) && (moves.empty() || !isThreatened(position)) &&
           moves.size() <= fewMoves && std::ranges::all_of(moves, [&](Move move) {
               return -leadAfterCaptures(position.after(move)) < materialLead(position);
           });
}

} // namespace

bool hasSacrifice(const Line& solution) {
    return anyMoveOf(Player::Solver, solution, [&](const Position& position, Move /*move*/) {
        return position.own().count() - position.enemy().count() <
               solution.start().own().count() - solution.start().enemy().count();
    });
}

bool hasPaidOff(const Line& solution) {
    const Position end = settled(solution);
    if (mustCapture(solution.position()) && mustCapture(end))
        return false;
    const bool winsKing =
        anyMoveOf(Player::Solver, solution, takesKing) && materialLead(end) > materialLead(solution.start());
    return winsPieces(solution) || winsKing || breaksThrough(solution) || isBlocked(solution.position());
}

std::vector<PuzzleTheme> themesOf(const Line& solution) {
    const auto isInZugzwang = [](const Position& position, Move /*move*/) { return isBlocked(position); };
    const std::array<std::pair<PuzzleTheme, bool>, puzzleThemeCount> findings{{
        {PuzzleTheme::Shot, winsPieces(solution)},
        {PuzzleTheme::Breakthrough, breaksThrough(solution)},
        {PuzzleTheme::TurkishStrike, hasTurkishStrike(solution)},
        {PuzzleTheme::CrowningInCapture, anyMoveOf(Player::Solver, solution, crownsInMidCapture)},
        {PuzzleTheme::KingTrap, anyMoveOf(Player::Solver, solution, takesKing)},
        {PuzzleTheme::Blocking,
         isBlocked(solution.position()) || anyMoveOf(Player::Defender, solution, isInZugzwang)},
        {PuzzleTheme::QuietFirstMove, !mustCapture(solution.positionAt(1))},
    }};
    std::vector<PuzzleTheme> themes;
    for (const auto& [theme, found] : findings)
        if (found)
            themes.push_back(theme);
    return themes;
}

} // namespace shashki
