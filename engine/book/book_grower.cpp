#include "book/book_grower.h"

#include "book/book_scores.h"
#include "book/official_ballots.h"
#include "rules/move_generator.h"

#include <unordered_set>

namespace shashki {
namespace {

/// For each game that is played from the start. People know a long named line as well as a short one.
constexpr double namedReach = 0.01;
constexpr double firstMovesReach = 0.001;
constexpr double ballotReach = 0.0001;
/// A ballot stands for about so many plies of play.
constexpr int ballotPly = 8;
/// The ply that a named opening's best line comes to, and the length of the others.
constexpr int namedLineEnd = 30;
constexpr int ballotLinePlies = 20;

/// The move stays in the book whatever the search thinks of it, and its position is searched.
void requireMove(Book& book, const Position& position, Move move) {
    book.entryFor(position).listed(move);
    book.entryFor(position.after(move));
}

std::vector<GrowthRoot> rootsOf(Book& book, Variant variant, int namedEnd) {
    const Position start = Position::start(variant);
    std::vector<GrowthRoot> roots{{start, 1, namedEnd}};
    for (const Move first : legalMoves(start)) {
        requireMove(book, start, first);
        const Position next = start.after(first);
        for (const Move reply : legalMoves(next)) {
            requireMove(book, next, reply);
            roots.push_back({next.after(reply), firstMovesReach, 0, 2});
        }
    }
    for (const OpeningIdea& idea : book.ideas)
        for (const auto& [line, slipPly] : idea.traps)
            for (int ply = 0; ply < line.plies() && hasMove(line.positionAt(ply + 1)); ++ply)
                requireMove(book, line.positionAt(ply), line.moves()[ply]);
    for (const BookEntry* entry : book.named()) {
        const auto plies = static_cast<int>(entry->line.size());
        roots.push_back({entry->position, namedReach, std::max(0, namedEnd - plies), plies});
    }
    return roots;
}

std::size_t searchedIn(const Book& book) {
    return static_cast<std::size_t>(std::ranges::count_if(book.entries(), &BookEntry::isSearched));
}

void takeScores(BookEntry& entry, const BookEntry& found) {
    entry.depth = found.depth;
    entry.isThorough = found.isThorough;
    entry.isRechecked = found.isRechecked;
    for (const BookMove& move : found.moves)
        entry.listed(move.move).score = move.score;
}

std::vector<ScoredLine> unlistedLines(Engine& engine, const BookEntry& entry, const GrowthPlan& plan,
                                      const std::stop_token& stop) {
    SearchLimits limits = plan.limits;
    std::ranges::copy_if(legalMoves(entry.position), std::back_inserter(limits.onlyMoves),
                         [&](Move move) { return !entry.find(move); });
    if (limits.onlyMoves.empty())
        return {};
    limits.lines = MoveList::capacity;
    return plan.search(engine, entry.position, limits, stop).lines;
}

/// Lists every move. None overtakes the best one, which has had the longer search.
void widenEntry(Engine& engine, BookEntry& entry, const GrowthPlan& plan, const std::stop_token& stop) {
    const Score best = entry.moves.front().score.value_or(Score());
    const std::vector<ScoredLine> lines = unlistedLines(engine, entry, plan, stop);
    if (stop.stop_requested())
        return;
    for (const ScoredLine& line : lines)
        entry.moves.push_back({line.moves.front(), std::min(line.score, best)});
}

/// The moves after `best`, down to the last trap. Those between are listed too, so that a move which a book
/// leaves out is never better than its last.
std::vector<ScoredLine> linesDownToTraps(Engine& engine, const BookEntry& entry, const SearchInfo& best,
                                         const GrowthPlan& plan, const std::stop_token& stop) {
    std::vector<ScoredLine> lines = unlistedLines(engine, entry, plan, stop);
    while (!lines.empty() &&
           !isTrap(entry.position, lines.back().moves.front(), lines.back().score, best.score()))
        lines.pop_back();
    return lines;
}

/// Fills in an entry that has only its position and whether it is to be thorough.
void searchEntry(Engine& engine, BookEntry& entry, const GrowthPlan& plan, const std::stop_token& stop) {
    SearchLimits limits = plan.limits;
    if (entry.isThorough && limits.nodes)
        *limits.nodes *= thoroughFactor;
    if (entry.isThorough && limits.moveTime)
        *limits.moveTime *= thoroughFactor;
    const SearchInfo found = plan.search(engine, entry.position, limits, stop);
    for (const ScoredLine& line : found.lines)
        entry.moves.push_back({line.moves.front(), line.score});
    if (entry.isThorough)
        for (const ScoredLine& line : linesDownToTraps(engine, entry, found, plan, stop))
            entry.moves.push_back({line.moves.front(), std::min(line.score, found.lines.back().score)});
    entry.depth = stop.stop_requested() ? 0 : std::max(found.depth, 1);
}

/// The captures from `position` that leave no choice. Its search would be that of the position after them.
Line forcedCaptures(const Position& position) {
    Line line(position);
    for (MoveList moves = legalMoves(position);
         moves.size() == 1 && moves.front().isCapture() && hasMove(line.position().after(moves.front()));
         moves = legalMoves(line.position()))
        line.push(moves.front());
    return line;
}

/// A position that the book wants, and the search that settles it.
struct WantedPosition {
    Line forced;
    /// For the end of `forced`.
    BookEntry found;
};

void addFound(Book& book, const WantedPosition& wanted) {
    if (!wanted.found.isSearched())
        return;
    if (BookEntry& end = book.entryFor(wanted.found.position);
        wanted.forced.plies() == 0 || !end.isSearched())
        takeScores(end, wanted.found);
    for (int ply = 0; ply < wanted.forced.plies(); ++ply) {
        BookEntry& entry = book.entryFor(wanted.forced.positionAt(ply));
        entry.depth = wanted.found.depth;
        entry.listed(wanted.forced.moves()[ply]);
    }
}

bool wantsLines(const GrowthPlan& plan) {
    return std::ranges::any_of(plan.roots, [](const GrowthRoot& root) { return root.plies > 0; });
}

/// What to search before the scores are next backed up. Small rounds follow the scores closely, but each
/// costs a pass over the whole book.
std::vector<WantedPosition> nextRound(const Book& book, const GrowthPlan& plan, std::size_t size) {
    std::vector<WantedPosition> round;
    // A book made from games has very many of these, and is saved between rounds.
    constexpr std::size_t mostAtOnce = 100;
    for (const BookEntry& entry : book.entries())
        if (!entry.isSearched() && hasMove(entry.position) && round.size() < mostAtOnce)
            round.push_back({Line(entry.position), {entry.position}});
    if (!round.empty())
        return round;

    std::unordered_set<Key> taken;
    // Until the round has `most` positions, and as far as they add no more than `room` positions.
    const auto take = [&](const std::vector<Position>& positions, std::size_t most, std::size_t room) {
        for (auto position = positions.begin();
             position != positions.end() && round.size() < most && room > 0; ++position) {
            const Line forced = forcedCaptures(*position);
            const BookEntry* known = book.find(forced.position());
            const auto added = static_cast<std::size_t>(forced.plies()) + (known ? 0 : 1);
            if (added <= room && taken.insert(keyOf(forced.position())).second) {
                round.push_back({forced, known ? *known : BookEntry{forced.position()}});
                room -= added;
            }
        }
    };
    const LineGaps gaps = wantsLines(plan) ? lineGaps(book, plan.roots, plan.horizon) : LineGaps();
    const std::size_t searched = searchedIn(book);
    take(gaps.missing, size, SIZE_MAX);
    if (searched < plan.positions && round.size() < size)
        take(frontier(book, plan.roots, plan.horizon), size, plan.positions - searched);
    // These come last, when the best lines have settled.
    const std::size_t thorough = round.empty() || searched >= plan.positions ? 1 + size / thoroughFactor : 0;
    for (const Position& position : std::span(gaps.hasty).first(std::min(thorough, gaps.hasty.size())))
        round.push_back({Line(position), {.position = position, .isThorough = true}});
    return round;
}

} // namespace

void nameOpening(Book& book, const Line& line, const Bilingual& name) {
    BookEntry& entry = book.entryFor(line.position());
    entry.name = name;
    entry.line.assign(line.moves().begin(), line.moves().end());
    for (int ply = 0; ply < line.plies(); ++ply)
        requireMove(book, line.positionAt(ply), line.moves()[ply]);
}

std::vector<GrowthRoot> openingRoots(Book& book, Variant variant) {
    return rootsOf(book, variant, 0);
}

std::vector<GrowthRoot> theoryRoots(Book& book, Variant variant) {
    std::vector<GrowthRoot> roots = rootsOf(book, variant, namedLineEnd);
    for (const OfficialTable table : officialTables)
        for (const Ballot& ballot : officialBallots(table, variant))
            roots.push_back({ballot.line.position(), ballotReach, ballotLinePlies, ballotPly});
    return roots;
}

std::deque<Engine> enginesFor(const Workers& workers, const EngineOptions& options) {
    std::deque<Engine> engines;
    // This touches an engine's memory, which can take all the time that its first position has.
    while (std::ssize(engines) < workers.threads)
        engines.emplace_back(options).newGame();
    return engines;
}

void growBook(Book& book, const GrowthPlan& plan, const Workers& workers, const GrowthReport& onRound) {
    std::deque<Engine> engines = enginesFor(workers, plan.engine);
    for (std::size_t done = 0; !workers.stop.stop_requested();) {
        const std::size_t size = 10 + std::min(done / 4, book.entries().size() / 100);
        std::vector<WantedPosition> round = nextRound(book, plan, size);
        if (round.empty())
            return;
        workers.forEach(round.size(), [&](std::size_t item, int worker) {
            if (BookEntry& entry = round[item].found; !entry.isSearched())
                searchEntry(engines[worker], entry, plan, workers.stop);
            else if (round[item].forced.plies() == 0)
                widenEntry(engines[worker], entry, plan, workers.stop);
        });
        for (const WantedPosition& wanted : round)
            addFound(book, wanted);
        done += round.size();
        backUpScores(book, wantsLines(plan) ? lineLoyalty : Score(0));
        if (onRound)
            onRound(searchedIn(book));
    }
}

Book deepenedFrom(const Position& from, const BookSet& books, GrowthPlan plan, const Workers& workers,
                  const GrowthReport& onRound) {
    Book book;
    for (std::vector waiting{from}; !waiting.empty();) {
        const BookEntry* known = books.searched(waiting.back());
        waiting.pop_back();
        if (!known || book.find(known->position))
            continue;
        takeScores(book.entryFor(known->position), *known);
        for (const BookMove& move : known->moves)
            waiting.push_back(known->position.after(move.move));
    }
    const std::size_t before = book.entries().size();
    plan.positions += before;
    plan.roots = {{from, 1, deepenedLinePlies}};
    plan.horizon = Horizon::GameEnd;
    growBook(book, plan, workers, [&](std::size_t searched) {
        if (onRound)
            onRound(searched - before);
    });

    Book changed;
    const auto scoreAlike = [](const BookMove& one, const BookMove& other) {
        return one.move == other.move && one.score == other.score;
    };
    for (const BookEntry& entry : book.entries())
        if (const BookEntry* known = books.searched(entry.position);
            !known || known->isThorough != entry.isThorough ||
            !std::ranges::equal(known->moves, entry.moves, scoreAlike)) {
            BookEntry& kept = changed.entryFor(entry.position) = entry;
            // It builds on the known entry, and so must not give way to it.
            kept.depth = std::max(entry.depth, known ? known->depth : 0);
        }
    return changed;
}

void addSearched(Book& book, const Book& found) {
    for (const BookEntry& each : found.entries()) {
        BookEntry& entry = book.entryFor(each.position);
        takeScores(entry, each);
        // Of moves with one score, the first is the one whose line goes on.
        const auto best = std::ranges::find(entry.moves, each.moves.front().move, &BookMove::move);
        std::rotate(entry.moves.begin(), best, best + 1);
        entry.sortMoves();
    }
}

} // namespace shashki
