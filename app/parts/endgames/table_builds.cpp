#include "endgames/table_builds.h"

#include "platform/cpu.h"
#include "platform/thread_priority.h"
#include "wording/table_wording.h"

namespace shashki {

TableBuilds::TableBuilds(std::shared_ptr<const Tables> tables, Notices& notices, QObject* parent)
    : QObject(parent), tables_(std::move(tables)), notices_(notices) {
    connect(&damageTimer_, &QTimer::timeout, this, &TableBuilds::lookForDamage);
    damageTimer_.start(std::chrono::seconds(3));
}

BuildEstimate TableBuilds::estimate(int pieces) const {
    return estimateBuild(*tables_, pieces, cpuThreads());
}

void TableBuilds::build(int pieces) {
    if (running_)
        return;
    running_ = pieces;
    percentDone_ = 0;
    lastError_.reset();
    worker_.replace([this, pieces](const Task& task) { return work(pieces, task); },
                    std::bind_front(&TableBuilds::finish, this));
    emit changed();
}

/// Runs on the build's thread.
Expected<void, TableError> TableBuilds::work(int pieces, const Task& task) {
    lowerThreadPriority();
    const auto showProgress = [&](const TableProgress& progress) {
        task.post([this, progress] {
            percentDone_ = progress.percent();
            emit progressed();
        });
    };
    const auto showDamage = [&](const TableDamage& damage) {
        task.post([this, damage] { report(damage, true); });
    };
    const TableJob job{
        {.threads = cpuThreads(), .lowPriority = true, .stop = task.stop}, showProgress, showDamage};
    if (pieces <= basicTablePieces)
        return ensureBasicTables(*tables_, job);
    const auto written = buildTables(*tables_, pieces, job);
    return written ? Expected<void, TableError>() : written.error();
}

void TableBuilds::finish(const Expected<void, TableError>& built) {
    const int pieces = *std::exchange(running_, std::nullopt);
    lastError_ = built ? std::nullopt : std::optional(built.error());
    if (!built && built.error().reason != TableError::Reason::Cancelled)
        notices_.postProblem(describe(built.error()));
    if (built && pieces > basicTablePieces)
        notices_.post({tr("The endgame tables of up to %1 pieces are ready.").arg(pieces)});
    if (built)
        std::erase_if(reported_, [this](const std::filesystem::path& file) {
            return std::ranges::count(tables_->damage(), file, &TableDamage::file) == 0;
        });
    emit changed();
}

void TableBuilds::lookForDamage() {
    for (const TableDamage& damage : tables_->damage()) {
        if (running_ || reported_.contains(damage.file))
            continue;
        const bool basic = damage.material.pieces() <= basicTablePieces;
        report(damage, basic);
        if (basic)
            build(basicTablePieces);
        emit changed();
    }
}

void TableBuilds::report(const TableDamage& damage, bool rebuilding) {
    if (!reported_.insert(damage.file).second)
        return;
    const QString remedy =
        rebuilding ? tr("It is being rebuilt.")
                   : tr("It is not used. To rebuild it, choose Endgame tables in the Engine menu.");
    notices_.postProblem(describe(damage) + ' ' + remedy);
}

} // namespace shashki
