#pragma once

#include "background/worker.h"
#include "state/notices.h"
#include "state/settings.h"
#include "tables/table_builder.h"

#include <QTimer>

#include <set>

namespace shashki {

/// Builds the endgame tables in the background, one build at a time, and tells the user of damaged
/// files and of how a build ended.
class TableBuilds : public QObject {
    Q_OBJECT

public:
    TableBuilds(std::shared_ptr<const Tables> tables, Notices& notices, QObject* parent = nullptr);

    const Tables& tables() const { return *tables_; }
    /// The time, disk and memory that a build would take. Translated.
    QString costText(TableRange range) const;

    /// Does nothing while a build runs. Four pieces succeed without a word, as nobody asked for them.
    void build(TableRange range);
    /// Builds the four pieces of `variant` now, or after the running build; once in a run of the program.
    void provideFor(Variant variant);
    void cancel() { worker_.hurry(); }

    /// Offers in a notice to build the six-piece tables: once ever, and only when the basic ones are there.
    void offerLargest(Settings& settings, Variant variant);

    std::optional<TableRange> running() const { return running_; }
    /// Of the running build.
    int percentDone() const { return percentDone_; }
    /// Why the last build ended early.
    const std::optional<TableError>& lastError() const { return lastError_; }

    /// Reports files that searches have found damaged, and rebuilds those of up to four pieces.
    /// This also happens by itself every few seconds.
    void lookForDamage();

signals:
    /// A build has begun or ended, or damage was found.
    void changed();
    void progressed();

private:
    Expected<void, TableError> work(TableRange range, const Task& task);
    void report(const TableDamage& damage, bool rebuilding);
    void finish(const Expected<void, TableError>& built);

    std::shared_ptr<const Tables> tables_;
    Notices& notices_;
    std::optional<TableRange> running_;
    std::set<Variant> provided_;
    std::vector<Variant> waiting_;
    int percentDone_ = 0;
    std::optional<TableError> lastError_;
    std::set<std::filesystem::path> reported_;
    QTimer damageTimer_;
    /// Last, so that it is stopped before the rest goes.
    Worker worker_;
};

} // namespace shashki
