#include "endgames/table_builds.h"

#include "endgames/table_moving.h"
#include "platform/cpu.h"
#include "platform/thread_priority.h"
#include "wording/line_text.h"
#include "wording/table_wording.h"

namespace shashki {
namespace {

constexpr JsonSetting chosenPiecesSetting{"tablePieces"};
constexpr JsonSetting offeredPiecesSetting{"tablePiecesOffered"};

} // namespace

int helpfulTablePieces(const Position& position) {
    const auto [fewer, more] = std::minmax({position.own().count(), position.enemy().count()});
    if (fewer + more <= wholeTablePieces || more > maxTablePieces / 2 + 1)
        return 0;
    return fewer >= maxTablePieces / 2 ? maxTablePieces : maxTablePieces - 1;
}

QString buildTimeText(std::chrono::seconds time) {
    const auto minutes = std::chrono::ceil<std::chrono::minutes>(time).count();
    return minutes <= 1 ? TableBuilds::tr("Under a minute") : TableBuilds::tr("About %1 min").arg(minutes);
}

TableBuilds::TableBuilds(std::shared_ptr<const Tables> tables, Settings& settings, Notices& notices,
                         QObject* parent)
    : QObject(parent), tables_(std::move(tables)), settings_(settings), notices_(notices) {
    connect(&damageTimer_, &QTimer::timeout, this, &TableBuilds::lookForDamage);
    damageTimer_.start(std::chrono::seconds(3));
}

std::optional<int> TableBuilds::chosenPieces(Variant variant) const {
    const int pieces = settings_.get(chosenPiecesSetting)[variantWord(variant)].toInt();
    return pieces >= basicTablePieces && pieces <= maxTablePieces ? std::optional(pieces) : std::nullopt;
}

void TableBuilds::choosePieces(Variant variant, std::optional<int> pieces) {
    if (pieces == chosenPieces(variant))
        return;
    QJsonObject chosen = settings_.get(chosenPiecesSetting).toObject();
    chosen.insert(variantWord(variant), pieces ? QJsonValue(*pieces) : QJsonValue::Undefined);
    settings_.set(chosenPiecesSetting, chosen);
}

void TableBuilds::build(TableRange range) {
    if (range.pieces > basicTablePieces)
        choosePieces(range.variant, range.pieces);
    enqueue(range);
}

void TableBuilds::provide(TableRange range) {
    range.pieces = std::min(range.pieces, chosenPieces(range.variant).value_or(range.pieces));
    if (range.pieces <= provided_[range.variant])
        return;
    provided_[range.variant] = range.pieces;
    for (const int pieces : {basicTablePieces, range.pieces})
        if (tables_->pieces(range.variant) < pieces)
            enqueue({pieces, range.variant});
}

void TableBuilds::resume() {
    // What was begun in a folder that is out of reach now is not begun again in the usual one.
    const bool mayGoOn = unreachableTablesFolder().isEmpty();
    for (const Variant variant : allVariants) {
        provide({coverageToRestore(tables_->folder(), variant), variant});
        if (const std::optional<int> pieces = chosenPieces(variant); pieces && mayGoOn)
            provide({*pieces, variant});
    }
}

void TableBuilds::enqueue(TableRange range) {
    if (running_ == range || std::ranges::count(waiting_, range) > 0)
        return;
    waiting_.push_back(range);
    // The arbiter waits for four pieces, so a longer build gives way and then goes on.
    if (running_ && range.pieces <= basicTablePieces && running_->pieces > basicTablePieces) {
        waiting_.push_back(*running_);
        worker_.hurry();
    }
    beginNext();
}

void TableBuilds::beginNext() {
    if (isBusy() || waiting_.empty())
        return;
    const auto smallest = std::ranges::min_element(waiting_, {}, &TableRange::pieces);
    const TableRange range = *smallest;
    std::erase(waiting_, range);
    running_ = range;
    progress_.reset();
    problem_.clear();
    worker_.replace([this, range](const Task& task) { return work(range, task); },
                    std::bind_front(&TableBuilds::finish, this, range));
    emit changed();
}

void TableBuilds::cancel() {
    if (running_) {
        const bool isLarge = running_->pieces > wholeTablePieces;
        choosePieces(running_->variant, isLarge ? std::nullopt : std::optional(basicTablePieces));
        std::erase_if(waiting_, [this](TableRange each) { return each.variant == running_->variant; });
    }
    worker_.hurry();
}

void TableBuilds::moveTo(const QString& folder) {
    if (isBusy())
        return;
    isMoving_ = true;
    problem_.clear();
    worker_.replace([tables = tables_, folder](
                        const Task& task) { return moveTables(*tables, tablesFolderIn(folder), task.stop); },
                    [this](const Expected<void, QString>& moved) {
                        isMoving_ = false;
                        if (!moved) {
                            problem_ = moved.error();
                            notices_.postProblem(problem_);
                        }
                        emit changed();
                        beginNext();
                    });
    emit changed();
}

void TableBuilds::offerFor(const Position& position, const std::function<void()>& onAccepted) {
    const TableRange range{helpfulTablePieces(position), position.variant()};
    const int built = tables_->pieces(range.variant);
    if (isBusy() || built < wholeTablePieces || built >= range.pieces ||
        settings_.get(offeredPiecesSetting).toInt() >= range.pieces || !unreachableTablesFolder().isEmpty())
        return;
    settings_.set(offeredPiecesSetting, range.pieces);
    notices_.post({.text = tr("Endgame tables of %1 pieces would help here. %2.")
                               .arg(QString::number(range.pieces), costText(range)),
                   .offer = tr("Set them up…"),
                   .onAccepted = onAccepted});
}

QString TableBuilds::costText(TableRange range) const {
    const BuildEstimate cost = estimateBuild(*tables_, range, cpuThreads());
    return tr("%1, %2 of disk, %3 of memory")
        .arg(buildTimeText(cost.time), bytesText(cost.diskBytes), bytesText(cost.memoryBytes));
}

/// Runs on the build's thread.
Expected<void, TableError> TableBuilds::work(TableRange range, const Task& task) {
    lowerThreadPriority();
    const auto showProgress = [&](const TableProgress& progress) {
        task.post([this, progress] {
            progress_ = progress;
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

void TableBuilds::finish(TableRange range, const Expected<void, TableError>& built) {
    running_.reset();
    const bool failed = !built && built.error().reason != TableError::Reason::Cancelled;
    const bool wasAsked = range.pieces > basicTablePieces && chosenPieces(range.variant) == range.pieces;
    if (wasAsked && (built || failed))
        choosePieces(range.variant, std::nullopt);
    if (failed)
        problem_ = describe(built.error());
    // Nobody waits for what is built unasked, unless it is the arbiter.
    if (failed && (wasAsked || range.pieces <= basicTablePieces))
        notices_.postProblem(problem_);
    if (built && wasAsked)
        notices_.post({tr("The endgame tables of up to %1 pieces are ready.").arg(range.pieces)});
    if (built)
        std::erase_if(reported_, [this](const std::filesystem::path& file) {
            return std::ranges::count(tables_->damage(), file, &TableDamage::file) == 0;
        });
    emit changed();
    beginNext();
}

void TableBuilds::lookForDamage() {
    for (const TableDamage& damage : tables_->damage()) {
        if (isBusy() || reported_.contains(damage.file))
            continue;
        const Variant variant = damage.material.variant;
        const int unasked = std::clamp(provided_[variant], basicTablePieces, wholeTablePieces);
        const bool rebuilding = damage.material.pieces() <= unasked;
        report(damage, rebuilding);
        if (rebuilding)
            enqueue({std::max(basicTablePieces, damage.material.pieces()), variant});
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
