#include "match/match.h"

#include <QThread>

#include <map>
#include <mutex>

namespace shashki {
namespace {

class RunningMatch {
public:
    RunningMatch(const MatchPlan& plan, const PairCallback& onPair)
        : plan_(plan), onPair_(onPair), seeds_(plan.seed) {}

    MatchTally play(const std::stop_token& stop) {
        const std::stop_callback passOn(stop, [this] { ending_.request_stop(); });
        // QProcess works only on threads that Qt has started.
        std::vector<std::unique_ptr<QThread>> boards;
        for (int left = std::min(plan_.concurrency, plan_.pairs); left > 0; --left)
            boards.emplace_back(QThread::create([this] { runBoard(); }))->start();
        for (const auto& board : boards)
            board->wait();
        if (failure_)
            std::rethrow_exception(failure_);
        return tally_;
    }

private:
    struct Assignment {
        int index;
        Position ballot;
        std::uint64_t seed;
    };

    void runBoard() {
        try {
            playPairs();
        } catch (...) {
            const std::scoped_lock lock(counting_);
            failure_ = std::current_exception();
            ending_.request_stop();
        }
    }

    void playPairs() {
        const std::array players{plan_.entrants[0].makePlayer(), plan_.entrants[1].makePlayer()};
        while (const std::optional<Assignment> assignment = nextAssignment()) {
            GamePair pair;
            for (const int game : {0, 1}) {
                BySide<Seat> seats;
                for (const Side side : bothSides)
                    seats[side] = {&plan_.entrants[entrantOf(game, side)],
                                   players[entrantOf(game, side)].get()};
                pair[game] = playMatchGame(assignment->ballot, seats, plan_.rules, assignment->seed + game,
                                           ending_.get_token());
                if (const auto& fault = pair[game].fault; fault && fault->kind == EngineFault::Kind::Refusal)
                    return endFor(
                        *seats[pair[game].result() == GameResult::WhiteWins ? Side::Black : Side::White]
                             .entrant,
                        *fault);
            }
            count(assignment->index, std::move(pair));
        }
    }

    void endFor(const Entrant& entrant, const EngineFault& refusal) {
        const std::scoped_lock lock(counting_);
        if (ending_.request_stop())
            tally_.refusal = entrant.name + " cannot play: " + refusal.detail;
    }

    std::optional<Assignment> nextAssignment() {
        const std::scoped_lock lock(dealing_);
        if (dealt_ == plan_.pairs || ending_.stop_requested())
            return std::nullopt;
        return Assignment{dealt_++, plan_.nextBallot(), seeds_.next()};
    }

    void count(int index, GamePair pair) {
        const std::scoped_lock lock(counting_);
        finished_.emplace(index, std::move(pair));
        while (!ending_.stop_requested() && finished_.contains(tally_.pairs.pairs())) {
            const auto next = finished_.extract(tally_.pairs.pairs());
            tally_.add(next.mapped());
            const bool goesOn = !onPair_ || onPair_(next.mapped(), tally_);
            if (!goesOn || (plan_.sprt && plan_.sprt->verdict(tally_.pairs) != Sprt::Verdict::Undecided))
                ending_.request_stop();
        }
    }

    const MatchPlan& plan_;
    const PairCallback& onPair_;
    std::stop_source ending_;

    std::mutex dealing_;
    int dealt_ = 0;
    Random seeds_;

    std::mutex counting_;
    /// Pairs that wait for an earlier one.
    std::map<int, GamePair> finished_;
    MatchTally tally_;
    std::exception_ptr failure_;
};

} // namespace

MatchTally playMatch(const MatchPlan& plan, const std::stop_token& stop, const PairCallback& onPair) {
    return RunningMatch(plan, onPair).play(stop);
}

} // namespace shashki
