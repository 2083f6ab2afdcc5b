#include "table_prover.h"

#include "time_plan.h"

namespace shashki {
namespace {

/// A node probes all its moves, and so costs as much as this many nodes of the tree search.
constexpr std::uint64_t nodesPerProofStep = 10;
constexpr std::uint64_t mostProofNodes = 2'000'000;
constexpr std::size_t findingCount = std::size_t{1} << 17;

} // namespace

ProofBudget::ProofBudget(const SearchLimits& limits, const Position& root, std::stop_token stop)
    : nodeLimit_(limits.nodes ? std::min(mostProofNodes, *limits.nodes / 2) : mostProofNodes),
      stop_(std::move(stop)) {
    const TimePlan plan = planTime(limits, root);
    if (const std::optional<Microseconds> time = plan.target ? plan.target : plan.deadline)
        time_ = *time / 2;
}

bool ProofBudget::spend() {
    usedUp_ = usedUp_ || nodes_ >= share_ * nodeLimit_ || stop_.stop_requested() ||
              (time_ && Clock::now() - began_ >= share_ * *time_);
    nodes_ += usedUp_ ? 0 : nodesPerProofStep;
    return !usedUp_;
}

void ProofBudget::allow(double share) {
    share_ = share;
    usedUp_ = false;
}

template <typename Goal>
Proof GoalProver<Goal>::prove(const Tables& tables, const Position& position, const TableValue& value,
                              const Goal& goal, ProofBudget& budget) {
    if (const Proof plain = goal.judge(position, value); plain != Proof::Unknown)
        return plain;
    const Key key = keyOf(position);
    if (const Finding& known = findingFor(key); known.key == key) {
        if (known.proven && goal.isNoHarderThan(*known.proven))
            return Proof::Proven;
        if (known.refuted && known.refuted->isNoHarderThan(goal))
            return Proof::Refuted;
    }

    const Proof proof = proveByMoves(tables, position, value.result == TableResult::Win, goal, budget);
    if (proof != Proof::Unknown) {
        Finding& finding = findingFor(key);
        if (finding.key != key)
            finding = {key};
        (proof == Proof::Proven ? finding.proven : finding.refuted) = goal;
    }
    return proof;
}

template <typename Goal>
Proof GoalProver<Goal>::proveByMoves(const Tables& tables, const Position& position, bool winnerMoves,
                                     const Goal& goal, ProofBudget& budget) {
    auto moves = budget.spend() ? tables.moves(position) : std::nullopt;
    if (!moves)
        return Proof::Unknown;
    std::erase_if(
        *moves, [&](const TableMove& each) { return winnerMoves && each.value.result != TableResult::Win; });

    // One move is enough for the side to move. Look for one that needs no search before searching any.
    const Proof wanted = winnerMoves ? Proof::Proven : Proof::Refuted;
    for (const auto& [move, value] : *moves)
        if (goal.after(position, move).judge(position.after(move), value.oneMoveLater()) == wanted)
            return wanted;
    for (const auto& [move, value] : *moves) {
        const Proof proof =
            prove(tables, position.after(move), value.oneMoveLater(), goal.after(position, move), budget);
        if (proof == wanted || proof == Proof::Unknown)
            return proof;
    }
    return winnerMoves ? Proof::Refuted : Proof::Proven;
}

template <typename Goal>
typename GoalProver<Goal>::Finding& GoalProver<Goal>::findingFor(Key key) {
    findings_.resize(findingCount);
    return findings_[static_cast<std::uint64_t>(key) % findingCount];
}

template class GoalProver<ResetWithin>;
template class GoalProver<BeatTheCounts>;

} // namespace shashki
