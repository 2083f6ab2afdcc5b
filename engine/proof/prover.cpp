#include "proof/prover.h"

#include "proof/strategy.h"
#include "rules/move_generator.h"

#include <thread>
#include <utility>

namespace shashki {
namespace {

/// What a position takes while it joins a strategy, with the allocator's share.
constexpr std::size_t bytesPerProofPosition = 136;

/// A thread returns to the root this often, to look at the limits and at what the others have found.
constexpr std::uint64_t nodesPerTurn = 4096;

/// One call of Prover::prove(). Threads ask it whether to go on.
struct ProofRun {
    using Clock = std::chrono::steady_clock;

    const Position& root;
    const ProofLimits& limits;
    const std::stop_token& stop;
    Clock::time_point began = Clock::now();
    std::atomic<std::uint64_t> nodes = 1;
    ProofInfo info{limits.known};
    /// By holder: the safety games whose proofs do not fit.
    BySide<bool> isGivenUp{};

    std::chrono::milliseconds elapsed() const {
        return std::chrono::floor<std::chrono::milliseconds>(Clock::now() - began);
    }
    bool isInterrupted() const { return stop.stop_requested() || (limits.time && elapsed() >= *limits.time); }
    bool isOver() const { return isInterrupted() || (limits.nodes && nodes >= *limits.nodes); }

    /// The holders of the safety games that would still tell something.
    std::vector<Side> openGames() const {
        std::vector<Side> holders;
        for (const TableResult asked : {TableResult::Draw, TableResult::Win}) {
            const Side holder = asked == TableResult::Draw ? root.toMove() : opponent(root.toMove());
            if (limits.question.value_or(asked) == asked && info.bounds.atLeast < asked &&
                asked <= info.bounds.atMost && !isGivenUp[holder])
                holders.push_back(holder);
        }
        return holders;
    }
};

} // namespace

std::optional<ResultBounds> knownBounds(const Position& position, const Tables* tables) {
    const std::optional<TableResult> result = knownResult(position, tables);
    if (!result || !hasMove(position) || *result == TableResult::Loss)
        return result ? std::optional(ResultBounds{*result, *result}) : std::nullopt;
    const std::optional<std::vector<TableMove>> moves = tables->moves(position);
    return moves ? std::optional(ResultBounds{*result, *result, moves->front().move}) : std::nullopt;
}

class Prover::Parts {
public:
    explicit Parts(ProverOptions given)
        : options(std::move(given)), bytes_(static_cast<std::size_t>(options.megabytes) << 20),
          table_(std::max<std::size_t>(bytes_ / 4, 16 << 10)) {}

    Strategy& strategy(Side side, TableResult result) {
        return (result == TableResult::Win ? wins_ : draws_)[side];
    }

    void prove(ProofRun& run, const std::function<void(const ResultBounds&)>& onProgress) {
        prepare(run.root.variant());
        for (const Side side : bothSides)
            for (const TableResult result : {TableResult::Draw, TableResult::Win})
                if (strategy(side, result).contains(run.root))
                    record(run, side, result);
        ResultBounds told = run.limits.known;
        for (auto holders = run.openGames(); !holders.empty() && !run.isOver(); holders = run.openGames()) {
            if (onProgress && std::exchange(told, run.info.bounds) != run.info.bounds)
                onProgress(run.info.bounds);
            if (const std::optional<Settled> settled = searchOnAllThreads(run, holders))
                confirm(run, *settled);
        }
    }

    ProverOptions options;

private:
    struct Settled {
        Side holder;
        Side winner;
    };

    void prepare(Variant variant) {
        searches_.clear();
        for (int thread = 0; thread < std::max(1, options.threads); ++thread)
            searches_.emplace_back(table_, options.tables.get(), variant, options.threads > 1);
    }

    /// The games take turns, so that neither keeps the other's result waiting.
    std::optional<Settled> searchOnAllThreads(ProofRun& run, const std::vector<Side>& holders) {
        std::optional<Settled> settled;
        std::atomic<bool> isSettled = false;
        const auto work = [&](std::size_t thread) {
            ProofSearch& search = searches_[thread];
            for (std::size_t turn = thread; !isSettled && !run.isOver(); ++turn) {
                const Side holder = holders[turn % holders.size()];
                const std::uint64_t before = search.nodes();
                const ProofNumbers numbers = search.run(run.root, holder, nodesPerTurn);
                run.nodes += search.nodes() - before;
                if (numbers.isSettled() && !isSettled.exchange(true))
                    settled = {holder, numbers.isSettledFor(holder) ? holder : opponent(holder)};
            }
        };
        {
            std::vector<std::jthread> others;
            for (std::size_t thread = 1; thread < searches_.size(); ++thread)
                others.emplace_back(work, thread);
            work(0);
        }
        return settled;
    }

    void confirm(ProofRun& run, Settled settled) {
        const TableResult result = settled.winner == settled.holder ? TableResult::Draw : TableResult::Win;
        Strategy& wanted = strategy(settled.winner, result);
        const std::size_t room = std::max<std::size_t>(bytes_ / 4 * 3, 1 << 20) / bytesPerProofPosition;
        const std::size_t held = heldPositions();
        ProofSearch& search = searches_.front();
        const std::uint64_t before = search.nodes();
        const Strategy::Growth growth =
            wanted.grow(run.root, {search, table_, options.tables.get(), room - (held - wanted.size()),
                                   [&] { return run.isInterrupted(); }});
        run.nodes += search.nodes() - before;
        if (growth == Strategy::Growth::Proven) {
            record(run, settled.winner, result);
        } else if (growth == Strategy::Growth::TooLarge && held == 0) {
            run.isGivenUp[settled.holder] = true;
            run.info.lacksMemory = true;
        } else if (growth == Strategy::Growth::TooLarge) {
            for (const Side side : bothSides) {
                wins_[side].clear();
                draws_[side].clear();
            }
        }
    }

    std::size_t heldPositions() const {
        std::size_t held = 0;
        for (const Side side : bothSides)
            held += wins_[side].size() + draws_[side].size();
        return held;
    }

    void record(ProofRun& run, Side side, TableResult result) {
        const Strategy& proof = strategy(side, result);
        run.info.proofSize += proof.size();
        run.info.bounds = run.info.bounds.narrowedBy(
            side == run.root.toMove() ? ResultBounds{.atLeast = result, .move = proof.moveIn(run.root)}
                                      : ResultBounds{.atMost = reversed(result)});
    }

    std::size_t bytes_;
    ProofTable table_;
    std::vector<ProofSearch> searches_;
    BySide<Strategy> wins_{{{{Side::White, TableResult::Win}, {Side::Black, TableResult::Win}}}};
    BySide<Strategy> draws_{{{{Side::White, TableResult::Draw}, {Side::Black, TableResult::Draw}}}};
};

Prover::Prover(ProverOptions options) : parts_(std::make_unique<Parts>(std::move(options))) {}

Prover::~Prover() = default;

const ProverOptions& Prover::options() const {
    return parts_->options;
}

ProofInfo Prover::prove(const Position& position, const ProofLimits& limits, const std::stop_token& stop,
                        const std::function<void(const ResultBounds&)>& onProgress) {
    ProofRun run{position, limits, stop};
    if (const std::optional<ResultBounds> known = knownBounds(position, options().tables.get()))
        run.info.bounds = *known;
    else
        parts_->prove(run, onProgress);
    run.info.nodes = run.nodes;
    run.info.elapsed = run.elapsed();
    return run.info;
}

std::optional<Move> Prover::answer(const Position& position, TableResult result) const {
    return parts_->strategy(position.toMove(), result).moveIn(position);
}

} // namespace shashki
