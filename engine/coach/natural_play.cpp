#include "coach/natural_play.h"

#include "rules/move_generator.h"

namespace shashki {
namespace {

/// A longer line explains nothing.
constexpr std::size_t mostTurns = 8;

} // namespace

std::vector<Move> surePart(std::span<const Move> moves) {
    constexpr std::size_t unsurePlies = 8;
    const std::size_t sure =
        moves.size() > unsurePlies ? moves.size() - unsurePlies : std::min<std::size_t>(moves.size(), 1);
    return {moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(sure)};
}

NaturalPlay playNaturally(Engine& engine, const Line& game, std::span<const Move> guide, const Stake& stake,
                          const SearchLimits& limits, const std::stop_token& stop) {
    NaturalPlay play{stake, Line(game.position())};
    Line whole = game;
    std::vector<Move> coming(guide.begin(), guide.end());
    while (hasMove(whole.position()) && (play.line.plies() == 0 || !stake.isWonIn(whole.position()))) {
        const Position position = whole.position();
        SearchLimits within = limits;
        if (position.toMove() == play.defender() && !mustCapture(position)) {
            within.onlyMoves = safeMoves(position, stake);
            play.turns.push_back({play.line.plies(), position, within.onlyMoves});
            if (play.endsInCrisis() || play.turns.size() == mostTurns)
                break;
            if (!coming.empty() && std::ranges::count(within.onlyMoves, coming.front()) == 0)
                coming.clear();
        }
        if (coming.empty())
            coming = surePart(engine.search(whole, within, stop).lines.front().moves);
        whole.push(coming.front());
        play.line.push(coming.front());
        coming.erase(coming.begin());
    }
    return play;
}

SquareSet originsOf(const Line& line, int ply, SquareSet squares) {
    while (ply-- > 0)
        if (const Move move = line.moves()[ply]; squares.contains(move.to()))
            squares = (squares - SquareSet(move.to())) | SquareSet(move.from());
    return squares;
}

} // namespace shashki
