#include "search/table_lines.h"

#include "rules/move_generator.h"

namespace shashki {
namespace {

/// Higher is better: the replies that lose; then not giving a piece away; then few replies that hold.
std::tuple<int, bool, int> trickinessOf(const Tables& tables, const Position& next) {
    const MoveList replies = legalMoves(next);
    const auto losing = static_cast<int>(std::ranges::count_if(
        replies, [&](Move reply) { return tables.result(next.after(reply)) == TableResult::Win; }));
    return {losing, !mustCapture(next), losing - replies.size()};
}

} // namespace

void preferTraps(const Tables& tables, const Position& position, std::vector<TableMove>& moves) {
    const auto isDraw = [](const TableMove& each) { return each.value.result == TableResult::Draw; };
    const auto firstDraw = std::ranges::find_if(moves, isDraw);
    const std::span draws(firstDraw, std::find_if_not(firstDraw, moves.end(), isDraw));
    std::vector<std::pair<std::tuple<int, bool, int>, Move>> rated;
    for (const TableMove& each : draws)
        rated.emplace_back(trickinessOf(tables, position.after(each.move)), each.move);
    std::ranges::stable_sort(rated, std::greater(), [](const auto& each) { return each.first; });
    std::ranges::transform(rated, draws.begin(), [](const auto& each) { return TableMove{each.second}; });
}

void completeLine(const Tables& tables, const Line& game, const SearchLimits& limits,
                  const std::stop_token& stop, ScoredLine& scored) {
    if (!scored.score.isWin() && !scored.score.isLoss())
        return;
    Position position = game.position();
    DrawCounters counters = game.counters();
    for (std::size_t ply = 0; ply < static_cast<std::size_t>(scored.score.plies()); ++ply) {
        if (ply == scored.moves.size()) {
            const bool wanted = !stop.stop_requested() && (!limits.playing || ply < 2);
            const auto moves =
                wanted && position.pieceCount() <= maxDistancePieces ? tables.moves(position) : std::nullopt;
            if (!moves || moves->empty())
                return;
            scored.moves.push_back(moves->front().move);
        }
        counters = counters.after(position, scored.moves[ply]);
        position = position.after(scored.moves[ply]);
        scored.theoretical |= hasMove(position) && pliesUntilDrawn(position, counters, limits.drawRules) == 0;
    }
}

} // namespace shashki
