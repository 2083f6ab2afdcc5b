#include "search/table_play.h"

#include "search/table_lines.h"
#include "search/table_probe.h"

namespace shashki {
namespace {

/// The count of 7.2.5. A reset that is further off is not looked for.
constexpr int furthestReset = 30;
/// In play the tree search only chooses among moves of one result, and must not hold the game up.
constexpr int playingTableDepth = 12;

void moveToFront(std::vector<TableMove>& moves, const TableMove& chosen) {
    const auto found = std::ranges::find(moves, chosen.move, &TableMove::move);
    std::rotate(moves.begin(), found, found + 1);
}

} // namespace

/// The work on one covered position.
class TablePlay::Root {
public:
    /// `moves` is best first.
    Root(TablePlay& play, const Request& request, std::vector<TableMove> moves)
        : play_(play), request_(request), position_(request.line.position()), moves_(std::move(moves)),
          result_(moves_.front().value.result), budget_(request.limits, position_, request.stop) {
        preferTraps(request.tables, position_, moves_);
    }

    SearchInfo search() {
        const bool hasLengths = moves_.front().value.plies.has_value();
        if (result_ != TableResult::Draw && !hasLengths)
            return searchForProgress();
        // A line that has gone on past a count is analysed as if there were none.
        const bool hasChoice = pliesLeft() > 0 && candidates().size() > 1;
        if (hasChoice && result_ == TableResult::Win)
            beatTheCounts();
        else if (hasChoice && result_ == TableResult::Loss)
            hideBehindACount();
        request_.control.addNodes(budget_.nodes());
        return withTableLines({.depth = std::max(1, moves_.front().value.plies.value_or(1))});
    }

private:
    /// The moves that keep the root's result.
    std::span<TableMove> candidates() {
        return {moves_.begin(), std::ranges::find_if(moves_, [&](const TableMove& each) {
                    return each.value.result != result_;
                })};
    }

    bool repeatsThirdTime(Move move) const {
        Line line = request_.line;
        line.push(move);
        return line.occurrences() >= 3;
    }

    /// Whether the winner, whichever side that is, achieves `goal` after this move.
    template <typename Goal>
    Proof prove(GoalProver<Goal>& prover, const TableMove& move, const Goal& goal) {
        if (repeatsThirdTime(move.move))
            return Proof::Refuted;
        return prover.prove(request_.tables, position_.after(move.move), move.value.oneMoveLater(),
                            goal.after(position_, move.move), budget_);
    }

    Proof race(const TableMove& move) {
        return prove(play_.races_, move, BeatTheCounts{request_.line.counters(), request_.limits.drawRules});
    }

    int pliesLeft() const {
        return pliesUntilDrawn(position_, request_.line.counters(), request_.limits.drawRules)
            .value_or(furthestReset);
    }

    /// Prefers the quickest win that is sure to end before a count does. Failing that, the quickest
    /// that is sure to reset the count in time and is not known to fail later.
    void beatTheCounts() {
        budget_.allow(0.5);
        std::vector<TableMove> open;
        for (const TableMove& move : candidates()) {
            const Proof proof = race(move);
            // An unproven quicker win is not given up for a slower one: that could go on for ever.
            if (proof == Proof::Proven && open.empty())
                return moveToFront(moves_, move);
            if (proof != Proof::Refuted)
                open.push_back(move);
        }
        budget_.allow(1);
        if (open.empty())
            open.assign(candidates().begin(), candidates().end());
        const ResetWithin inTime{std::min(pliesLeft(), furthestReset)};
        const auto resets = std::ranges::find_if(open, [&](const TableMove& move) {
            return prove(play_.resets_, move, inTime) != Proof::Refuted;
        });
        moveToFront(moves_, resets != open.end() ? *resets : open.front());
    }

    /// Prefers to the longest loss one that a count or a repetition would turn into a draw.
    void hideBehindACount() {
        const auto saved =
            std::ranges::find_if(moves_, [&](const TableMove& move) { return race(move) == Proof::Refuted; });
        if (saved != moves_.end())
            moveToFront(moves_, *saved);
    }

    /// Measures how soon the winner can force a reset after each move, until the best is known.
    void measureResets() {
        const std::span<TableMove> moves = candidates();
        // The moves that have to be measured: the winner wants the first, the loser the last.
        const std::size_t enough = result_ == TableResult::Win ? 1 : moves.size();
        std::size_t measured = 0;
        for (int plies = 1; plies <= furthestReset && measured < enough; ++plies) {
            for (std::size_t at = 0; at < moves.size(); ++at) {
                if (resetPlies_[at] <= furthestReset)
                    continue;
                const Proof proof = prove(play_.resets_, moves[at], ResetWithin{plies});
                if (proof == Proof::Unknown)
                    return;
                if (proof == Proof::Proven) {
                    resetPlies_[at] = plies;
                    ++measured;
                }
            }
            noResetWithin_ = measured < enough ? plies : noResetWithin_;
        }
    }

    /// Without lengths, a win that the tree search sees to the end comes first, then the quickest
    /// reset, and the search's opinion decides the rest. The loser wants the opposite.
    SearchInfo searchForProgress() {
        resetPlies_.assign(candidates().size(), furthestReset + 1);
        if (candidates().size() > 1 || !request_.limits.playing)
            measureResets();
        request_.control.addNodes(budget_.nodes());
        std::vector<Move> moves;
        std::ranges::transform(candidates(), std::back_inserter(moves), &TableMove::move);
        SearchLimits limits = request_.limits;
        limits.lines = static_cast<int>(moves.size());
        if (limits.playing)
            limits.depth = std::min(playingTableDepth, limits.depth.value_or(playingTableDepth));

        const ProgressCallback report = [&](const SearchInfo& info) {
            request_.onProgress(byProgress(info));
        };
        return byProgress(
            request_.searchTree(moves, limits, request_.onProgress ? report : ProgressCallback()));
    }

    SearchInfo byProgress(SearchInfo info) {
        const Score known = scoreOf({result_});
        const auto isExact = [&](Score score) {
            return result_ == TableResult::Win ? score.isWin() : score.isLoss();
        };
        // A search that was stopped at once has not scored every move.
        for (const TableMove& each : candidates())
            if (std::ranges::none_of(info.lines,
                                     [&](const ScoredLine& line) { return line.moves.front() == each.move; }))
                info.lines.push_back({Score::draw(), {each.move}});

        std::ranges::stable_sort(info.lines, std::greater(), [&](const ScoredLine& line) {
            const int reset =
                resetPlies_[std::ranges::find(moves_, line.moves.front(), &TableMove::move) - moves_.begin()];
            return std::tuple(isExact(line.score) ? line.score : known,
                              result_ == TableResult::Win ? -reset : reset, line.score);
        });
        for (ScoredLine& line : info.lines) {
            if (!isExact(line.score)) {
                line.score = known;
                line.theoretical =
                    request_.limits.drawRules != DrawRules::RepetitionOnly && noResetWithin_ >= pliesLeft();
            }
        }
        return withTableLines(std::move(info));
    }

    /// Cuts the lines to the number wanted, or fills them up with the moves that come next.
    SearchInfo withTableLines(SearchInfo info) const {
        const auto wanted =
            static_cast<std::size_t>(std::clamp(request_.limits.lines, 1, static_cast<int>(moves_.size())));
        for (std::size_t at = info.lines.size(); at < wanted; ++at)
            info.lines.push_back({scoreOf(moves_[at].value), {moves_[at].move}});
        info.lines.resize(wanted);
        return info;
    }

    TablePlay& play_;
    const Request& request_;
    const Position& position_;
    std::vector<TableMove> moves_;
    TableResult result_;
    ProofBudget budget_;
    /// By candidate; beyond furthestReset where it is not known.
    std::vector<int> resetPlies_;
    /// With best play by both there is no reset within so many plies.
    int noResetWithin_ = 0;
};

std::optional<SearchInfo> TablePlay::search(const Request& request) {
    std::optional<std::vector<TableMove>> moves = request.tables.moves(request.line.position());
    if (!moves)
        return std::nullopt;
    std::erase_if(*moves, [&](const TableMove& each) {
        return std::ranges::find(request.moves, each.move) == request.moves.end();
    });
    return Root(*this, request, *std::move(moves)).search();
}

void TablePlay::newGame() {
    resets_.clear();
    races_.clear();
}

} // namespace shashki
