#include "search/table_prover.h"

#include "search/time_plan.h"

namespace shashki {
namespace {

/// A node probes all its moves, and so costs as much as this many nodes of the tree search.
constexpr std::uint64_t nodesPerProofStep = 10;
/// For proofs that only refine a choice made by length, and for a search that has no limits to share.
constexpr std::uint64_t briefProofNodes = 2'000'000;
constexpr std::uint64_t mostProofNodes = 100'000'000;
constexpr std::size_t findingCount = std::size_t{1} << 19;

/// The moves of the side to move after which no piece can be taken; none if it has to capture.
int safeMoves(const Position& position) {
    if (mustCapture(position))
        return 0;
    const auto isSafe = [&](Move move) { return !mustCapture(position.after(move)); };
    return static_cast<int>(std::ranges::count_if(legalMoves(position), isSafe));
}

/// The winning moves that may yet achieve `goal`, those that cramp the loser most first.
template <typename Goal>
std::vector<TableMove> crampingWins(const Tables& tables, const Position& position, const Goal& goal) {
    std::vector<std::pair<int, Move>> ranked;
    for (const Move move : legalMoves(position)) {
        const Position next = position.after(move);
        const Proof plain = goal.after(position, move).judge(next, {TableResult::Loss});
        if (plain != Proof::Refuted)
            ranked.emplace_back(plain == Proof::Proven ? -1 : safeMoves(next), move);
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& each) { return each.first; });

    std::vector<TableMove> wins;
    for (const auto& [room, move] : ranked)
        if (tables.result(position.after(move)) == TableResult::Loss)
            wins.push_back({move, {TableResult::Win}});
    return wins;
}

/// All the loser's moves, or those of the winner that keep the win; the most promising first.
template <typename Goal>
std::optional<std::vector<TableMove>> movesToTry(const Tables& tables, const Position& position,
                                                 const TableValue& value, const Goal& goal) {
    if (value.plies) {
        auto moves = tables.moves(position);
        if (moves)
            std::erase_if(*moves, [&](const TableMove& each) { return each.value.result != value.result; });
        return moves;
    }
    if (value.result == TableResult::Win)
        return crampingWins(tables, position, goal);
    std::vector<TableMove> moves;
    for (const Move move : legalMoves(position))
        moves.push_back({move, value});
    return moves;
}

} // namespace

ProofBudget::ProofBudget(const SearchLimits& limits, const Position& root, std::stop_token stop)
    : stop_(std::move(stop)) {
    const TimePlan plan = planTime(limits, root);
    if (const std::optional<Microseconds> time = plan.target ? plan.target : plan.deadline)
        time_ = *time / 2;
    const bool brief = root.pieceCount() <= maxDistancePieces || (!time_ && !limits.nodes);
    nodeLimit_ =
        std::min(brief ? briefProofNodes : mostProofNodes, limits.nodes ? *limits.nodes / 2 : mostProofNodes);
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

    const Proof proof = proveByMoves(tables, position, value, goal, budget);
    if (proof != Proof::Unknown) {
        Finding& finding = findingFor(key);
        if (finding.key != key)
            finding = {key};
        (proof == Proof::Proven ? finding.proven : finding.refuted) = goal;
    }
    return proof;
}

template <typename Goal>
Proof GoalProver<Goal>::proveByMoves(const Tables& tables, const Position& position, const TableValue& value,
                                     const Goal& goal, ProofBudget& budget) {
    if (!budget.spend())
        return Proof::Unknown;
    const std::optional<std::vector<TableMove>> moves = movesToTry(tables, position, value, goal);
    if (!moves)
        return Proof::Unknown;

    // One move is enough for the side to move. Look for one that needs no search before searching any.
    const bool winnerMoves = value.result == TableResult::Win;
    const Proof wanted = winnerMoves ? Proof::Proven : Proof::Refuted;
    for (const auto& [move, worth] : *moves)
        if (goal.after(position, move).judge(position.after(move), worth.oneMoveLater()) == wanted)
            return wanted;
    for (const auto& [move, worth] : *moves) {
        const Proof proof =
            prove(tables, position.after(move), worth.oneMoveLater(), goal.after(position, move), budget);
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
