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

void TableBuilds::build(TableRange range) {
    if (running_)
        return;
    running_ = range;
    percentDone_ = 0;
    lastError_.reset();
    worker_.replace([this, range](const Task& task) { return work(range, task); },
                    std::bind_front(&TableBuilds::finish, this));
    emit changed();
}

void TableBuilds::provideFor(Variant variant) {
    if (!provided_.insert(variant).second)
        return;
    if (running_)
        waiting_.push_back(variant);
    else
        build({basicTablePieces, variant});
}

void TableBuilds::offerLargest(Settings& settings, Variant variant) {
    constexpr FlagSetting offeredSetting{"sixPiecesOffered", false};
    if (running_ || tables_->pieces(variant) < basicTablePieces ||
        tables_->pieces(variant) == maxTablePieces || settings.get(offeredSetting))
        return;
    settings.set(offeredSetting, true);
    const auto accept = [this, variant] {
        build({maxTablePieces, variant});
        notices_.post(
            {tr("The tables are being built. Endgame tables, in the Engine menu, shows how far they are.")});
    };
    notices_.post({.text = tr("Tables of six pieces solve endings like this exactly. They are built once, in "
                              "the background. %1.")
                               .arg(costText({maxTablePieces, variant})),
                   .offer = tr("Build"),
                   .onAccepted = accept});
}

QString TableBuilds::costText(TableRange range) const {
    const BuildEstimate cost = estimateBuild(*tables_, range, cpuThreads());
    const auto minutes = std::chrono::ceil<std::chrono::minutes>(cost.time).count();
    const QString time = minutes <= 1 ? tr("Under a minute") : tr("About %1 min").arg(minutes);
    return tr("%1, %2 of disk, %3 of memory")
        .arg(time, bytesText(cost.diskBytes), bytesText(cost.memoryBytes));
}

/// Runs on the build's thread.
Expected<void, TableError> TableBuilds::work(TableRange range, const Task& task) {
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
    if (range.pieces <= basicTablePieces)
        return ensureBasicTables(*tables_, job, range.variant);
    const auto written = buildTables(*tables_, range, job);
    return written ? Expected<void, TableError>() : written.error();
}

void TableBuilds::finish(const Expected<void, TableError>& built) {
    const int pieces = std::exchange(running_, std::nullopt)->pieces;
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
    if (!waiting_.empty() && !running_) {
        build({basicTablePieces, waiting_.back()});
        waiting_.pop_back();
    }
}

void TableBuilds::lookForDamage() {
    for (const TableDamage& damage : tables_->damage()) {
        if (running_ || reported_.contains(damage.file))
            continue;
        const bool basic = damage.material.pieces() <= basicTablePieces;
        report(damage, basic);
        if (basic)
            build({basicTablePieces, damage.material.variant});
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
