#include "search/table_play.h"

#include "search/material_counts.h"
#include "search/table_lines.h"
#include "search/table_probe.h"
#include "search/time_plan.h"

namespace shashki {
namespace {

/// In play the tree search only chooses among moves of one result, and must not hold the game up.
constexpr int playingTableDepth = 12;
/// Progress that is this near costs next to nothing to find, so the tree search may choose among all such
/// moves.
constexpr int nearProgressPlies = 5;
constexpr std::uint64_t mostSolverVisits = 2'000'000'000;
constexpr Microseconds firstSolverReport = Milliseconds(20);
constexpr Microseconds solverReportInterval = Milliseconds(200);

} // namespace

/// A move of the root, and what it is worth to its player.
struct RatedMove {
    Move move;
    TableValue inTheory;
    /// As from a fresh count, until the solver knows better.
    TableResult inPlay;
    std::optional<int> progressPlies;
    /// The game's counts are known to allow the result.
    bool isSettled = false;
    /// The best play up to the progress.
    std::vector<Move> way;
    /// The tree search's.
    std::optional<ScoredLine> opinion;

    bool isOpen() const { return inPlay != TableResult::Draw && !progressPlies; }
};

/// The work on one covered position.
class TablePlay::Root {
public:
    /// `moves` is best first in theory.
    Root(ProgressSolver& solver, const Request& request, const std::vector<TableMove>& moves)
        : solver_(solver), request_(request), position_(request.line.position()),
          rules_(request.limits.drawRules), pliesLeft_(pliesForProgress(request.line, rules_)),
          canBeDrawn_(rules_ != DrawRules::RepetitionOnly || !repeatedPositions(request.line).empty()),
          hasLengths_(position_.pieceCount() <= maxDistancePieces),
          wanted_(std::clamp(request.limits.lines, 1, static_cast<int>(moves.size()))),
          materialCounts_(request.tables, request.line, rules_, [this] { return isOutOfTime(); }) {
        for (const auto& [move, value] : moves) {
            const auto after = resultUnder(rules_, request.tables, position_.after(move));
            moves_.push_back({move, value, after ? reversed(*after) : value.result});
        }
        // A way that is not found now may be too long later, so this is the time to draw on a clock's
        // reserve.
        if (const std::optional<Microseconds> time = planTime(request.limits, position_).deadline)
            deadline_ = Clock::now() + *time * 3 / 4;
        solver.begin(request.tables, request.line, rules_,
                     [this](std::uint64_t visits) { return visits > mostSolverVisits || isOutOfTime(); });
    }

    SearchInfo search() {
        settle(TableResult::Win, wanted_);
        // The loser wants the longest way, or one that a count cuts short, and so has to know them all.
        if (std::ssize(moves_) - std::ranges::count(moves_, TableResult::Loss, &RatedMove::inPlay) < wanted_)
            settle(TableResult::Loss, std::ssize(moves_));
        sort(moves_);
        if (hasLengths_ || moves_.front().inTheory.result == TableResult::Draw)
            return ranked({.depth = std::max(1, moves_.front().inTheory.plies.value_or(1))});
        return withOpinions();
    }

private:
    using Clock = std::chrono::steady_clock;

    bool isOutOfTime() const {
        return request_.stop.stop_requested() || (deadline_ && Clock::now() >= *deadline_);
    }

    /// Settles the moves with `result` until `enough` of them are known to keep it.
    void settle(TableResult result, std::ptrdiff_t enough) {
        if (!hasLengths_)
            return measure(moves_, result, enough);
        // Their lengths have put them in order already.
        for (RatedMove& rated : moves_) {
            if (rated.inPlay != result || enough == 0)
                continue;
            rated.isSettled = request_.limits.playing && endsInTime(rated);
            if (!rated.isSettled)
                measure({&rated, 1}, result, 1);
            enough -= rated.inPlay == result ? 1 : 0;
        }
    }

    /// Whether the quickest win is over before any count or repetition can matter.
    bool endsInTime(const RatedMove& rated) {
        return rated.inTheory.plies <= pliesLeft_ && repeatedPositions(request_.line).empty() &&
               materialCounts_.areBeaten(rated.move, winnerAfter(rated)) != false;
    }

    Side winnerAfter(const RatedMove& rated) const {
        return rated.inTheory.result == TableResult::Win ? position_.toMove() : opponent(position_.toMove());
    }

    /// Finds how far `moves` are from progress, the nearest first. Those that the count does not allow draw.
    void measure(std::span<RatedMove> moves, TableResult result, std::ptrdiff_t enough) {
        const auto isOpen = [result](const RatedMove& each) {
            return each.inPlay == result && each.isOpen();
        };
        for (int plies = 1; plies <= pliesLeft_ && std::ranges::any_of(moves, isOpen); ++plies) {
            for (RatedMove& rated : moves) {
                if (enough <= 0 && plies > nearProgressPlies)
                    return;
                if (isOpen(rated) && solver_.progresses(rated.move, winnerAfter(rated), plies))
                    enough -= noteProgress(rated, plies) ? 1 : 0;
            }
            if (solver_.isAborted())
                return;
            reportIfDue();
        }
        for (RatedMove& rated : moves)
            if (isOpen(rated))
                rated.inPlay = TableResult::Draw;
    }

    /// False if another count draws all the same.
    bool noteProgress(RatedMove& rated, int plies) {
        const std::optional<bool> inTime = materialCounts_.areBeaten(rated.move, winnerAfter(rated));
        if (inTime == false) {
            rated.inPlay = TableResult::Draw;
            return false;
        }
        rated.progressPlies = plies;
        rated.isSettled = inTime.has_value();
        if (!hasLengths_)
            rated.way = solver_.wayToProgress(rated.move, winnerAfter(rated), plies);
        return true;
    }

    void reportIfDue() {
        if (!request_.onProgress || Clock::now() < nextReport_)
            return;
        request_.onProgress(ranked({.depth = 1}));
        nextReport_ = Clock::now() + solverReportInterval;
    }

    /// Without lengths the tree search may see a win to its end, and it decides between moves that are alike.
    SearchInfo withOpinions() {
        std::vector<Move> alike;
        for (const RatedMove& each : moves_)
            if (each.inPlay == moves_.front().inPlay &&
                each.inTheory.result == moves_.front().inTheory.result)
                alike.push_back(each.move);
        SearchLimits limits = request_.limits;
        limits.lines = static_cast<int>(alike.size());
        if (limits.playing)
            limits.depth = std::min(playingTableDepth, limits.depth.value_or(playingTableDepth));
        const auto heed = [this](const SearchInfo& info) {
            for (const ScoredLine& line : info.lines)
                std::ranges::find(moves_, line.moves.front(), &RatedMove::move)->opinion = line;
            return ranked(info);
        };
        ProgressCallback report;
        if (request_.onProgress) {
            request_.onProgress(ranked({.depth = 1}));
            report = [&](const SearchInfo& info) { request_.onProgress(heed(info)); };
        }
        return heed(request_.searchTree(alike, limits, report));
    }

    /// A win or a loss that a count might still stop is no more than the highest estimate.
    ScoredLine lineOf(const RatedMove& rated) const {
        ScoredLine line{.score = scoreOf(rated.inTheory), .moves = {rated.move}};
        if (rated.inPlay == TableResult::Draw && rated.inTheory.result != TableResult::Draw)
            line.inTheory = std::exchange(line.score, Score::draw());
        line.progressPlies = rated.progressPlies;
        if (!rated.way.empty())
            line.moves = rated.way;
        if (rated.inPlay == TableResult::Draw)
            return line;
        const bool wins = rated.inPlay == TableResult::Win;
        const Score seen = rated.opinion ? rated.opinion->score : Score::draw();
        const bool endIsSeen =
            (wins ? seen.isWin() : seen.isLoss()) && (rated.isSettled || seen.plies() <= pliesLeft_);
        if (endIsSeen)
            line.score = seen;
        else if (!rated.isSettled && canBeDrawn_)
            line.score = wins ? Score::maxEstimate() : -Score::maxEstimate();
        if (rated.opinion && (endIsSeen || line.moves.size() == 1))
            line.moves = rated.opinion->moves;
        return line;
    }

    /// Higher is better. The winner wants progress soon, and the loser late.
    auto meritOf(const RatedMove& rated) const {
        const ScoredLine line = lineOf(rated);
        const int way = hasLengths_ ? 0 : rated.progressPlies.value_or(pliesLeft_ + 1);
        const bool wins = rated.inPlay == TableResult::Win;
        return std::tuple(line.score, scoreOf(rated.inTheory), wins && rated.isSettled, wins ? -way : way,
                          rated.opinion ? rated.opinion->score : Score::draw());
    }

    void sort(std::vector<RatedMove>& moves) const {
        std::ranges::stable_sort(moves, std::greater(),
                                 [this](const RatedMove& each) { return meritOf(each); });
    }

    /// `info` with the best lines that are known so far.
    SearchInfo ranked(SearchInfo info) const {
        std::vector<RatedMove> moves = moves_;
        sort(moves);
        info.lines.clear();
        for (const RatedMove& each : std::span(moves).first(static_cast<std::size_t>(wanted_)))
            info.lines.push_back(lineOf(each));
        return info;
    }

    ProgressSolver& solver_;
    const Request& request_;
    const Position& position_;
    DrawRules rules_;
    int pliesLeft_;
    /// Whether the rules can take a win away at all.
    bool canBeDrawn_;
    bool hasLengths_;
    int wanted_;
    std::optional<Clock::time_point> deadline_;
    Clock::time_point nextReport_ = Clock::now() + firstSolverReport;
    MaterialCounts materialCounts_;
    std::vector<RatedMove> moves_;
};

std::optional<SearchInfo> TablePlay::search(const Request& request) {
    std::optional<std::vector<TableMove>> moves = request.tables.moves(request.line.position());
    if (!moves)
        return std::nullopt;
    std::erase_if(*moves, [&](const TableMove& each) {
        return std::ranges::find(request.moves, each.move) == request.moves.end();
    });
    preferTraps(request.tables, request.line.position(), *moves);
    return Root(solver_, request, *moves).search();
}

} // namespace shashki
