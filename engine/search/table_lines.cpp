#include "search/table_lines.h"

#include "rules/move_generator.h"
#include "search/table_probe.h"

namespace shashki {
namespace {

/// Higher is better: the replies that lose; then not giving a piece away; then few replies that hold.
std::tuple<int, bool, int> trickinessOf(const Tables& tables, const Position& next) {
    const MoveList replies = legalMoves(next);
    const auto losing = static_cast<int>(std::ranges::count_if(
        replies, [&](Move reply) { return tables.result(next.after(reply)) == TableResult::Win; }));
    return {losing, !mustCapture(next), losing - replies.size()};
}

/// The worth of `move` in theory, if it enters the tables and only a count draws there.
std::optional<Score> theoryOfDraw(const Tables& tables, const Position& position, Move move,
                                  DrawRules rules) {
    const Position next = position.after(move);
    const std::optional<TableValue> value = tables.probe(next);
    if (!value || value->result == TableResult::Draw || resultUnder(rules, tables, next) != TableResult::Draw)
        return std::nullopt;
    return scoreOf(value->oneMoveEarlier());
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
    if (scored.score == Score::draw() && !scored.inTheory)
        scored.inTheory = theoryOfDraw(tables, game.position(), scored.moves.front(), limits.drawRules);
    const Score shown = scored.inTheory.value_or(scored.score);
    if (!shown.isWin() && !shown.isLoss())
        return;
    Line line = game;
    for (std::size_t ply = 0; ply < static_cast<std::size_t>(shown.plies()); ++ply) {
        if (ply == scored.moves.size()) {
            const bool wanted = !stop.stop_requested() && (!limits.playing || ply < 2) &&
                                line.position().pieceCount() <= maxDistancePieces;
            const auto moves = wanted ? tables.moves(line.position()) : std::nullopt;
            if (!moves || moves->empty())
                return;
            scored.moves.push_back(moves->front().move);
        }
        line.push(scored.moves[ply]);
        if (!scored.inTheory && hasMove(line.position()) && isDrawnByRule(line, limits.drawRules)) {
            // The win is there, but it has to go a longer way round.
            scored.score = shown.isWin() ? Score::tableWin() : -Score::tableWin();
            scored.moves.resize(1);
            return;
        }
    }
}

} // namespace shashki
