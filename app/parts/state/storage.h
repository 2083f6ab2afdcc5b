#pragma once

#include "background/worker.h"
#include "state/notices.h"
#include "state/state_store.h"
#include "storage/window_lock.h"

#include <QSet>
#include <QTimer>

namespace shashki {

/// Writes `changes` into the settings' file, whose other settings stay.
Expected<void, StateProblem> mergeSettings(const QJsonObject& changes, const ReportProblem& report);

/// A row of work in progress, which no other window takes up while the lock is held.
struct OpenWork {
    QString key;
    WindowLock lock;
};

/// A window's way to the state store and the settings' file. It writes off the GUI thread, a moment after a
/// change, and again and again while that fails. All that was changed by then is one transaction, so changes
/// that are made together are kept or lost together. It tells the user of every problem.
class Storage : public QObject {
    Q_OBJECT

public:
    /// Called once the change is on disk.
    using Done = std::function<void()>;

    explicit Storage(Notices& notices);

    /// Those that begin with `prefix`, the one written last first.
    QStringList keys(const QString& prefix);
    /// The rows that begin with `prefix` and that no other window has, in the same order. A new one comes
    /// last.
    std::vector<OpenWork> takeWork(const QString& prefix);

    /// As it is on disk.
    template <HasFields Value>
    std::optional<Value> get(const QString& key) {
        std::optional<Value> value;
        read([&](StateRows& rows) { value = rows.get<Value>(key); });
        return value;
    }

    template <HasFields Value>
    void put(const QString& key, Value value, const Done& done = {}) {
        replace(
            key, [key, value = std::move(value)](StateRows& rows) { rows.put(key, value); }, done);
    }

    void erase(const QString& key, Done done = {});
    /// `work` runs on another thread, perhaps more than once, and so carries copies of what it needs.
    void change(const QString& key, StateStore::Work work, Done done = {});
    /// Returns whether the store could be read.
    bool read(const StateStore::Work& work);
    /// Looks, shortly, at whether another window has written.
    void refresh();

    QJsonObject readSettings();
    /// Leaves the other settings as the file has them by then.
    void putSetting(const QString& key, const QJsonValue& value);

    /// Blocks until everything has been tried, and gives the files whose changes are still not on disk.
    QStringList flush();
    /// Whether the last attempt to write rows failed.
    bool isFailing() const { return isFailing_; }
    /// Tells the user of a problem with a file, from any thread.
    ReportProblem reporter();
    /// For other writes that flush() is to wait for.
    Worker& worker() { return worker_; }

signals:
    /// flush() is under way: a value that changes all the time, as a clock does, should be brought up to
    /// date.
    void flushing();
    /// Another window has written, and nothing of this one's is waiting, so get() gives the whole truth.
    void changedElsewhere();
    /// The store has been lost or put back in time, so work in progress should be put again.
    void reverted();

private:
    struct Write {
        QString key;
        StateStore::Work work;
        Done done;
    };
    struct Batch {
        std::vector<Write> writes;
        QJsonObject settings;
        /// A failure that only the timer has met again is not told again.
        bool isNews = false;
    };
    struct Outcome;

    static Outcome commit(const Batch& batch, StateStore& store, const ReportProblem& report);
    void replace(const QString& key, StateStore::Work work, Done done);
    void send();
    void receive(Batch batch, const Outcome& outcome);
    void tell(const QString& path, const Expected<void, StateProblem>& saved, bool isNews);

    Notices& notices_;
    WindowLock window_ = lockWindow();
    StateStore store_{reporter()};
    Batch waiting_;
    QSet<QString> refused_;
    /// Of the store as this window last left it.
    qint64 stamp_ = 0;
    bool isStale_ = false;
    bool isFailing_ = false;
    QTimer timer_;
    Worker worker_;
};

} // namespace shashki
