#include "background/worker.h"

#include <QCoreApplication>

namespace shashki {

Worker::Worker(QObject* parent) : QObject(parent) {
    // A search goes deep, and some systems give a new thread only half a megabyte.
    thread_.setStackSize(16 << 20);
    mailbox_.moveToThread(&thread_);
}

Worker::~Worker() {
    cancel();
    QMetaObject::invokeMethod(&mailbox_, [this] { thread_.quit(); });
    thread_.wait();
}

void Worker::cancel() {
    std::exchange(stop_, {}).request_stop();
    std::exchange(cancelled_, {}).request_stop();
    isReplaceable_ = false;
}

void Worker::finish() {
    while (isBusy()) {
        QMetaObject::invokeMethod(
            &mailbox_, [] {}, Qt::BlockingQueuedConnection);
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
}

void Worker::run(std::function<Answer(const Task&)> job, bool replaceable) {
    isReplaceable_ |= replaceable;
    queued_ += replaceable ? 0 : 1;
    const std::stop_token cancelled = replaceable ? cancelled_.get_token() : std::stop_token();
    const auto post = [this, cancelled](Answer answer) {
        QMetaObject::invokeMethod(this, [cancelled, answer = std::move(answer)] {
            if (!cancelled.stop_requested())
                answer();
        });
    };
    const Task task{replaceable ? stop_.get_token() : std::stop_token(), post};
    QMetaObject::invokeMethod(&mailbox_, [this, task, cancelled, replaceable, job = std::move(job)] {
        if (cancelled.stop_requested())
            return;
        task.post([this, replaceable, answer = job(task)] {
            isReplaceable_ &= !replaceable;
            queued_ -= replaceable ? 0 : 1;
            answer();
        });
    });
    thread_.start();
}

} // namespace shashki
