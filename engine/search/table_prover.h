#pragma once

#include "rules/zobrist.h"
#include "search/search_types.h"
#include "search/table_goals.h"
#include "tables/tables.h"

#include <stop_token>

namespace shashki {

/// What the proofs for one move may spend: half of the search's limits at most.
class ProofBudget {
public:
    ProofBudget(const SearchLimits& limits, const Position& root, std::stop_token stop);

    /// Counts a position. False once the budget is used up.
    bool spend();
    std::uint64_t nodes() const { return nodes_; }

    /// From now on spend() allows this share of the whole, counting what is spent already.
    void allow(double share);

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point began_ = Clock::now();
    std::optional<Microseconds> time_;
    std::uint64_t nodeLimit_ = 0;
    std::stop_token stop_;
    double share_ = 1;
    std::uint64_t nodes_ = 0;
    bool usedUp_ = false;
};

/// Finds out whether the winner of a table position can force a goal: a search in which the winner
/// tries only moves that keep the win, and the loser tries all. It remembers its proofs from move to
/// move. `Goal` is one of table_goals.h.
template <typename Goal>
class GoalProver {
public:
    /// `value` is the tables' for `position`, and not a draw.
    Proof prove(const Tables& tables, const Position& position, const TableValue& value, const Goal& goal,
                ProofBudget& budget);

    void clear() { findings_.clear(); }

private:
    /// The hardest goal that was proven for a position, and the easiest that was refuted.
    struct Finding {
        Key key{};
        std::optional<Goal> proven;
        std::optional<Goal> refuted;
    };

    Finding& findingFor(Key key);
    Proof proveByMoves(const Tables& tables, const Position& position, const TableValue& value,
                       const Goal& goal, ProofBudget& budget);

    std::vector<Finding> findings_;
};

extern template class GoalProver<ResetWithin>;
extern template class GoalProver<BeatTheCounts>;

} // namespace shashki
