#pragma once

#include "search/engine.h"

#include <QThread>

namespace shashki {

/// What a job has to work with, on the worker's thread.
struct EngineTask {
    Engine& engine;
    std::stop_token stop;
    /// Runs a function on the owner's thread, unless the job has been cancelled or replaced by then.
    std::function<void(std::function<void()>)> post;

    /// A progress callback for a search, which hands each report to `show` on the owner's thread.
    ProgressCallback reportingTo(const ProgressCallback& show) const;
};

/// Owns an Engine and runs one job at a time on a thread of its own. A job must carry copies of
/// what it needs. Answers of a job that was cancelled or replaced are never delivered.
class EngineWorker : public QObject {
public:
    /// The thread and the engine's memory are taken when the first job starts.
    explicit EngineWorker(EngineOptions options, QThread::Priority priority = QThread::InheritPriority);
    /// Stops the job and waits for it.
    ~EngineWorker() override;

    /// Replaces the running job by `job(task)`, and calls `done` with its result on the owner's thread.
    template <typename Job, typename Done>
    void start(Job job, Done done) {
        run([this, job = std::move(job), done = std::move(done)](const EngineTask& task) {
            task.post([this, done, result = job(task)] {
                busy_ = false;
                done(result);
            });
        });
    }

    /// Asks the job to stop, and still delivers its result.
    void hurry();
    void cancel();
    bool isBusy() const { return busy_; }

    /// For the jobs that start from now on.
    void configure(EngineOptions options) { newOptions_ = std::move(options); }

private:
    void run(std::function<void(const EngineTask&)> job);

    QThread::Priority priority_;
    QThread thread_;
    /// Lives on the thread and takes its calls.
    QObject mailbox_;
    /// Touched on the thread alone.
    std::unique_ptr<Engine> engine_;

    std::optional<EngineOptions> newOptions_;
    std::stop_source stop_;
    std::uint64_t currentJob_ = 0;
    bool busy_ = false;
};

} // namespace shashki
