#pragma once

#include "background/worker.h"
#include "state/notices.h"
#include "state/settings.h"
#include "tables/table_builder.h"

#include <QTimer>

#include <set>

namespace shashki {

/// Builds and moves the endgame tables in the background, one job at a time, and tells the user of damaged
/// files and of how a job that was asked for ended.
class TableBuilds : public QObject {
    Q_OBJECT

public:
    TableBuilds(std::shared_ptr<const Tables> tables, Settings& settings, Notices& notices,
                QObject* parent = nullptr);

    const Tables& tables() const { return *tables_; }
    /// The time, disk and memory that a build would take. Translated.
    QString costText(TableRange range) const;

    /// At the user's wish. If the window closes first, resume() goes on with it at the next start.
    void build(TableRange range);
    /// Builds `range` unasked and without a word, once in a run of the program: the four pieces before
    /// anything else, and no more than those if the user has cancelled such a build.
    void provide(TableRange range);
    /// Provides what an earlier version had built, and what the user asked for and has not got yet.
    void resume();
    /// Does nothing while a job runs.
    void moveTo(const QString& folder);
    void cancel();

    /// Offers in a notice the seven or eight pieces that would help in `position`: each once, and only when
    /// six are there.
    void offerFor(const Position& position, const std::function<void()>& onAccepted);

    bool isBusy() const { return running_ || isMoving_; }
    bool isMoving() const { return isMoving_; }
    std::optional<TableRange> running() const { return running_; }
    /// Of the running build, once it has reported any.
    const std::optional<TableProgress>& progress() const { return progress_; }
    /// Why the last job failed, as a sentence; or empty.
    const QString& problem() const { return problem_; }

    /// Reports files that searches have found damaged, and rebuilds those that are built unasked.
    /// This also happens by itself every few seconds.
    void lookForDamage();

signals:
    /// A job has begun or ended, or damage was found.
    void changed();
    void progressed();

private:
    void enqueue(TableRange range);
    void beginNext();
    Expected<void, TableError> work(TableRange range, const Task& task);
    void finish(TableRange range, const Expected<void, TableError>& built);
    void report(const TableDamage& damage, bool rebuilding);

    /// What the user has asked for or cut a variant down to, in place of what is built unasked.
    std::optional<int> chosenPieces(Variant variant) const;
    void choosePieces(Variant variant, std::optional<int> pieces);

    std::shared_ptr<const Tables> tables_;
    Settings& settings_;
    Notices& notices_;
    std::optional<TableRange> running_;
    bool isMoving_ = false;
    std::vector<TableRange> waiting_;
    ByVariant<int> provided_;
    std::optional<TableProgress> progress_;
    QString problem_;
    std::set<std::filesystem::path> reported_;
    QTimer damageTimer_;
    /// Last, so that it is stopped before the rest goes.
    Worker worker_;
};

/// The large tables that hold `position`, or that a capture or two lead into; 0 if none are so near.
int helpfulTablePieces(const Position& position);

/// "About 4 min". Translated.
QString buildTimeText(std::chrono::seconds time);

} // namespace shashki
