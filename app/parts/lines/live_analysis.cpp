#include "lines/live_analysis.h"

#include "kept/kept_search.h"
#include "rules/move_generator.h"
#include "search/line_shares.h"
#include "tables/tables.h"

namespace shashki {
namespace {

Evaluation withShares(Evaluation evaluation, const Tables* tables) {
    for (const ScoredLine& each : evaluation.search.lines)
        evaluation.shares.push_back(sharesOf(each, evaluation.position, tables));
    return evaluation;
}

Evaluation analyse(const EngineTask& task, KeptSearch& keptSearch, const Line& line, SearchLimits limits,
                   const std::function<void(const Evaluation&)>& show) {
    const Tables* tables = task.engine.options().tables.get();
    const bool isCovered = tables && tables->covers(line.position());
    const auto evaluationOf = [&](const KeptSearch::Result& result) {
        return withShares({.position = line.position(),
                           .search = result.info,
                           .fromTables = isCovered,
                           .hashMegabytes = task.engine.options().hashMegabytes,
                           .depthReached = result.depthReached,
                           .lineDepths = result.lineDepths},
                          tables);
    };
    const auto report = [&](const KeptSearch::Result& result) {
        task.post([show, sofar = evaluationOf(result)] { show(sofar); });
    };
    if (isCovered)
        limits.lines = countMoves(line.position());
    return evaluationOf(keptSearch.search(task.engine, line, limits, task.stop, report));
}

} // namespace

LiveAnalysis::LiveAnalysis(std::shared_ptr<const Tables> tables, std::shared_ptr<AnalysisStore> store)
    : tables_(std::move(tables)), store_(std::move(store)), keptSearch_(std::make_shared<KeptSearch>(store_)),
      worker_({.tables = tables_}) {}

void LiveAnalysis::setLine(const Line& line, DrawRules drawRules) {
    if (line == line_ && drawRules == drawRules_)
        return;
    line_ = line;
    drawRules_ = drawRules;
    threatWanted_ = false;
    candidates_.clear();
    score_.reset();
    restart();
}

void LiveAnalysis::setRunning(bool running) {
    if (std::exchange(running_, running) != running)
        search();
}

void LiveAnalysis::setLineCount(int count) {
    if (std::exchange(lineCount_, count) != count)
        restart();
}

void LiveAnalysis::setShowsAllMoves(bool all) {
    if (std::exchange(showsAllMoves_, all) != all)
        restart();
}

void LiveAnalysis::setCandidates(std::vector<Move> moves) {
    if (std::ssize(moves) == countMoves(line_.position()))
        moves.clear();
    candidates_ = std::move(moves);
    threatWanted_ = false;
    restart();
}

void LiveAnalysis::setResources(int threads, int hashMegabytes) {
    worker_.configure({.threads = std::min(threads, QThread::idealThreadCount()),
                       .hashMegabytes = hashMegabytes,
                       .tables = tables_});
    evaluation_.hashMegabytes = 0;
    search();
}

void LiveAnalysis::setThreatWanted(bool wanted) {
    if (std::exchange(threatWanted_, wanted) == wanted)
        return;
    candidates_.clear();
    restart();
}

void LiveAnalysis::reconsider() {
    if (tables_ && tables_->pieces(line_.variant()) != tablePieces_)
        restart();
}

void LiveAnalysis::restart() {
    tablePieces_ = tables_ ? tables_->pieces(line_.variant()) : 0;
    evaluation_ = {threatWanted_ ? line_.position().passed() : line_.position()};
    ruling_ = arbitrate(line_, drawRules_, tables_.get());
    if (ruling_.reason == EndReason::NoMoves)
        score_ = noMoveScore(line_.position());
    search();
}

bool LiveAnalysis::isInsideTables() const {
    return tables_ && tables_->covers(line_.position());
}

void LiveAnalysis::search() {
    worker_.cancel();
    depthToReach_ = std::min(evaluation_.search.depth, evaluation_.depthReached);
    if (running_ && hasMove(evaluation_.position)) {
        const auto show = [this](const Evaluation& evaluation) {
            if (evaluation.search.depth >= depthToReach_)
                accept(evaluation);
        };
        worker_.search(
            [line = threatWanted_ ? Line(evaluation_.position) : line_,
             limits = SearchLimits{.lines = wantedLines(), .drawRules = drawRules_, .onlyMoves = candidates_},
             kept = keptSearch_,
             show](const EngineTask& task) { return analyse(task, *kept, line, limits, show); },
            [this](const Evaluation& evaluation) { accept(evaluation); });
    } else if (!running_ && evaluation_.search.lines.empty() && !threatWanted_ && candidates_.empty()) {
        recall();
    }
    emit changed();
}

void LiveAnalysis::recall() {
    worker_.replace(
        [store = store_, tables = tables_, line = line_, rules = drawRules_,
         lines = wantedLines()](const Task& /*task*/) {
            return withShares({line.position(), store->recall(line, rules, lines).value_or(SearchInfo())},
                              tables.get());
        },
        [this](const Evaluation& kept) {
            if (!kept.search.lines.empty())
                accept(kept);
        });
}

void LiveAnalysis::accept(const Evaluation& evaluation) {
    evaluation_ = evaluation;
    if (!threatWanted_ && candidates_.empty())
        score_ = evaluation.search.score();
    emit changed();
}

} // namespace shashki
