#pragma once

#include "book/book_grower.h"
#include "game/game_tree.h"
#include "kept/kept_search.h"
#include "proof/prover.h"

#include <map>

namespace shashki {

/// The engine's answer for one position.
struct Verdict {
    Position position;
    Move move{};
    Score score;
    int depth = 0;
    bool isProvenDraw = false;

    bool operator==(const Verdict&) const = default;
};

struct DeepPlan {
    GameTree tree;
    /// The positions whose verdicts are wanted. Each has a move.
    std::vector<NodeId> roots;
    DrawRules rules = DrawRules::Standard;
    std::shared_ptr<const Tables> tables;
    /// For each position of the first pass.
    std::uint64_t nodes = bookSearch().nodes.value_or(0);
};

/// Grows the lines that matter after some positions, as a book is grown, with every search in the analysis
/// store. A search that is kept there is not made again, so work that was stopped goes on where it was.
class DeepSearch {
public:
    /// For DeepPlan::roots[root]. The first of a root is what was known before.
    using VerdictReport = std::function<void(std::size_t root, const Verdict&)>;

    DeepSearch(std::shared_ptr<AnalysisStore> store, DeepPlan plan, Workers workers);

    /// In passes, each with twice the positions and twice the nodes for each, until it is stopped or all
    /// verdicts are certain. The prover has a share of each pass for the roots that are endings.
    void analyse(const VerdictReport& onVerdict);
    /// One pass from the first root, as deepenedFrom() gives it.
    Book deepenBook(const BookSet& books, std::size_t positions, const GrowthReport& onRound);

    struct Outcome {
        Verdict verdict;
        /// By more than searches differ by chance: the score, a move that is now clearly worse, or a proof.
        bool isChanged = false;
    };
    /// The verdict on a root as it now stands, beside an earlier one.
    Outcome outcomeOf(std::size_t root, const Verdict& before);

private:
    Line lineOf(std::size_t root) const { return plan_.tree.lineTo(plan_.roots[root]); }
    /// Whether all are certain.
    bool searchRoots(std::uint64_t nodes, const VerdictReport& onVerdict);
    void proveRoots(Milliseconds time);
    Verdict verdictOf(const Position& position, const SearchInfo& info);
    GrowthPlan growthPlan(std::size_t positions, std::uint64_t nodes, bool followsRoutes);
    Line routeTo(const Position& position);
    void noteRoutesFrom(NodeId node);
    SearchInfo search(Engine& engine, const Line& line, SearchLimits limits, const std::stop_token& stop);

    std::shared_ptr<AnalysisStore> store_;
    DeepPlan plan_;
    Workers workers_;
    /// For the roots, with all the threads.
    Engine engine_;
    /// It takes its memory when there is an ending to prove.
    std::optional<Prover> prover_;

    /// Guards the rest.
    std::mutex mutex_;
    /// A book has bare positions, but a kept score has the counts of the way to it.
    GameTree routes_;
    std::unordered_map<Key, NodeId> routeEnds_;
    std::map<const Engine*, KeptSearch> searches_;
};

} // namespace shashki
