#pragma once

// SQLite, with its handles owned and its values typed. A failure inside Database::read() or write() unwinds
// to that call and comes out as its error, so the code within reads as plain SQL.

#include "platform/expected.h"

#include <QByteArray>
#include <QString>

#include <functional>
#include <memory>

struct sqlite3;
struct sqlite3_stmt;

namespace shashki {

struct DatabaseError {
    /// Whether the file is no sound database. Otherwise trying again may help.
    bool isDamaged = false;
    /// A phrase with no full stop, in the system's or SQLite's words.
    QString cause;
};

/// A prepared statement. Columns count from 0.
class Statement {
public:
    /// Starts it afresh with these values for its question marks. A string is text, and a QByteArrayView a
    /// blob.
    template <typename... Values>
    Statement& with(const Values&... values) {
        reset();
        [[maybe_unused]] int index = 0;
        (bind(++index, values), ...);
        return *this;
    }

    /// Steps to the next row, if there is one. That is also how a statement without rows is run.
    bool next();

    qint64 number(int column) const;
    QString text(int column) const;
    /// Valid until the next step.
    QByteArrayView bytes(int column) const;

private:
    friend class Database;

    explicit Statement(sqlite3_stmt* handle);
    void reset();
    void bind(int index, qint64 number);
    void bind(int index, const QString& text);
    void bind(int index, QByteArrayView blob);

    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

/// One connection, for one thread at a time. It waits a few seconds for another that is writing. On a file
/// system without locks, a FileLock around each read() and write() stands in for SQLite's own.
class Database {
public:
    using Work = std::function<void()>;

    /// Makes the file if there is none, but not its folder.
    static Expected<Database, DatabaseError> open(const QString& path);

    /// Runs `work` outside a transaction, as a pragma or a single query needs.
    Expected<void, DatabaseError> read(const Work& work);
    /// Runs `work` as one transaction, which keeps other writers out from its start.
    Expected<void, DatabaseError> write(const Work& work);

    // These are for `work` alone.

    template <typename... Values>
    Statement query(const char* sql, const Values&... values) {
        Statement statement = prepare(sql);
        statement.with(values...);
        return statement;
    }
    template <typename... Values>
    void run(const char* sql, const Values&... values) {
        query(sql, values...).next();
    }
    Statement prepare(const char* sql) const;
    /// Several statements that take no values.
    void runScript(const char* sql) const;

    sqlite3* handle() const { return handle_.get(); }

private:
    explicit Database(sqlite3* handle);

    static Expected<Database, DatabaseError> open(const QString& path, const char* fileSystem);

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
    /// Empty where SQLite does the locking, and while the lock is held.
    QString lockPath_;
};

/// The bytes of a database's file, as they stand between two transactions. One that is not sound is refused
/// as damaged.
Expected<QByteArray, DatabaseError> snapshotOf(const QString& path);

} // namespace shashki
