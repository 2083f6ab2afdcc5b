#include "kept/deep_search.h"

#include "rules/move_generator.h"
#include "tables/tables.h"

#include <QElapsedTimer>

namespace shashki {
namespace {

/// The first pass grows so many positions, and so many more for each root.
constexpr std::size_t firstPassPositions = 40;
constexpr std::size_t positionsPerRoot = 4;
/// The grower holds its positions in memory. Later passes only search them for longer.
constexpr std::size_t mostPassPositions = 200'000;
/// The last would take years, unless the searches end by themselves.
constexpr int mostPasses = 20;
/// More would only look for the way to a result that the tables give.
constexpr std::uint64_t nodesInsideTables = 20'000;
/// The prover has little hope with more pieces than so many above the tables.
constexpr int provingReach = 8;
/// A score that moves by less has told nothing new.
constexpr Score changeWorthTelling(15);

/// All wins count alike.
Score withoutLength(Score score) {
    return std::clamp(score, -Score::maxEstimate() * 2, Score::maxEstimate() * 2);
}

} // namespace

DeepSearch::DeepSearch(std::shared_ptr<AnalysisStore> store, DeepPlan plan, Workers workers)
    : store_(std::move(store)), plan_(std::move(plan)), workers_(std::move(workers)),
      engine_({.threads = workers_.threads, .hashMegabytes = 128, .tables = plan_.tables}),
      routes_(plan_.tree) {
    for (const NodeId root : plan_.roots)
        routeEnds_.try_emplace(keyOf(routes_.position(root)), root);
}

void DeepSearch::analyse(const VerdictReport& onVerdict) {
    for (std::size_t root = 0; root < plan_.roots.size() && !workers_.stop.stop_requested(); ++root)
        if (const std::optional<SearchInfo> kept = store_->recall(lineOf(root), plan_.rules, 1))
            onVerdict(root, verdictOf(plan_.tree.position(plan_.roots[root]), *kept));
    bool isCertain = searchRoots(plan_.nodes, onVerdict);
    for (int pass = 0; pass < mostPasses && !isCertain && !workers_.stop.stop_requested(); ++pass) {
        const std::size_t positions =
            std::min(mostPassPositions, (firstPassPositions + positionsPerRoot * plan_.roots.size()) << pass);
        const std::uint64_t nodes = plan_.nodes << pass;
        GrowthPlan growth = growthPlan(positions, nodes, true);
        for (const NodeId root : plan_.roots)
            growth.roots.push_back(
                {plan_.tree.position(root), 1, plan_.roots.size() == 1 ? deepenedLinePlies : 0});
        QElapsedTimer growing;
        growing.start();
        Book lines;
        growBook(lines, growth, workers_);
        proveRoots(Milliseconds(growing.elapsed()));
        // The roots get as much again, since only their own search looks at every move.
        isCertain = searchRoots(std::max(nodes, nodes * positions / plan_.roots.size()), onVerdict);
    }
}

Book DeepSearch::deepenBook(const BookSet& books, std::size_t positions, const GrowthReport& onRound) {
    return deepenedFrom(plan_.tree.position(plan_.roots.front()), books,
                        growthPlan(positions, plan_.nodes, false), workers_, onRound);
}

DeepSearch::Outcome DeepSearch::outcomeOf(std::size_t root, const Verdict& before) {
    const Line line = lineOf(root);
    SearchLimits limits = bookSearch();
    limits.nodes = plan_.nodes;
    const SearchInfo now = search(engine_, line, limits, workers_.stop);
    const auto isSound = [&](const ScoredLine& each) {
        return isSoundLoss(withoutLength(now.score()) - withoutLength(each.score), line.start().variant());
    };
    const bool holds = std::ranges::any_of(now.lines, [&](const ScoredLine& each) {
        return each.moves.front() == before.move && isSound(each);
    });
    const bool isLeftOutAsEqual = isSound(now.lines.back());
    const Verdict verdict = verdictOf(line.position(), now);
    if (verdict.isProvenDraw)
        return {verdict, !before.isProvenDraw};
    const Score shift = abs(withoutLength(now.score()) - withoutLength(before.score));
    return {verdict, shift >= changeWorthTelling || (!holds && !isLeftOutAsEqual)};
}

/// From the ends of the lines backwards, so that each search can use those after it.
bool DeepSearch::searchRoots(std::uint64_t nodes, const VerdictReport& onVerdict) {
    std::multimap<int, std::size_t, std::greater<>> order;
    for (const NodeId root : plan_.roots)
        order.emplace(plan_.tree.ply(root), order.size());
    SearchLimits limits = bookSearch();
    limits.nodes = nodes;
    bool isCertain = true;
    for (const auto& [ply, root] : order) {
        const Line line = lineOf(root);
        const SearchInfo found = search(engine_, line, limits, workers_.stop);
        if (workers_.stop.stop_requested())
            return false;
        const Verdict verdict = verdictOf(line.position(), found);
        onVerdict(root, verdict);
        isCertain &=
            verdict.score.isDecisive() || verdict.isProvenDraw || store_->isInsideTables(line.position());
    }
    return isCertain;
}

/// The fewest pieces first, as the prover builds on its proofs.
void DeepSearch::proveRoots(Milliseconds time) {
    const int mostPieces =
        plan_.tables ? plan_.tables->pieces(plan_.tree.start().variant()) + provingReach : 0;
    std::multimap<int, Position> endings;
    for (const NodeId root : plan_.roots)
        if (const Position& position = plan_.tree.position(root);
            position.pieceCount() <= mostPieces && !workers_.stop.stop_requested() &&
            !store_->isInsideTables(position) && !store_->proofOf(position).isExact())
            endings.emplace(position.pieceCount(), position);
    for (const auto& [pieces, position] : endings) {
        if (workers_.stop.stop_requested())
            return;
        if (!prover_)
            prover_.emplace(ProverOptions{.threads = workers_.threads, .tables = plan_.tables});
        const ProofLimits limits{.time = time / std::ssize(endings), .known = store_->proofOf(position)};
        store_->keepProof(position, prover_->prove(position, limits, workers_.stop).bounds);
    }
}

Verdict DeepSearch::verdictOf(const Position& position, const SearchInfo& info) {
    const Move best = info.lines.front().moves.front();
    if (const ResultBounds proof = store_->proofOf(position); isProvenDraw(proof))
        return {position, proof.move.value_or(best), Score::draw(), info.depth, true};
    return {position, best, info.score(), info.depth};
}

GrowthPlan DeepSearch::growthPlan(std::size_t positions, std::uint64_t nodes, bool followsRoutes) {
    GrowthPlan growth{.positions = positions,
                      .limits = bookSearch(),
                      .engine = {.hashMegabytes = 32, .tables = plan_.tables},
                      .horizon = Horizon::GameEnd};
    growth.limits.nodes = nodes;
    growth.search = [this, followsRoutes](Engine& engine, const Position& position,
                                          const SearchLimits& limits, const std::stop_token& stop) {
        return search(engine, followsRoutes ? routeTo(position) : Line(position), limits, stop);
    };
    return growth;
}

Line DeepSearch::routeTo(const Position& position) {
    const std::scoped_lock lock(mutex_);
    const auto end = routeEnds_.find(keyOf(position));
    if (end == routeEnds_.end() || routes_.position(end->second) != position)
        return Line(position);
    const NodeId node = end->second;
    noteRoutesFrom(node);
    return routes_.lineTo(node);
}

/// The grower passes over captures that leave no choice.
void DeepSearch::noteRoutesFrom(NodeId node) {
    for (const Move move : legalMoves(routes_.position(node))) {
        const NodeId next = routes_.play(node, move);
        routeEnds_.try_emplace(keyOf(routes_.position(next)), next);
        if (mustCapture(routes_.position(next)) && countMoves(routes_.position(next)) == 1)
            noteRoutesFrom(next);
    }
}

SearchInfo DeepSearch::search(Engine& engine, const Line& line, SearchLimits limits,
                              const std::stop_token& stop) {
    limits.drawRules = plan_.rules;
    if (store_->isInsideTables(line.position()))
        limits.nodes = nodesInsideTables;
    const std::optional<CountedPosition> at = CountedPosition::endOf(line, plan_.rules);
    if (const std::optional<KeptPosition> kept =
            at && limits.onlyMoves.empty() ? store_->find(*at) : std::nullopt;
        kept && kept->isCurrent() && kept->nodes >= limits.nodes &&
        std::ssize(kept->lines) >= std::min(limits.lines, countMoves(line.position())))
        if (std::optional<SearchInfo> info = kept->asSearched(limits.lines))
            return *std::move(info);

    std::unique_lock lock(mutex_);
    KeptSearch& keptSearch = searches_.try_emplace(&engine, store_).first->second;
    lock.unlock();
    return keptSearch.search(engine, line, limits, stop).info;
}

} // namespace shashki
