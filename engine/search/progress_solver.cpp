#include "search/progress_solver.h"

#include "rules/move_generator.h"
#include "search/table_probe.h"

namespace shashki {
namespace {

constexpr std::size_t boundsPerBucket = 4;
/// The memory grows from 128 KiB to 64 MiB, as most endings need very little.
constexpr std::size_t fewestBounds = std::size_t{1} << 14;
constexpr std::size_t mostBounds = std::size_t{1} << 23;
constexpr std::size_t boundsGrowth = 8;
constexpr int boundsCheckShift = 16;
constexpr int refugeBits = 14;
constexpr std::uint64_t visitsPerStopCheck = 64;
/// With fewer plies to go, trying the moves is quicker than asking the tables or the memory.
constexpr int fewestPliesToProbe = 4;
constexpr int fewestPliesToRemember = 2;
constexpr int longestKingsWay = 200;
/// Spreads the bits of a number over the word.
constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15;

std::uint64_t boundsCheckOf(Key key) {
    return std::rotl(static_cast<std::uint64_t>(key), 32) * goldenRatio >> boundsCheckShift;
}

} // namespace

int pliesForProgress(const Line& game, DrawRules rules) {
    if (rules == DrawRules::RepetitionOnly)
        return longestKingsWay;
    // With no king on the board no count runs, and the next move is progress.
    int plies = 1;
    for (const DrawCount& count : runningCounts(game.position(), game.counters(), rules)) {
        // 7.2.4 comes first, and never has more plies left than 7.2.5.
        if (count.reason == EndReason::ThreeKings || count.reason == EndReason::KingMoves) {
            plies = count.pliesLeft;
            break;
        }
    }
    return plies;
}

void ProgressSolver::begin(const Tables& tables, const Line& game, DrawRules rules,
                           std::function<bool(std::uint64_t)> mustStop) {
    tables_ = &tables;
    root_ = game.position();
    rules_ = rules;
    barred_ = repeatedPositions(game);
    mustStop_ = std::move(mustStop);
    visited_ = 0;
    aborted_ = false;
    if (known_.empty() || stored_ > mostBounds) {
        known_ = std::vector<Bounds>(fewestBounds);
        stored_ = 0;
    }
    refuges_.assign(std::size_t{1} << refugeBits, 0);
}

/// The key takes in all else that the bounds depend on, and so do those that are derived from it.
Key ProgressSolver::rootKey(Side winner) {
    winner_ = winner;
    std::uint64_t terms = (winner == Side::White ? 1 : 2) + (rules_ == DrawRules::RepetitionOnly ? 2 : 0);
    for (const Position& position : barred_)
        terms += static_cast<std::uint64_t>(keyOf(position));
    return Key{static_cast<std::uint64_t>(keyOf(root_)) ^ terms * goldenRatio};
}

bool ProgressSolver::progresses(Move move, Side winner, int plies) {
    return plies > 0 && leadsToProgress(root_, rootKey(winner), move, plies) && !aborted_;
}

std::vector<Move> ProgressSolver::wayToProgress(Move move, Side winner, int plies) {
    std::vector way{move};
    Position position = root_;
    Key key = rootKey(winner);
    while (--plies > 0) {
        key = keyAfter(key, position, way.back());
        position = position.after(way.back());
        const MoveList moves = legalMoves(position);
        const Move* best = std::ranges::find_if(moves, [&](Move next) {
            return position.toMove() == winner
                       ? leadsToProgress(position, key, next, plies)
                       : plies == 1 || !leadsToProgress(position, key, next, plies - 1);
        });
        if (best == moves.end() || aborted_)
            break;
        way.push_back(*best);
    }
    return way;
}

bool ProgressSolver::leadsToProgress(const Position& position, Key key, Move move, int plies) {
    const Position next = position.after(move);
    if (isProgress(position, move))
        return isWon(next);
    // A win on the last ply that a count allows is a win.
    if (!hasQuietMove(next) && capturers(next).empty())
        return winnerAt(next) == winner_;
    return plies > 1 && std::ranges::find(barred_, next) == barred_.end() &&
           forces(next, keyAfter(key, position, move), plies - 1);
}

bool ProgressSolver::forces(const Position& position, Key key, int plies) {
    if (++visited_ % visitsPerStopCheck == 0 && mustStop_(visited_))
        aborted_ = true;
    if (aborted_)
        return false;
    if (capturers(position).any())
        return isWon(position);
    const bool winnerMoves = position.toMove() == winner_;
    if (plies < fewestPliesToRemember)
        return winnerMoves ? winnerForces(position, key, plies) : loserYields(position, key, plies);

    Bounds bounds = recall(key);
    if (static_cast<int>(bounds.atMost) <= plies || static_cast<int>(bounds.moreThan) >= plies)
        return static_cast<int>(bounds.atMost) <= plies;
    // The loser cannot leave a lost position, so only the winner's moves need the test.
    const bool isUntested = static_cast<int>(bounds.moreThan) < fewestPliesToProbe;
    if (!winnerMoves && plies >= fewestPliesToProbe && isUntested && !isWon(position))
        bounds.moreThan = Bounds::never;
    // Shortest first: with plies to spare, the winner would wander through the whole game.
    while (static_cast<int>(bounds.moreThan) < plies && static_cast<int>(bounds.atMost) > plies) {
        const int tried = winnerMoves ? static_cast<int>(bounds.moreThan) + 1 : plies;
        if (winnerMoves ? winnerForces(position, key, tried) : loserYields(position, key, tried))
            bounds.atMost = static_cast<std::uint8_t>(tried);
        else
            bounds.moreThan = static_cast<std::uint8_t>(tried);
    }
    if (aborted_)
        return false;
    remember(key, bounds);
    return static_cast<int>(bounds.atMost) <= plies;
}

/// Fewer plies are known not to be enough. So a man's move is tried only with one, and a sacrifice with two.
bool ProgressSolver::winnerForces(const Position& position, Key key, int plies) {
    MoveList moves;
    addQuietMoves(position, moves);
    int untried = 0;
    for (const Move move : moves) {
        if (plies > 1 && isProgress(position, move))
            continue;
        if (plies > 2 && capturers(position.after(move)).any())
            continue;
        if (plies > fewestPliesToRemember)
            __builtin_prefetch(bucketOf(keyAfter(key, position, move)).data());
        moves[untried++] = move;
    }
    return std::any_of(moves.begin(), moves.begin() + untried,
                       [&](Move move) { return leadsToProgress(position, key, move, plies); });
}

/// The loser goes back to the squares that have held before. That keeps to few positions, whose bounds are
/// then mostly known.
bool ProgressSolver::loserYields(const Position& position, Key key, int plies) {
    MoveList moves;
    addQuietMoves(position, moves);
    std::array<int, MoveList::capacity> promises;
    std::ranges::transform(moves, promises.begin(), [&](Move move) {
        return isProgress(position, move) ? -1 : refugeCount(position.after(move));
    });
    for (int left = moves.size(); left > 0;) {
        const auto best =
            static_cast<int>(std::max_element(promises.begin(), promises.begin() + left) - promises.begin());
        const Position next = position.after(moves[best]);
        // A move that is progress, or lets it be made at once, comes last.
        if (promises[best] >= 0 && capturers(next).any()) {
            promises[best] = -1;
        } else if (leadsToProgress(position, key, moves[best], plies)) {
            moves[best] = moves[--left];
            promises[best] = promises[left];
        } else {
            refugeCount(next) = std::min(refugeCount(next), std::numeric_limits<int>::max() - 1) + 1;
            return false;
        }
    }
    return true;
}

int& ProgressSolver::refugeCount(const Position& position) {
    return refuges_[position.enemy().bits() * goldenRatio >> (64 - refugeBits)];
}

/// From a fresh count. What is not won so is not won with less of it.
bool ProgressSolver::isWon(const Position& position) {
    // The tables would try all the loser's captures to tell a draw from a win, where one that holds is
    // enough.
    if (const SquareSet pieces = capturers(position); pieces.any()) {
        MoveList captures;
        addCaptures(position, pieces, captures);
        const auto keepsTheWin = [&](Move capture) { return isWon(position.after(capture)); };
        return position.toMove() == winner_ ? std::ranges::any_of(captures, keepsTheWin)
                                            : std::ranges::all_of(captures, keepsTheWin);
    }
    const std::optional<TableResult> result = resultUnder(rules_, *tables_, position);
    aborted_ = aborted_ || !result;
    return result == (position.toMove() == winner_ ? TableResult::Win : TableResult::Loss);
}

std::span<ProgressSolver::Bounds> ProgressSolver::bucketOf(Key key) {
    const std::size_t first = static_cast<std::uint64_t>(key) * boundsPerBucket & (known_.size() - 1);
    return std::span(known_).subspan(first, boundsPerBucket);
}

ProgressSolver::Bounds ProgressSolver::recall(Key key) {
    const std::uint64_t check = boundsCheckOf(key);
    for (const Bounds& bounds : bucketOf(key))
        if (bounds.check == check)
            return bounds;
    Bounds unknown;
    unknown.check = check;
    return unknown;
}

void ProgressSolver::remember(Key key, Bounds bounds) {
    // What is lost by growing is a small part of what the larger memory will hold.
    if (stored_ > known_.size() / 2 && known_.size() < mostBounds) {
        known_.assign(known_.size() * boundsGrowth, {});
        stored_ = 0;
    }
    const auto worth = [&](const Bounds& each) {
        if (each.check == bounds.check || each.check == 0)
            return each.check == 0 ? -1 : -2;
        return each.moreThan == Bounds::never ? fewestPliesToProbe : static_cast<int>(each.moreThan);
    };
    const std::span<Bounds> bucket = bucketOf(key);
    Bounds& least = *std::ranges::min_element(bucket, {}, worth);
    stored_ += least.check == bounds.check ? 0 : 1;
    least = bounds;
}

} // namespace shashki
