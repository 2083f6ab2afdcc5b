#pragma once

#include "platform/expected.h"

#include <QThread>

#include <functional>
#include <stop_token>

namespace shashki {

/// What a job has to work with, on the worker's thread.
struct Task {
    std::stop_token stop;
    /// For progress: runs a function on the owner's thread, unless the job has been cancelled by then.
    std::function<void(std::function<void()>)> post;
};

/// Runs jobs one after another on a thread of its own, which begins with the first. A job is called with
/// a Task and carries copies of what it needs; `done` gets its result on the owner's thread. One that may run
/// out of memory returns `Expected<T, std::bad_alloc>`.
class Worker : public QObject {
    Q_OBJECT

public:
    explicit Worker(QObject* parent = nullptr);
    /// Cancels, waits for the queued jobs, and drops their answers.
    ~Worker() override;

    /// For work that must be done, such as a write. Nothing cancels it.
    template <typename Job, typename Done>
    void queue(Job job, Done done) {
        run(answering(std::move(job), std::move(done)), false);
    }

    /// For work of which only the latest matters. It cancels the job that replace() was last given.
    template <typename Job, typename Done>
    void replace(Job job, Done done) {
        cancel();
        run(answering(std::move(job), std::move(done)), true);
    }

    /// Asks the job of replace() to stop, and still delivers its result.
    void hurry() { stop_.request_stop(); }
    /// Stops that job, and delivers nothing more from it.
    void cancel();
    /// Whether an answer is still to come.
    bool isBusy() const { return queued_ > 0 || isReplaceable_; }
    /// Blocks until every answer has been delivered.
    void finish();

private:
    using Answer = std::function<void()>;

    template <typename Job>
    static auto resultOf(const Job& job, const Task& task) {
        using Result = decltype(job(task));
        if constexpr (requires(Result result) { std::bad_alloc(result.error()); }) {
            try {
                return job(task);
            } catch (const std::bad_alloc& error) {
                return Result(error);
            }
        } else {
            return job(task);
        }
    }

    template <typename Job, typename Done>
    static auto answering(Job job, Done done) {
        return [job = std::move(job), done = std::move(done)](const Task& task) -> Answer {
            return [done, result = resultOf(job, task)]() mutable { done(std::move(result)); };
        };
    }

    void run(std::function<Answer(const Task&)> job, bool replaceable);

    QThread thread_;
    /// Lives on the thread and takes its calls.
    QObject mailbox_;
    int queued_ = 0;
    bool isReplaceable_ = false;
    std::stop_source stop_;
    std::stop_source cancelled_;
};

} // namespace shashki
