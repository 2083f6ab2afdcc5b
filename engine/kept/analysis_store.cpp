#include "kept/analysis_store.h"

#include "eval/network.h"
#include "kept/kept_graph.h"
#include "storage/user_folders.h"
#include "tables/tables.h"

#include <QDir>

namespace shashki {
namespace {

qint64 numberFrom(Database& database, const char* sql) {
    Statement row = database.query(sql);
    return row.next() ? row.number(0) : 0;
}

struct Transaction {
    Expected<void, DatabaseError> done;
    bool isNewer = false;
};

Transaction transactWithAnalysis(bool writes, const std::function<void(Database&)>& work) {
    if (!writes && !QFileInfo::exists(analysisPath()))
        return {};
    QDir().mkpath(dataFolder());
    auto database = Database::open(analysisPath());
    if (!database)
        return {database.error()};
    qint64 version = 0;
    bool isForeign = false;
    const auto run = [&] {
        // One lock serves all the queries.
        if (!writes)
            database->runScript("BEGIN");
        version = numberFrom(*database, "PRAGMA user_version");
        const qint64 ours = numberFrom(
            *database,
            "SELECT count(*) FROM sqlite_master WHERE name IN ('positions', 'proofs', 'captures')");
        isForeign = version == 0 ? numberFrom(*database, "SELECT count(*) FROM sqlite_master") > 0
                                 : version != KeptRows::version || ours != 3;
        if (isForeign || (version == 0 && !writes))
            return;
        if (version == 0)
            KeptRows::createTables(*database);
        work(*database);
    };
    auto done = writes ? database->write(run) : database->read(run);
    return {isForeign ? DatabaseError{.isDamaged = true} : std::move(done), version > KeptRows::version};
}

bool isEstimate(const KeptPosition& kept) {
    return std::ranges::none_of(kept.lines, [](const KeptLine& line) { return line.score.isDecisive(); });
}

} // namespace

AnalysisStore::AnalysisStore(std::shared_ptr<const Tables> tables, ReportProblem report,
                             NetworkChecksum network)
    : tables_(std::move(tables)), report_(std::move(report)),
      network_(network ? network : builtInNetworkChecksum) {}

bool AnalysisStore::isInsideTables(const Position& position) const {
    return tables_ && tables_->covers(position);
}

std::optional<KeptPosition> AnalysisStore::find(const CountedPosition& at) {
    std::optional<KeptPosition> kept;
    useRows(Access::Read, at.position().variant(), [&](KeptRows& rows) { kept = rows.find(at); });
    return kept;
}

std::optional<SearchInfo> AnalysisStore::recall(const Line& line, DrawRules rules, int lines) {
    const std::optional<CountedPosition> at = CountedPosition::endOf(line, rules);
    if (!at || isInsideTables(line.position()))
        return std::nullopt;
    std::vector<KeptPosition> routes;
    useRows(Access::Read, line.variant(), [&](KeptRows& rows) { routes = rows.findAll(line.position()); });
    std::optional<SearchInfo> deepest;
    for (const KeptPosition& kept : routes) {
        const bool isAlike = kept.at.rules() == rules && kept.at.hasYoungCounts() && at->hasYoungCounts() &&
                             isEstimate(kept) && kept.isCurrent();
        std::optional<SearchInfo> info = kept.at == at || isAlike ? kept.asSearched(lines) : std::nullopt;
        if (info && kept.at == at && info->score().isDecisive())
            return info;
        if (info && (!deepest || info->depth > deepest->depth))
            deepest = std::move(info);
    }
    return deepest;
}

KeptScores AnalysisStore::scoresAfter(const CountedPosition& root) {
    KeptScores scores;
    useRows(Access::Read, root.position().variant(),
            [&](KeptRows& rows) { collectScores(rows, root, scores); });
    return scores;
}

void AnalysisStore::keep(const Line& line, const SearchLimits& limits, const SearchInfo& found) {
    const std::optional<CountedPosition> at = CountedPosition::endOf(line, limits.drawRules);
    if (!at || found.depth == 0 || found.lines.empty() || isInsideTables(line.position()) ||
        !isKeepable(found))
        return;
    useRows(Access::Write, line.variant(),
            [&](KeptRows& rows) { addSearch(rows, line, *at, found, limits.onlyMoves.empty()); });
}

ResultBounds AnalysisStore::proofOf(const Position& position) {
    ResultBounds bounds;
    useRows(Access::Read, position.variant(), [&](KeptRows& rows) { bounds = rows.proofOf(position); });
    return bounds;
}

void AnalysisStore::keepProof(const Position& position, const ResultBounds& bounds) {
    if (!bounds.isEmpty())
        useRows(Access::Write, position.variant(), [&](KeptRows& rows) { addProof(rows, position, bounds); });
}

AnalysisStore::Size AnalysisStore::size() {
    Size size;
    use(Access::Read, [&](Database& database) {
        size = {numberFrom(database, "SELECT count(*) FROM positions WHERE depth > 0"),
                numberFrom(database, "SELECT count(*) FROM proofs"), QFileInfo(analysisPath()).size()};
    });
    return size;
}

bool AnalysisStore::clear() {
    const bool isCleared = use(Access::Write, [](Database& database) {
        database.runScript("DELETE FROM positions; DELETE FROM proofs; DELETE FROM captures");
    });
    // The file shrinks only outside a transaction.
    return isCleared && use(Access::Read, [](Database& database) { database.runScript("COMMIT; VACUUM"); });
}

void AnalysisStore::useRows(Access access, Variant variant, const std::function<void(KeptRows&)>& work) {
    use(access, [&](Database& database) {
        KeptRows rows(database, {network_(variant), tables_ ? tables_->pieces(variant) : 0});
        work(rows);
    });
}

bool AnalysisStore::use(Access access, const std::function<void(Database&)>& work) {
    using enum StateProblem::Kind;
    const std::scoped_lock lock(mutex_);
    const bool writes = access == Access::Write;
    std::optional<StateProblem> problem;
    Transaction tried = transactWithAnalysis(writes, work);
    if (!tried.done && tried.done.error().isDamaged) {
        if (const auto moved = setDatabaseAside(analysisPath(), tried.isNewer ? Newer : Damaged, report_))
            tried = transactWithAnalysis(writes, work);
        else
            problem = moved.error();
    }
    if (!tried.done && !problem)
        problem = {writes ? CannotWrite : CannotRead, analysisPath(), {}, tried.done.error().cause};
    if (!std::exchange(isFailing_[writes ? 1 : 0], problem.has_value()) && problem)
        report_(*problem);
    return !problem;
}

} // namespace shashki
