#pragma once

#include <QThreadPool>

namespace shashki {

/// Runs jobs one after another off the GUI thread. Destroying it waits for the jobs, and drops
/// their answers.
class JobQueue : public QObject {
public:
    JobQueue() { pool_.setMaxThreadCount(1); }

    /// `onDone` gets what `work` returns, on the thread that owns the queue.
    template <typename Work, typename OnDone>
    void run(Work work, OnDone onDone) {
        pool_.start([this, work = std::move(work), onDone = std::move(onDone)]() mutable {
            post([onDone, answer = work()]() mutable { onDone(std::move(answer)); });
        });
    }

    /// For a job that has something to report on the way.
    void post(std::function<void()> call) {
        QMetaObject::invokeMethod(this, std::move(call), Qt::QueuedConnection);
    }

    /// Forgets the jobs that have not begun.
    void clear() { pool_.clear(); }

private:
    QThreadPool pool_;
};

} // namespace shashki
