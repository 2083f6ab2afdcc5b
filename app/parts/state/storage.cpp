#include "state/storage.h"

namespace shashki {

using namespace std::chrono_literals;

Storage::Storage(Notices& notices) : notices_(notices) {
    soon_.setSingleShot(true);
    soon_.setInterval(100ms);
    retry_.setSingleShot(true);
    retry_.setInterval(5s);
    for (QTimer* timer : {&soon_, &retry_}) {
        connect(timer, &QTimer::timeout, this, [this, timer] {
            if (worker_.isBusy())
                timer->start();
            else
                write(timer == &retry_);
        });
    }
}

QStringList Storage::flush() {
    emit flushing();
    worker_.finish();
    for (bool first = true; write(first); first = false)
        worker_.finish();
    QStringList unsaved;
    for (const StoredFile* file : std::as_const(files_))
        if (file->isFailing_)
            unsaved << file->path_;
    return unsaved;
}

bool Storage::write(bool failedOnesToo) {
    for (StoredFile* file : std::as_const(files_)) {
        file->isNews_ = std::exchange(file->isDue_, false);
        if (file->isNews_ || (failedOnesToo && file->isFailing_))
            file->send(worker_);
    }
    return worker_.isBusy();
}

StoredFile::StoredFile(Storage& storage, QString path, bool isWorkInProgress)
    : storage_(storage), path_(std::move(path)) {
    storage.files_.insert(isWorkInProgress ? storage.files_.size() : 0, this);
}

StoredFile::~StoredFile() {
    storage_.files_.removeOne(this);
}

void StoredFile::refresh() {
    isDue_ = true;
    if (!storage_.soon_.isActive())
        storage_.soon_.start();
}

void StoredFile::conclude(const Expected<void, FileProblem>& outcome) {
    isFailing_ = !outcome;
    if (outcome)
        storage_.notices_.withdraw(path_);
    else
        storage_.retry_.start();
    if (!outcome && isNews_)
        storage_.notices_.postProblem(describe(outcome.error()), path_);
    emit written();
}

SavedFile::Report StoredFile::reporter() const {
    // Put into words later, as a problem with the settings is met before their language is known.
    return [notices = &storage_.notices_](const FileProblem& problem) {
        QMetaObject::invokeMethod(
            notices, [=] { notices->postProblem(describe(problem)); }, Qt::QueuedConnection);
    };
}

} // namespace shashki
