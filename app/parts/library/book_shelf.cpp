#include "library/book_shelf.h"

#include "book/book_file.h"
#include "book/book_grower.h"
#include "book/book_import.h"
#include "platform/files.h"
#include "storage/file_names.h"
#include "storage/user_folders.h"

#include <QDir>
#include <QFileInfo>

namespace shashki {
namespace {

QString ownBookPath() {
    return dataFolder() + "/books/own.json";
}

QString shownOwnBookPath() {
    return QDir::toNativeSeparators(ownBookPath());
}

/// A free name beside the stored book, so that no book is ever written over.
QString earlierBookPath() {
    return numberedPath(dataFolder() + "/books/earlier", ".json");
}

/// Moves the stored book away, and says where to.
Expected<QString, QFileDevice::FileError> shelveOwnBook() {
    const QString path = earlierBookPath();
    QFile file(ownBookPath());
    if (!withPatience(toPath(ownBookPath()), [&] { return file.rename(path); }))
        return file.error();
    return QDir::toNativeSeparators(path);
}

/// Keeps the book before it as `earlier`. After a failure, whose cause it gives, that is still the stored
/// one.
Expected<void, BookError> storeOwnBook(const Book& book, const QString& earlier) {
    QDir().mkpath(QFileInfo(ownBookPath()).path());
    const bool replaces = QFile::exists(ownBookPath());
    if (replaces && !withPatience(toPath(ownBookPath()), [&] { return QFile::copy(ownBookPath(), earlier); }))
        return BookError{BookError::Reason::CannotWrite,
                         {BookShelf::tr("no copy can be kept of the one before it")}};
    auto written = writeBook(ownBookPath(), book);
    if (!written && replaces)
        std::ignore = removeFile(toPath(earlier));
    return written;
}

} // namespace

struct BookShelf::Outcome {
    /// Null leaves the user's book as it is.
    SharedBook book;
    QList<Notice> notices;
    /// `book` is in no file.
    bool isUnsaved = false;
    /// Nothing was done, as that would have dropped a book that is in no file. The notice says so.
    bool isRefused = false;

    static Outcome failed(const QString& problem) { return {.notices = {{problem, Notice::Kind::Problem}}}; }

    static Outcome restored(const Task& /*task*/) {
        if (!QFile::exists(ownBookPath()))
            return {};
        auto book = readBook(ownBookPath());
        if (book)
            return Outcome{std::make_shared<const Book>(std::move(*book))};
        const auto kept = shelveOwnBook();
        return failed(BookShelf::tr("Your book cannot be used, and is kept as %1. %2")
                          .arg(kept ? *kept : shownOwnBookPath(), describe(book.error())));
    }

    /// Writes a book that is in no file, if there is one, to a file of its own before it gives way.
    static Outcome keptAside(const SharedBook& book) {
        if (!book)
            return {};
        const QString path = earlierBookPath();
        QDir().mkpath(QFileInfo(path).path());
        const auto written = writeBook(path, *book);
        if (written)
            return {.notices = {{BookShelf::tr("The book that was not saved is now kept as %1.")
                                     .arg(QDir::toNativeSeparators(path))}}};
        return {
            .notices = {{BookShelf::tr("Your book stays in use, as it is not saved and still cannot be: %1")
                             .arg(describe(written.error())),
                         Notice::Kind::Problem}},
            .isRefused = true};
    }

    static Outcome replaced(const SharedBook& unsavedBook, Book book, const QString& news) {
        Outcome kept = keptAside(unsavedBook);
        if (kept.isRefused)
            return kept;
        Outcome outcome = stored(std::move(book), news);
        outcome.notices = kept.notices + outcome.notices;
        return outcome;
    }

    /// A book that cannot be stored still serves until the program ends.
    static Outcome stored(Book book, const QString& news) {
        Outcome outcome{std::make_shared<const Book>(std::move(book)), {{news}}};
        const QString earlier = earlierBookPath();
        const auto written = storeOwnBook(*outcome.book, earlier);
        outcome.isUnsaved = !written;
        if (!written)
            outcome.notices << unsaved(written.error());
        else if (QFile::exists(earlier))
            outcome.notices.front().text +=
                ' ' +
                BookShelf::tr("The one before it is kept as %1.").arg(QDir::toNativeSeparators(earlier));
        return outcome;
    }

    /// To the stored book, which another window may have changed, unless `own` is newer or there is none.
    static Outcome added(const Book& found, const SharedBook& own, bool isOwnUnsaved) {
        Expected<Book, BookErrors> book =
            QFile::exists(ownBookPath()) && !isOwnUnsaved ? readBook(ownBookPath()) : (own ? *own : Book());
        if (!book)
            return failed(BookShelf::tr("Nothing can be added to %1. %2")
                              .arg(shownOwnBookPath(), describe(book.error())));
        addSearched(*book, found);
        const QString news = BookShelf::tr("%Ln position(s) searched deeper and kept in your book.", nullptr,
                                           static_cast<int>(found.entries().size()));
        if (isOwnUnsaved)
            return stored(std::move(*book), news);
        QDir().mkpath(QFileInfo(ownBookPath()).path());
        const auto written = writeBook(ownBookPath(), *book);
        return Outcome{std::make_shared<const Book>(std::move(*book)),
                       {written ? Notice{news} : unsaved(written.error())},
                       !written};
    }

    static Notice unsaved(const BookError& error) {
        return {BookShelf::tr("The book cannot be saved as %1: %2").arg(shownOwnBookPath(), describe(error)),
                Notice::Kind::Problem};
    }
};

BookShelf::BookShelf(Notices& notices) : notices_(notices) {
    worker_.queue([](const Task& /*task*/) { return shippedBooks(); },
                  [this](const BookSet& shipped) {
                      books_ = {shipped.openings, shipped.endings, books_.own};
                      emit changed();
                  });
    worker_.queue(Job(&Outcome::restored), std::bind_front(&BookShelf::accept, this));
}

void BookShelf::loadOwnBook(const QString& jsonPath) {
    run([jsonPath, unsaved = unsavedBook()](const Task& task) {
        const QFileInfo file(jsonPath);
        auto book = readBook(jsonPath);
        if (!book)
            return Outcome::failed(
                tr("%1 cannot be used as a book. %2").arg(file.fileName(), describe(book.error())));
        if (task.stop.stop_requested())
            return Outcome();
        if (book->title.isEmpty())
            book->title = {file.completeBaseName(), file.completeBaseName()};
        const int positions = static_cast<int>(book->entries().size() + book->lessons.size());
        return Outcome::replaced(unsaved, std::move(*book),
                                 tr("The book has %n positions.", nullptr, positions));
    });
}

void BookShelf::importOwnBook(const QString& pdnPath) {
    run([this, pdnPath, unsaved = unsavedBook()](const Task& task) {
        auto imported = importBook(pdnPath, {}, task.stop, [&](double share) {
            task.post([this, share] { emit progressed(share); });
        });
        if (task.stop.stop_requested())
            return Outcome();
        if (!imported)
            return Outcome::failed(describe(imported.error()));
        Outcome outcome;
        if (imported->book.entries().empty())
            outcome =
                Outcome::failed(tr("%1 has no moves to make a book of.").arg(QFileInfo(pdnPath).fileName()));
        else
            outcome = Outcome::replaced(unsaved, std::move(imported->book),
                                        tr("The book is made of %n games.", nullptr, imported->games));
        if (imported->unreadable > 0)
            outcome.notices << Notice{tr("%n games could not be read.", nullptr, imported->unreadable) + ' ' +
                                          describe(imported->errors.front()),
                                      Notice::Kind::Problem};
        return outcome;
    });
}

void BookShelf::addToOwnBook(const Book& found) {
    if (found.entries().empty())
        return;
    worker_.queue(Job([found, own = books_.own, isUnsaved = isOwnUnsaved_](const Task& /*task*/) {
                      return Outcome::added(found, own, isUnsaved);
                  }),
                  std::bind_front(&BookShelf::accept, this));
    emit changed();
}

void BookShelf::putOwnBookAway() {
    worker_.queue([unsaved = unsavedBook()](const Task& /*task*/) { return Outcome::keptAside(unsaved); },
                  [this](const Outcome& kept) {
                      if (!kept.isRefused)
                          shelveStoredBook();
                      accept(kept);
                  });
}

QStringList BookShelf::flush() {
    // A job that is under way may be writing the same file.
    if (isOwnUnsaved_ && !isBusy())
        isOwnUnsaved_ = !storeOwnBook(*books_.own, earlierBookPath());
    return isOwnUnsaved_ ? QStringList{ownBookPath()} : QStringList();
}

void BookShelf::discardUnsavedBook() {
    if (!std::exchange(isOwnUnsaved_, false))
        return;
    books_.own = nullptr;
    run(&Outcome::restored);
}

void BookShelf::shelveStoredBook() {
    worker_.queue(
        [](const Task& /*task*/) { return QFile::exists(ownBookPath()) ? shelveOwnBook() : QString(); },
        [this](const auto& kept) {
            if (!kept)
                notices_.postProblem(tr("%1 cannot be moved, so the book will be back at the next start.")
                                         .arg(shownOwnBookPath()));
            else if (!kept->isEmpty())
                notices_.post({tr("The book is kept as %1.").arg(*kept)});
            books_.own = nullptr;
            isOwnUnsaved_ = false;
            emit changed();
        });
}

void BookShelf::run(const Job& job) {
    worker_.replace(job, std::bind_front(&BookShelf::accept, this));
    emit changed();
}

void BookShelf::accept(const Expected<Outcome, std::bad_alloc>& outcome) {
    if (!outcome) {
        notices_.postProblem(tr("There is not enough memory."));
    } else {
        if (outcome->book) {
            books_.own = outcome->book;
            isOwnUnsaved_ = outcome->isUnsaved;
        }
        QList<Notice> notices = outcome->notices;
        if (outcome->isRefused) {
            notices.front().offer = tr("Discard the unsaved book");
            notices.front().onAccepted = [this] { discardUnsavedBook(); };
        }
        for (const Notice& notice : std::as_const(notices))
            notices_.post(notice);
    }
    emit changed();
}

} // namespace shashki
