#pragma once

#include "background/worker.h"
#include "state/notices.h"
#include "storage/saved_file.h"

#include <QTimer>

namespace shashki {

class StoredFile;

/// Writes the user's Stored values off the GUI thread: a moment after they change, and again and again
/// while that fails. It tells the user of every problem, and outlives the values.
class Storage : public QObject {
    Q_OBJECT

public:
    explicit Storage(Notices& notices);

    /// Blocks until everything has been tried, and gives the files whose changes are still not on disk.
    QStringList flush();
    /// For other writes that flush() is to wait for.
    Worker& worker() { return worker_; }

signals:
    /// flush() begins: a value that changes all the time, as a clock does, should be brought up to date.
    void flushing();

private:
    friend class StoredFile;

    /// Returns whether there was anything to write.
    bool write(bool failedOnesToo);

    Notices& notices_;
    QList<StoredFile*> files_;
    QTimer soon_;
    QTimer retry_;
    Worker worker_;
};

/// The part of Stored that does not depend on the value's type.
class StoredFile : public QObject {
    Q_OBJECT

public:
    ~StoredFile() override;

    /// Takes in, shortly, what another running copy has written.
    void refresh();
    /// Whether the last attempt left changes unsaved.
    bool isFailing() const { return isFailing_; }

signals:
    void changed();
    /// An attempt to write has ended, well or not.
    void written();

protected:
    /// Work in progress is written last, so that what came of it, such as a result, is on disk before it
    /// goes.
    StoredFile(Storage& storage, QString path, bool isWorkInProgress);

    /// Hands the changes so far to the worker, whose answer calls conclude().
    virtual void send(Worker& worker) = 0;
    void conclude(const Expected<void, FileProblem>& outcome);
    /// May be called on any thread.
    SavedFile::Report reporter() const;

    Storage& storage_;
    /// Whether there is a reason to send(), other than a failure.
    bool isDue_ = false;

private:
    friend class Storage;

    QString path_;
    bool isFailing_ = false;
    /// A failure that only the retry timer has met again is not told again.
    bool isNews_ = false;
};

} // namespace shashki
