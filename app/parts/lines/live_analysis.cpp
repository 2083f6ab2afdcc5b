#include "lines/live_analysis.h"

#include "rules/move_generator.h"
#include "search/line_shares.h"
#include "search/table_probe.h"

namespace shashki {
namespace {

Evaluation analyse(const EngineTask& task, const Line& line, SearchLimits limits,
                   const std::function<void(const Evaluation&)>& show) {
    const Tables* tables = task.engine.options().tables.get();
    const auto verdicts = tables ? tables->moves(line.position()) : std::nullopt;
    Evaluation evaluation{.position = line.position(),
                          .fromTables = verdicts.has_value(),
                          .hashMegabytes = task.engine.options().hashMegabytes};
    const auto withShares = [&] {
        evaluation.shares.clear();
        for (const ScoredLine& each : evaluation.search.lines)
            evaluation.shares.push_back(sharesOf(each, evaluation.position, tables));
        return evaluation;
    };
    const auto report = [&] { task.post([show, sofar = withShares()] { show(sofar); }); };
    if (verdicts) {
        // The verdicts are there at once; the lines that prove them may take a while.
        for (const TableMove& each : *verdicts)
            evaluation.search.lines.push_back({scoreOf(each.value), {each.move}});
        report();
    }
    limits.lines = verdicts ? countMoves(line.position()) : limits.lines;
    evaluation.search = task.engine.search(line, limits, task.stop, [&](const SearchInfo& info) {
        evaluation.search = info;
        report();
    });
    return withShares();
}

} // namespace

LiveAnalysis::LiveAnalysis(std::shared_ptr<const Tables> tables)
    : tables_(std::move(tables)), worker_({.tables = tables_}) {}

void LiveAnalysis::setLine(const Line& line, DrawRules drawRules) {
    if (line == line_ && drawRules == drawRules_)
        return;
    line_ = line;
    drawRules_ = drawRules;
    threatWanted_ = false;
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

void LiveAnalysis::setResources(int threads, int hashMegabytes) {
    worker_.configure({.threads = std::min(threads, QThread::idealThreadCount()),
                       .hashMegabytes = hashMegabytes,
                       .tables = tables_});
    evaluation_.hashMegabytes = 0;
    search();
}

void LiveAnalysis::setThreatWanted(bool wanted) {
    if (std::exchange(threatWanted_, wanted) != wanted)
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
    return line_.position().pieceCount() <= tablePieces_;
}

void LiveAnalysis::search() {
    worker_.cancel();
    depthToReach_ = evaluation_.search.depth;
    if (running_ && hasMove(evaluation_.position)) {
        const auto show = [this](const Evaluation& evaluation) {
            if (evaluation.search.depth >= depthToReach_)
                accept(evaluation);
        };
        worker_.search([line = threatWanted_ ? Line(evaluation_.position) : line_,
                        limits = SearchLimits{.lines = lineCount_, .drawRules = drawRules_},
                        show](const EngineTask& task) { return analyse(task, line, limits, show); },
                       [this](const Evaluation& evaluation) { accept(evaluation); });
    }
    emit changed();
}

void LiveAnalysis::accept(const Evaluation& evaluation) {
    evaluation_ = evaluation;
    if (!threatWanted_)
        score_ = evaluation.search.score();
    emit changed();
}

} // namespace shashki
