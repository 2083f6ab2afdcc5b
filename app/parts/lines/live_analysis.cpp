#include "lines/live_analysis.h"

#include "rules/move_generator.h"
#include "search/line_shares.h"
#include "search/table_probe.h"

namespace shashki {
namespace {

Opinion analyse(const EngineTask& task, const Line& line, SearchLimits limits,
                const std::function<void(const Opinion&)>& show) {
    const Tables* tables = task.engine.options().tables.get();
    const auto verdicts = tables ? tables->moves(line.position()) : std::nullopt;
    Opinion opinion{.position = line.position(),
                    .fromTables = verdicts.has_value(),
                    .hashMegabytes = task.engine.options().hashMegabytes};
    const auto withShares = [&] {
        opinion.shares.clear();
        for (const ScoredLine& each : opinion.search.lines)
            opinion.shares.push_back(sharesOf(each, opinion.position, tables));
        return opinion;
    };
    const auto report = [&] { task.post([show, sofar = withShares()] { show(sofar); }); };
    if (verdicts) {
        // The verdicts are there at once; the lines that prove them may take a while.
        for (const TableMove& each : *verdicts)
            opinion.search.lines.push_back({scoreOf(each.value), {each.move}});
        report();
    }
    limits.lines = verdicts ? countMoves(line.position()) : limits.lines;
    opinion.search = task.engine.search(line, limits, task.stop, [&](const SearchInfo& info) {
        opinion.search = info;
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
    opinion_.hashMegabytes = 0;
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
    opinion_ = {threatWanted_ ? line_.position().passed() : line_.position()};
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
    depthToReach_ = opinion_.search.depth;
    if (running_ && hasMove(opinion_.position)) {
        const auto show = [this](const Opinion& opinion) {
            if (opinion.search.depth >= depthToReach_)
                accept(opinion);
        };
        worker_.search([line = threatWanted_ ? Line(opinion_.position) : line_,
                        limits = SearchLimits{.lines = lineCount_, .drawRules = drawRules_},
                        show](const EngineTask& task) { return analyse(task, line, limits, show); },
                       [this](const Opinion& opinion) { accept(opinion); });
    }
    emit changed();
}

void LiveAnalysis::accept(const Opinion& opinion) {
    opinion_ = opinion;
    if (!threatWanted_)
        score_ = opinion.search.score();
    emit changed();
}

} // namespace shashki
