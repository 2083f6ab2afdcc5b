#include "book/book_recheck.h"

#include "book/book_scores.h"
#include "rules/move_generator.h"

#include <deque>

namespace shashki {
namespace {

constexpr std::uint64_t glancesPerSearch = 30;
constexpr Score suspiciousLoss(5);
/// Positions between two passes over the whole book.
constexpr std::size_t recheckRound = 2000;

struct Comparison {
    SearchInfo best;
    /// Of the book's move, at the same depth.
    Score own;

    Score loss() const { return best.score() - own; }
};

Comparison compareWithBest(Engine& engine, const BookEntry& entry, std::uint64_t nodes,
                           const std::stop_token& stop) {
    const Line line(entry.position);
    const Move move = entry.moves.front().move;
    const SearchInfo best = engine.search(line, {.nodes = nodes}, stop);
    if (best.best() == move)
        return {best, best.score()};
    return {best,
            engine.search(line, {.depth = best.depth, .nodes = nodes, .onlyMoves = {move}}, stop).score()};
}

void takeComparison(BookEntry& entry, const Comparison& found) {
    const Score best = std::max(found.best.score(), found.own);
    // The moves that were not searched again stay as far behind as they were, at least.
    const Score fall = std::max(Score(), entry.moves.front().score.value_or(best) - best);
    for (BookMove& move : entry.moves)
        if (move.score)
            move.score = best.isDecisive() || move.score->isDecisive() ? std::min(*move.score, best)
                                                                       : *move.score - fall;
    entry.moves.front().score = found.own;
    const Move chosen =
        found.loss() <= lineLoyalty ? entry.moves.front().move : found.best.lines.front().moves.front();
    entry.listed(chosen).score = best;
    std::stable_partition(entry.moves.begin(), entry.moves.end(),
                          [chosen](const BookMove& move) { return move.move == chosen; });
    entry.sortMoves();
    entry.depth = found.best.depth;
    entry.isRechecked = true;
}

void recheckEntry(Engine& engine, BookEntry& entry, std::uint64_t nodes, const std::stop_token& stop) {
    if (compareWithBest(engine, entry, nodes / glancesPerSearch, stop).loss() < suspiciousLoss)
        return;
    if (const Comparison found = compareWithBest(engine, entry, nodes, stop); !stop.stop_requested())
        takeComparison(entry, found);
}

} // namespace

void recheckBook(Book& book, std::uint64_t nodes, const Workers& workers, const GrowthReport& onRound) {
    // The ends of the lines come first, as what is found there may change the choices before them.
    std::vector<Position> positions = inGameOrder(book);
    std::ranges::reverse(positions);
    std::vector<BookEntry*> entries;
    for (const Position& position : positions)
        if (BookEntry& entry = book.entryFor(position);
            entry.isSearched() && !entry.isThorough && !entry.isRechecked && countMoves(position) > 1)
            entries.push_back(&entry);

    std::deque<Engine> engines(static_cast<std::size_t>(workers.threads));
    for (std::size_t done = 0; done < entries.size() && !workers.stop.stop_requested();) {
        const std::size_t size = std::min(recheckRound, entries.size() - done);
        workers.forEach(size, [&](std::size_t item, int worker) {
            recheckEntry(engines[worker], *entries[done + item], nodes, workers.stop);
        });
        done += size;
        backUpScores(book, lineLoyalty);
        if (onRound)
            onRound(done);
    }
}

} // namespace shashki
