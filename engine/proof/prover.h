#pragma once

#include "proof/result_bounds.h"
#include "rules/position.h"

#include <chrono>
#include <functional>
#include <memory>
#include <stop_token>

namespace shashki {

class Tables;

struct ProverOptions {
    int threads = 1;
    /// A quarter is for the search, and the rest for the proofs, as far as they need it. 0 is a few kilobytes
    /// for the search, and a megabyte for the proofs.
    int megabytes = 512;
    /// Null proves by the rules alone.
    std::shared_ptr<const Tables> tables;

    bool operator==(const ProverOptions&) const = default;
};

/// With no limit, the prover goes on until it is stopped or has the result.
struct ProofLimits {
    std::optional<std::chrono::milliseconds> time;
    std::optional<std::uint64_t> nodes;
    /// Asks only whether the side to move gets so much: a win, or at least a draw.
    std::optional<TableResult> question;
    /// What is proven already, and need not be again.
    ResultBounds known;
};

struct ProofInfo {
    ResultBounds bounds;
    /// The positions in the proofs of `bounds`, and in earlier ones that they may draw on.
    std::uint64_t proofSize = 0;
    /// The positions that were looked at.
    std::uint64_t nodes = 0;
    std::chrono::milliseconds elapsed{};
    /// A proof was given up, as it would not fit in the memory.
    bool lacksMemory = false;
};

/// The result and a best move, if the rules or `tables`, which may be null, decide with no search.
std::optional<ResultBounds> knownBounds(const Position& position, const Tables* tables);

/// Proves wins and draws in theory, as two safety games: in each, one side only wants not to lose. It
/// remembers its proofs, so a position inside one is answered at once. With one thread and no time limit, the
/// same calls give the same results. docs/proofs.md has the method.
class Prover {
public:
    /// Throws std::bad_alloc, as prove() may.
    explicit Prover(ProverOptions options = {});
    ~Prover();

    const ProverOptions& options() const;

    /// `onProgress` is called on the caller's thread, when the bounds have narrowed and the work goes on.
    ProofInfo prove(const Position& position, const ProofLimits& limits, const std::stop_token& stop = {},
                    const std::function<void(const ResultBounds&)>& onProgress = {});

    /// The move that a proof has for the side to move, to keep a win or a draw. Proofs end at the tables.
    std::optional<Move> answer(const Position& position, TableResult result) const;

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace shashki
