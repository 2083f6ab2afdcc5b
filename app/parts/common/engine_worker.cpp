#include "common/engine_worker.h"

namespace shashki {

ProgressCallback EngineTask::reportingTo(const ProgressCallback& show) const {
    return [send = post, show](const SearchInfo& info) { send([show, info] { show(info); }); };
}

EngineWorker::EngineWorker(EngineOptions options, QThread::Priority priority)
    : priority_(priority), newOptions_(std::move(options)) {
    thread_.setObjectName("engine");
    // A search goes deep, and some systems give a new thread only half a megabyte.
    thread_.setStackSize(16 << 20);
    mailbox_.moveToThread(&thread_);
}

EngineWorker::~EngineWorker() {
    cancel();
    thread_.quit();
    thread_.wait();
}

void EngineWorker::hurry() {
    stop_.request_stop();
}

void EngineWorker::cancel() {
    hurry();
    ++currentJob_;
    busy_ = false;
}

void EngineWorker::run(std::function<void(const EngineTask&)> job) {
    cancel();
    stop_ = {};
    busy_ = true;
    const auto post = [this, id = currentJob_](std::function<void()> answer) {
        QMetaObject::invokeMethod(this, [this, id, answer = std::move(answer)] {
            if (id == currentJob_)
                answer();
        });
    };
    QMetaObject::invokeMethod(&mailbox_, [this, post, job = std::move(job), stop = stop_.get_token(),
                                          options = std::exchange(newOptions_, std::nullopt)] {
        if (options && engine_)
            engine_->configure(*options);
        else if (options)
            engine_ = std::make_unique<Engine>(*options);
        job({*engine_, stop, post});
    });
    thread_.start(priority_);
}

} // namespace shashki
