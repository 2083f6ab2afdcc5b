#pragma once

#include "book/book_set.h"
#include "common/job_queue.h"
#include "common/notices.h"

#include <stop_token>

namespace shashki {

/// The books that every place reads. They load off the GUI thread, so the shelf is empty for the
/// first moment. The user's own book is a copy in the user's folder, and comes back at each start.
class BookShelf : public QObject {
    Q_OBJECT

public:
    explicit BookShelf(Notices& notices);
    ~BookShelf() override;

    const BookSet& books() const { return books_; }
    /// Whether the shipped books have arrived.
    bool isReady() const { return books_.openings != nullptr; }

    /// Both replace the user's own book when they end well, and tell the user how they ended.
    void loadOwnBook(const QString& jsonPath);
    void importOwnBook(const QString& pdnPath);
    void putOwnBookAway();

    /// Whether a book is being loaded or imported.
    bool isBusy() const { return pendingJobs_ > 0; }
    void cancel();

signals:
    /// The books, or isBusy().
    void changed();
    /// Of an import, from 0 to 1.
    void progressed(double share);

private:
    struct Outcome;

    void run(std::function<Outcome(const std::stop_token&)> job);

    Notices& notices_;
    BookSet books_;
    int pendingJobs_ = 0;
    std::stop_source stop_;
    JobQueue jobs_;
};

} // namespace shashki
