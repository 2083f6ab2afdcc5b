#include "search/material_counts.h"

#include "rules/move_generator.h"
#include "search/progress_solver.h"
#include "search/table_probe.h"

namespace shashki {
namespace {

/// About half a second.
constexpr int mostCountSteps = 100'000;
/// The whole of 7.2.6 with five pieces. With no lengths to go by, more than this is taken to be enough.
constexpr int amplePlies = 60;
/// The shortest counts that a capture or a crowning can start: 7.2.8 where that just counts, else 7.2.4.
constexpr int shortestCountedPlies = 10;
constexpr int shortestStandardPlies = 29;

bool isNoFurtherOn(DrawCounters one, DrawCounters other) {
    return one.sinceCaptureOrManMove <= other.sinceCaptureOrManMove &&
           one.sinceCaptureOrCrowning <= other.sinceCaptureOrCrowning &&
           one.onLongDiagonal <= other.onLongDiagonal;
}

std::optional<int> pliesOfMaterialCount(const Position& position, DrawCounters counters, DrawRules rules) {
    for (const DrawCount& count : runningCounts(position, counters, rules))
        if (count.reason == EndReason::Material)
            return count.pliesLeft;
    return std::nullopt;
}

} // namespace

MaterialCounts::MaterialCounts(const Tables& tables, const Line& game, DrawRules rules,
                               std::function<bool()> mustStop)
    : tables_(tables), game_(game), rules_(rules), barred_(repeatedPositions(game)),
      mustStop_(std::move(mustStop)), stepsLeft_(mostCountSteps) {}

std::optional<bool> MaterialCounts::areBeaten(Move move, Side winner) {
    const Position& position = game_.position();
    if (rules_ == DrawRules::RepetitionOnly || !position.rules().countsEndings)
        return true;
    winner_ = winner;
    const bool won = wins(position.after(move), game_.counters().after(position, move), true);
    return stepsLeft_ > 0 ? std::optional(won) : std::nullopt;
}

bool MaterialCounts::wins(const Position& position, DrawCounters counters, bool progressesInTime) {
    if (!hasMove(position))
        return winnerAt(position) == winner_;
    const TableResult won = position.toMove() == winner_ ? TableResult::Win : TableResult::Loss;
    if (pliesUntilDrawn(position, counters, rules_) == 0 || std::ranges::count(barred_, position) > 0 ||
        resultUnder(rules_, tables_, position) != won)
        return false;
    if (hasTimeToSpare(position, counters, progressesInTime))
        return true;

    Finding& known = findings_[keyOf(position)];
    if (known.won && isNoFurtherOn(counters, *known.won))
        return true;
    if (known.drawn && isNoFurtherOn(*known.drawn, counters))
        return false;
    const bool isWon = winsByMoves(position, counters);
    (isWon ? known.won : known.drawn) = counters;
    return isWon;
}

bool MaterialCounts::winsByMoves(const Position& position, DrawCounters counters) {
    std::optional<std::vector<TableMove>> moves;
    if (stepsLeft_ > 0 && !mustStop_())
        moves = tables_.moves(position);
    stepsLeft_ = moves ? stepsLeft_ - 1 : 0;
    if (!moves)
        return false;
    if (position.pieceCount() > maxDistancePieces)
        std::ranges::stable_sort(*moves, std::greater(),
                                 [&](const TableMove& each) { return isProgress(position, each.move); });
    const auto moveWins = [&](const TableMove& each) {
        return wins(position.after(each.move), counters.after(position, each.move),
                    isProgress(position, each.move));
    };
    return position.toMove() == winner_ ? std::ranges::any_of(*moves, moveWins)
                                        : std::ranges::all_of(*moves, moveWins);
}

bool MaterialCounts::hasTimeToSpare(const Position& position, DrawCounters counters,
                                    bool progressesInTime) const {
    const std::optional<int> material = pliesOfMaterialCount(position, counters, rules_);
    const std::optional<int> length = tables_.probe(position).value_or(TableValue()).plies;
    if (!length)
        return progressesInTime && (!material || *material > amplePlies);
    if (progressesInTime && rules_ == DrawRules::Standard)
        return !material || *length <= *material;
    const int fresh = rules_ == DrawRules::Counted ? shortestCountedPlies : shortestStandardPlies;
    return *length <= std::min(fresh, pliesUntilDrawn(position, counters, rules_).value_or(fresh));
}

} // namespace shashki
