#include "book/book_gaps.h"

#include "book/book_scores.h"
#include "book/move_appeal.h"
#include "game/exchange.h"
#include "rules/move_generator.h"

#include <cmath>
#include <unordered_set>
#include <utility>

namespace shashki {
namespace {

/// Analysis turns to a move e times less often for each such step below the best.
constexpr double choiceScale = 8;
/// People prepare about so many plies, and each further one is worth half of the last.
constexpr int preparedPlies = 20;
/// Good play does not go on from here.
constexpr Score decidedScore(200);
/// A trap gives away so much, and leaves so little.
constexpr Score trapLoss(50);
constexpr Score trappedScore(-70);
/// So many choices at the start of a best line have side lines and refutations, each of so many plies.
constexpr int branchingChoices = 2;
constexpr int sideLinePlies = 8;
/// At its later choices, each sound move has a reply and a move after it.
constexpr int lateSideLinePlies = 2;

bool isWithin(Horizon horizon, const Position& position) {
    constexpr int fewestOpeningPieces = 13;
    return hasMove(position) && (horizon == Horizon::GameEnd ||
                                 (position.kings().empty() && position.pieceCount() >= fewestOpeningPieces));
}

class GapFinder {
public:
    GapFinder(const Book& book, Horizon horizon) : book_(book), horizon_(horizon) {}

    LineGaps find(std::span<const GrowthRoot> roots) {
        for (const GrowthRoot& root : roots)
            followMainLine(root);
        for (const BookEntry& entry : book_.entries())
            if (entry.isSearched())
                follow(entry.position.after(entry.moves.front().move), 0);
        return std::move(gaps_);
    }

private:
    /// The entries of the best line from `position`, for `plies` and then to the end of any captures.
    std::vector<const BookEntry*> follow(Position position, int plies) {
        std::vector<const BookEntry*> line;
        while (mustCapture(position) || (std::ssize(line) < plies && isWithin(horizon_, position))) {
            const BookEntry* entry = book_.find(position);
            if (!entry)
                note(position, gaps_.missing);
            if (!entry || !entry->isSearched())
                break;
            line.push_back(entry);
            position = position.after(entry->moves.front().move);
        }
        return line;
    }

    void followMainLine(const GrowthRoot& root) {
        if (root.plies == 0)
            return;
        int choices = 0;
        bool isSettled = true;
        for (const BookEntry* entry : follow(root.position, root.plies)) {
            if (countMoves(entry->position) == 1)
                continue;
            if (!entry->isThorough && std::exchange(isSettled, false))
                note(entry->position, gaps_.hasty);
            followSideLines(*entry, ++choices <= branchingChoices);
        }
    }

    void followSideLines(const BookEntry& entry, bool isEarly) {
        const Score best = entry.moves.front().score.value_or(Score());
        for (const auto& [move, score, tally] : std::span(entry.moves).subspan(1))
            if (score && (isSoundLoss(best - *score, entry.position.variant()) ||
                          (isEarly && isTrap(entry.position, move, *score, best))))
                follow(entry.position.after(move), isEarly ? sideLinePlies : lateSideLinePlies);
    }

    void note(const Position& position, std::vector<Position>& list) {
        if (noted_.insert(keyOf(position)).second)
            list.push_back(position);
    }

    const Book& book_;
    Horizon horizon_;
    LineGaps gaps_;
    std::unordered_set<Key> noted_;
};

/// How often good play reaches each position, over all the ways to it.
class Reach {
public:
    Reach(const Book& book, std::span<const GrowthRoot> roots, Horizon horizon)
        : book_(book), horizon_(horizon) {
        for (const GrowthRoot& root : roots)
            add(root.position, {root.reach, root.ply});
        for (const Position& position : inGameOrder(book))
            passOn(*book.find(position));
    }

    std::vector<Position> mostLeftFirst() const {
        std::vector<Exit> exits = narrow_;
        for (const Position& position : outside_)
            exits.push_back({position, arrivals_.at(keyOf(position)).share});
        std::ranges::stable_sort(exits, std::greater(), &Exit::share);
        std::vector<Position> positions(exits.size());
        std::ranges::transform(exits, positions.begin(), &Exit::position);
        return positions;
    }

private:
    struct Arrival {
        double share = 0;
        /// The earliest.
        int ply = 0;
    };

    /// A position where play leaves the book, and how often it does.
    struct Exit {
        Position position;
        double share = 0;
    };

    double weightOf(const BookEntry& entry, Move move) const {
        if (horizon_ == Horizon::Opening)
            return appealOf(entry, move);
        const BookMove* listed = entry.find(move);
        if (!listed || !listed->score)
            return 0;
        return std::exp((*listed->score - entry.moves.front().score.value_or(Score())).value() / choiceScale);
    }

    void add(const Position& position, Arrival arrival) {
        const auto [known, isNew] = arrivals_.try_emplace(keyOf(position), Arrival{0, arrival.ply});
        known->second = {known->second.share + arrival.share, std::min(known->second.ply, arrival.ply)};
        if (isNew && !book_.find(position) && hasMove(position))
            outside_.push_back(position);
    }

    void passOn(const BookEntry& entry) {
        if (entry.moves.empty())
            return;
        double total = 0;
        double unlisted = 0;
        for (const Move move : legalMoves(entry.position)) {
            const double weight = weightOf(entry, move);
            total += weight;
            unlisted += entry.find(move) ? 0 : weight;
        }
        const auto known = arrivals_.find(keyOf(entry.position));
        const Arrival here = known == arrivals_.end() ? Arrival{0, preparedPlies} : known->second;
        const double share = here.ply < preparedPlies ? here.share : here.share / 2;
        if (unlisted > 0)
            narrow_.push_back({entry.position, share * unlisted / total});
        for (const BookMove& move : entry.moves) {
            const Position next = entry.position.after(move.move);
            const Score score = move.score.value_or(decidedScore);
            if (abs(score) < decidedScore && isWithin(horizon_, next))
                add(next, {share * weightOf(entry, move.move) / total, here.ply + 1});
        }
    }

    const Book& book_;
    Horizon horizon_;
    std::unordered_map<Key, Arrival> arrivals_;
    std::vector<Position> outside_;
    /// The entries that leave moves out.
    std::vector<Exit> narrow_;
};

} // namespace

LineGaps lineGaps(const Book& book, std::span<const GrowthRoot> roots, Horizon horizon) {
    return GapFinder(book, horizon).find(roots);
}

std::vector<Position> frontier(const Book& book, std::span<const GrowthRoot> roots, Horizon horizon) {
    return Reach(book, roots, horizon).mostLeftFirst();
}

bool isTrap(const Position& position, Move move, Score score, Score best) {
    return best - score >= trapLoss && score <= trappedScore &&
           (position.rules().noMoveWins ||
            -leadAfterCaptures(position.after(move)) >= materialLead(position));
}

} // namespace shashki
