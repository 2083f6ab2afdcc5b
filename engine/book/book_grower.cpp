#include "book/book_grower.h"

#include "rules/move_generator.h"

#include <cmath>

namespace shashki {
namespace {

/// Good play chooses a move e times less often for each such step below the best.
constexpr double choiceScale = 8;
/// How often a game is taken to reach a named opening, and any two first plies, whatever their scores.
constexpr double namedReach = 0.05;
constexpr double firstMovesReach = 0.01;
/// A line ends when it is decided, or is no longer an opening.
constexpr Score decidedScore(200);
constexpr int fewestOpeningPieces = 14;

/// Every move of a man raises it, so it orders positions without kings as games pass through them.
int gameProgress(const Position& position) {
    constexpr int perCapture = 16;
    int progress = -perCapture * position.pieceCount();
    for (const Square square : position.men(Side::White))
        progress += rankOf(square);
    for (const Square square : position.men(Side::Black))
        progress += 7 - rankOf(square);
    return progress;
}

std::vector<Position> inGameOrder(const Book& book) {
    std::vector<Position> positions;
    for (const BookEntry& entry : book.entries())
        if (entry.position.kings().empty())
            positions.push_back(entry.position);
    std::ranges::stable_sort(positions, {}, gameProgress);
    return positions;
}

/// The move stays in the book whatever the search thinks of it, and its position is searched.
void requireMove(Book& book, const Position& position, Move move) {
    BookEntry& entry = book.entryFor(position);
    if (!entry.find(move))
        entry.moves.push_back({move});
    book.entryFor(position.after(move));
}

std::vector<Position> requireFirstMoves(Book& book) {
    std::vector<Position> reached;
    for (const Move first : legalMoves(Position::start())) {
        requireMove(book, Position::start(), first);
        const Position next = Position::start().after(first);
        for (const Move reply : legalMoves(next)) {
            requireMove(book, next, reply);
            reached.push_back(next.after(reply));
        }
    }
    return reached;
}

/// A reply's score as the mover sees it, with a win one ply further off.
Score backedUp(Score reply) {
    if (reply.isWin())
        return Score::lossIn(reply.plies() + 1);
    return reply.isLoss() ? Score::winIn(reply.plies() + 1) : -reply;
}

void backUpScores(Book& book) {
    std::vector<Position> positions = inGameOrder(book);
    std::ranges::reverse(positions);
    for (const Position& position : positions) {
        BookEntry& entry = book.entryFor(position);
        for (BookMove& move : entry.moves) {
            const BookEntry* next = book.find(position.after(move.move));
            if (next && next->depth > 0 && !next->moves.empty())
                move.score = backedUp(next->moves.front().score.value_or(Score()));
        }
        entry.sortMoves();
    }
}

/// How often good play reaches each position, over all the ways to it.
class Reach {
public:
    Reach(const Book& book, const std::vector<Position>& firstMoves) : book_(book) {
        add(Position::start(), 1);
        for (const Position& position : firstMoves)
            add(position, firstMovesReach);
        for (const BookEntry* entry : book.named())
            add(entry->position, namedReach);
        for (const Position& position : inGameOrder(book))
            passOn(*book.find(position));
    }

    /// The positions just outside the book, the most reached first.
    std::vector<Position> frontier() const {
        std::vector<Position> positions = outside_;
        std::ranges::stable_sort(positions, std::greater(),
                                 [this](const Position& position) { return shares_.at(keyOf(position)); });
        return positions;
    }

private:
    void add(const Position& position, double share) {
        const auto [known, isNew] = shares_.try_emplace(keyOf(position), 0);
        known->second += share;
        if (isNew && !book_.find(position))
            outside_.push_back(position);
    }

    void passOn(const BookEntry& entry) {
        if (entry.moves.empty())
            return;
        const Score best = entry.moves.front().score.value_or(Score());
        const auto weight = [best](const BookMove& move) {
            return move.score ? std::exp((*move.score - best).value() / choiceScale) : 0;
        };
        double total = 0;
        for (const BookMove& move : entry.moves)
            total += weight(move);
        const double share = shares_[keyOf(entry.position)];
        for (const BookMove& move : entry.moves) {
            const Position next = entry.position.after(move.move);
            const Score score = move.score.value_or(decidedScore);
            if (std::max(score, -score) < decidedScore && next.kings().empty() && hasMove(next) &&
                next.pieceCount() >= fewestOpeningPieces)
                add(next, share * weight(move) / total);
        }
    }

    const Book& book_;
    std::unordered_map<Key, double> shares_;
    std::vector<Position> outside_;
};

/// No more than fit one round: a book made from games has very many, and is saved between rounds.
std::vector<Position> unsearched(const Book& book) {
    constexpr std::size_t mostInARound = 100;
    std::vector<Position> positions;
    for (const BookEntry& entry : book.entries())
        if (positions.size() < mostInARound && entry.depth == 0 && hasMove(entry.position))
            positions.push_back(entry.position);
    return positions;
}

void record(BookEntry& entry, const SearchInfo& found) {
    entry.depth = std::max(found.depth, 1);
    for (const ScoredLine& line : found.lines) {
        const auto known = std::ranges::find(entry.moves, line.moves.front(), &BookMove::move);
        if (known == entry.moves.end())
            entry.moves.push_back({line.moves.front(), line.score});
        else
            known->score = line.score;
    }
    entry.sortMoves();
}

} // namespace

void nameOpening(Book& book, const Line& line, const Bilingual& name) {
    BookEntry& entry = book.entryFor(line.position());
    entry.name = name;
    entry.line.assign(line.moves().begin(), line.moves().end());
    for (int ply = 0; ply < line.plies(); ++ply)
        requireMove(book, line.positionAt(ply), line.moves()[ply]);
}

void growBook(Book& book, Engine& engine, const GrowthPlan& plan, const std::stop_token& stop,
              const std::function<void(std::size_t)>& onRound) {
    // This touches the engine's memory, which can take all the time that the first position has.
    engine.newGame();
    const std::vector<Position> firstMoves = requireFirstMoves(book);
    auto searched = static_cast<std::size_t>(
        std::ranges::count_if(book.entries(), [](const BookEntry& entry) { return entry.depth > 0; }));
    while (!stop.stop_requested()) {
        std::vector<Position> round = unsearched(book);
        if (round.empty() && searched < plan.positions) {
            // Small rounds follow the scores closely; each costs a pass over the whole book.
            round = Reach(book, firstMoves).frontier();
            round.resize(std::min({round.size(), plan.positions - searched, 10 + searched / 100}));
        }
        if (round.empty())
            return;
        for (const Position& position : round) {
            const SearchInfo found = engine.search(Line(position), plan.limits, stop);
            if (stop.stop_requested())
                break;
            record(book.entryFor(position), found);
            ++searched;
        }
        backUpScores(book);
        if (onRound)
            onRound(searched);
    }
}

} // namespace shashki
