#pragma once

#include "background/worker.h"
#include "book/book_set.h"
#include "state/notices.h"

namespace shashki {

/// The books that every place reads. They load off the GUI thread, so the shelf is empty for the
/// first moment. The user's own book is a copy in the user's folder, and comes back at each start.
/// One that could not be written gives way only once it has been, or when the user discards it.
class BookShelf : public QObject {
    Q_OBJECT

public:
    explicit BookShelf(Notices& notices);

    const BookSet& books() const { return books_; }
    /// Whether the shipped books have arrived.
    bool isReady() const { return books_.openings != nullptr; }

    /// Both replace the user's own book when they end well, and tell the user how they ended.
    void loadOwnBook(const QString& jsonPath);
    void importOwnBook(const QString& pdnPath);
    void putOwnBookAway();
    /// Adds the scores that a Deepen has `found` to the user's book. Not for while it is busy.
    void addToOwnBook(const Book& found);

    /// Whether a book is being loaded, imported or added to.
    bool isBusy() const { return worker_.isBusy(); }
    void cancel() { worker_.hurry(); }

    /// Tries again to write a book that could not be written, and gives its file if it is still unsaved.
    QStringList flush();

signals:
    /// The books, or isBusy().
    void changed();
    /// Of an import, from 0 to 1.
    void progressed(double share);

private:
    struct Outcome;
    using Job = std::function<Expected<Outcome, std::bad_alloc>(const Task&)>;

    SharedBook unsavedBook() const { return isOwnUnsaved_ ? books_.own : nullptr; }
    /// Goes back to the stored one.
    void discardUnsavedBook();
    void shelveStoredBook();
    void run(const Job& job);
    void accept(const Expected<Outcome, std::bad_alloc>& outcome);

    Notices& notices_;
    BookSet books_;
    /// The last write of books_.own failed.
    bool isOwnUnsaved_ = false;
    Worker worker_;
};

} // namespace shashki
