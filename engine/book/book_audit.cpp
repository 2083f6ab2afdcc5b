#include "book/book_audit.h"

#include "rules/move_generator.h"

#include <atomic>

namespace shashki {
namespace {

std::vector<const BookEntry*> sampleOf(const Book& book, const AuditPlan& plan) {
    std::vector<const BookEntry*> rest;
    for (const BookEntry& entry : book.entries())
        if (entry.isSearched() && countMoves(entry.position) > 1)
            rest.push_back(&entry);
    std::vector<const BookEntry*> sample;
    for (Random random(plan.seed); sample.size() < plan.positions && !rest.empty(); rest.pop_back()) {
        const auto place = static_cast<std::size_t>(random.below(static_cast<int>(rest.size())));
        sample.push_back(std::exchange(rest[place], rest.back()));
    }
    return sample;
}

AuditedMove audited(Engine& engine, const BookEntry& entry, std::uint64_t nodes) {
    const Line line(entry.position);
    const Move move = entry.moves.front().move;
    engine.newGame();
    const SearchInfo best = engine.search(line, {.nodes = nodes});
    const SearchInfo own =
        best.best() == move ? best
                            : engine.search(line, {.depth = best.depth, .nodes = nodes, .onlyMoves = {move}});
    return {entry.position, move, own.score(), best.lines.front().moves.front(), best.score()};
}

} // namespace

std::vector<AuditedMove> auditBook(const Book& book, const AuditPlan& plan, const Workers& workers,
                                   const GrowthReport& onProgress) {
    const std::vector<const BookEntry*> sample = sampleOf(book, plan);
    std::vector<AuditedMove> moves(sample.size());
    std::deque<Engine> engines = enginesFor(workers, {});
    std::atomic<std::size_t> done = 0;
    workers.forEach(sample.size(), [&](std::size_t item, int worker) {
        const BookEntry& entry = *sample[item];
        moves[item] = audited(engines[worker], entry, plan.nodes * (entry.isThorough ? thoroughFactor : 1));
        if (onProgress)
            onProgress(++done);
    });
    return moves;
}

} // namespace shashki
