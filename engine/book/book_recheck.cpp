#include "book/book_recheck.h"

#include "book/book_scores.h"

namespace shashki {
namespace {

/// A move that leads by so much is hardly ever overtaken.
constexpr Score safeLead(25);
/// Positions between two passes over the whole book.
constexpr std::size_t recheckRound = 2000;
/// One engine takes so many neighbours in a row, as each gains from what it remembers of the last.
constexpr std::size_t recheckRun = 50;

/// A search goes on to a stage if the position is at least so far from level. Where it is level, many moves
/// are as good as the best.
struct Stage {
    Score imbalance;
    std::uint64_t eighths;
};
constexpr std::array<Stage, 3> stages{{{Score(6), 1}, {Score(8), 3}, {Score(12), 4}}};

bool isDoubtful(const BookEntry& entry) {
    if (!entry.isSearched() || entry.isThorough || entry.isRechecked || entry.moves.size() < 2)
        return false;
    const Score best = entry.moves[0].score.value_or(Score());
    return abs(best) >= stages.front().imbalance && best - entry.moves[1].score.value_or(best) < safeLead;
}

/// The last of the book come first: those are the ends of its lines, and may change the choices before them.
std::vector<BookEntry*> nextDoubtful(Book& book) {
    std::vector<BookEntry*> entries;
    for (auto entry = book.entries().rbegin();
         entry != book.entries().rend() && entries.size() < recheckRound; ++entry)
        if (isDoubtful(*entry))
            entries.push_back(&book.entryFor(entry->position));
    return entries;
}

struct Comparison {
    SearchInfo best;
    /// Of the book's move.
    Score own;

    Score loss() const { return best.score() - own; }
};

Comparison compareWithBest(Engine& engine, const BookEntry& entry, std::uint64_t nodes,
                           const std::stop_token& stop) {
    const Line line(entry.position);
    // The book may know what a short search does not see.
    const Score known(abs(entry.moves.front().score.value_or(Score())).value() / 2);
    SearchInfo best;
    std::uint64_t spent = 0;
    for (const Stage& stage : stages) {
        if (spent > 0 && std::max(abs(best.score()), known) < stage.imbalance)
            break;
        best = engine.search(line, {.nodes = nodes * stage.eighths / 8}, stop);
        spent += best.nodes;
    }
    const Move move = entry.moves.front().move;
    if (best.best() == move)
        return {best, best.score()};
    return {
        best,
        engine.search(line, {.depth = best.depth, .nodes = spent / 2, .onlyMoves = {move}}, stop).score()};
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
    entry.depth = std::max(entry.depth, found.best.depth);
    entry.isRechecked = true;
}

void recheckEntries(Engine& engine, std::span<BookEntry* const> entries, std::uint64_t nodes,
                    const std::stop_token& stop) {
    for (BookEntry* entry : entries) {
        const Comparison found = compareWithBest(engine, *entry, nodes, stop);
        if (stop.stop_requested())
            return;
        takeComparison(*entry, found);
    }
}

} // namespace

void recheckBook(Book& book, std::uint64_t nodes, const EngineOptions& engine, const Workers& workers,
                 const GrowthReport& onRound) {
    std::deque<Engine> engines = enginesFor(workers, engine);
    for (std::size_t done = 0; !workers.stop.stop_requested();) {
        const std::vector<BookEntry*> round = nextDoubtful(book);
        if (round.empty())
            return;
        workers.forEach((round.size() + recheckRun - 1) / recheckRun, [&](std::size_t run, int worker) {
            const auto rest = std::span(round).subspan(run * recheckRun);
            recheckEntries(engines[worker], rest.first(std::min(recheckRun, rest.size())), nodes,
                           workers.stop);
        });
        done += round.size();
        backUpScores(book, lineLoyalty);
        if (onRound)
            onRound(done);
    }
}

} // namespace shashki
