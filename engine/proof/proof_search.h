#pragma once

#include "eval/evaluator.h"
#include "proof/proof_table.h"
#include "tables/tables.h"

namespace shashki {

/// The result by the rules alone, or by the tables, which may be null.
std::optional<TableResult> knownResult(const Position& position, const Tables* tables);

/// One thread's depth-first proof-number search of a safety game. A position that returns counts as held,
/// and is stored so, though the attacker may turn out to have had better on the way: what the search settles
/// is a candidate for a Strategy, and no proof yet.
class ProofSearch {
public:
    struct Child {
        Move move;
        Key key;
        ProofNumbers numbers;
    };

    /// `tables` may be null. Threads that share `table` keep out of each other's way if `hasCompany`.
    ProofSearch(ProofTable& table, const Tables* tables, Variant variant, bool hasCompany);

    /// Goes on from what the table knows, until `root` is settled or about `nodes` are spent.
    ProofNumbers run(const Position& root, Side holder, std::uint64_t nodes);
    /// The legal moves, with what is known or guessed of each. They stand until the next call.
    const std::vector<Child>& children(const Position& position, Side holder);
    /// Positions visited in all runs.
    std::uint64_t nodes() const { return nodes_; }

private:
    struct Step {
        Key key{};
        /// The earliest ply since which only kings have moved.
        int reversibleFrom = 0;
        std::vector<Child> children;
    };

    ProofNumbers visit(const Position& position, int ply, Efforts limits);
    ProofNumbers deepen(const Position& position, int ply, Efforts limits);
    ProofNumbers descend(const Position& position, int ply, const Child& child, Efforts limits);
    [[gnu::noinline]] void listChildren(const Position& position, int ply);
    bool repeats(Key key, int ply) const;
    ProofNumbers guess(const Position& position, Key key);
    int piecesAboveTables(const Position& position) const;
    [[gnu::noinline]] ProofNumbers guessByCaptures(const Position& position, Key key);

    ProofTable& table_;
    const Tables* tables_;
    int tablePieces_;
    bool hasCompany_;
    Evaluator evaluator_;
    Side holder_ = Side::White;
    std::uint64_t nodes_ = 0;
    std::uint64_t lastNode_ = 0;
    std::vector<Step> path_;
};

} // namespace shashki
