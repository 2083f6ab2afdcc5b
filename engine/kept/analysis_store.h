#pragma once

#include "kept/kept_position.h"
#include "proof/result_bounds.h"
#include "storage/state_problem.h"

#include <memory>
#include <mutex>

namespace shashki {

class Database;
class KeptRows;
class Tables;

/// The SQLite file of the scores and proofs that have been found, by position. Every call blocks, and any
/// thread but the GUI's may make one: the file is open only during it. A damaged or newer file is set aside.
/// After any other failure a read gives nothing, and a write has changed nothing.
class AnalysisStore {
public:
    using NetworkChecksum = std::uint64_t (*)(Variant);

    /// `tables` may be null. `report` is called on the caller's thread, once for a run of failures. Without
    /// `network` the scores are those of the built-in ones.
    AnalysisStore(std::shared_ptr<const Tables> tables, ReportProblem report,
                  NetworkChecksum network = nullptr);

    /// Whether the tables leave nothing to keep of it.
    bool isInsideTables(const Position& position) const;

    std::optional<KeptPosition> find(const CountedPosition& at);
    /// The `lines` best moves at the end of `line`, to be shown. Estimates may come from a route whose counts
    /// differ by a few moves.
    std::optional<SearchInfo> recall(const Line& line, DrawRules rules, int lines);
    /// For SearchLimits::kept.
    KeptScores scoresAfter(const CountedPosition& root);
    /// Keeps what `found`, a search of `line` within `limits`, says of positions whatever the way to them.
    void keep(const Line& line, const SearchLimits& limits, const SearchInfo& found);

    ResultBounds proofOf(const Position& position);
    /// Only ever narrows what is kept.
    void keepProof(const Position& position, const ResultBounds& bounds);

    struct Size {
        qint64 positions = 0;
        qint64 proofs = 0;
        qint64 bytes = 0;
    };
    /// Reads the whole file.
    Size size();
    /// Whether that was done.
    bool clear();

private:
    enum class Access : std::uint8_t { Read, Write };

    void useRows(Access access, Variant variant, const std::function<void(KeptRows&)>& work);
    bool use(Access access, const std::function<void(Database&)>& work);

    std::shared_ptr<const Tables> tables_;
    ReportProblem report_;
    NetworkChecksum network_;
    /// SQLite's own waiting sleeps, and no thread may have the file open while it is set aside.
    std::mutex mutex_;
    std::array<bool, 2> isFailing_{};
};

} // namespace shashki
