#include "storage/database.h"

#include "platform/file_lock.h"
#include "storage/user_folders.h"
#include "storage/whole_file.h"

#include <QScopeGuard>

#include <sqlite3.h>

#include <system_error>

namespace shashki {
namespace {

constexpr int busyWaitMilliseconds = 5000;

struct DatabaseFailure : std::exception {
    explicit DatabaseFailure(DatabaseError fault) : error(std::move(fault)) {}

    DatabaseError error;
};

DatabaseError lastErrorOf(sqlite3* database) {
    const int code = sqlite3_errcode(database);
    // SQLite's own words for these say nothing that a user could act on.
    if (const int cause = sqlite3_system_errno(database);
        cause != 0 && (code == SQLITE_IOERR || code == SQLITE_CANTOPEN))
        return {false, QString::fromLocal8Bit(std::system_category().message(cause))};
    return {code == SQLITE_CORRUPT || code == SQLITE_NOTADB, QString::fromUtf8(sqlite3_errmsg(database))};
}

int checked(int code, sqlite3* database) {
    if (code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE)
        throw DatabaseFailure(lastErrorOf(database));
    return code;
}

int checked(int code, sqlite3_stmt* statement) {
    return checked(code, sqlite3_db_handle(statement));
}

/// SQLite would take such a file for one that is always busy.
bool lacksLocks([[maybe_unused]] sqlite3* database) {
#ifdef Q_OS_UNIX
    sqlite3_file* file = nullptr;
    sqlite3_file_control(database, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    if (!file || !file->pMethods)
        return false;
    errno = 0;
    if (file->pMethods->xLock(file, SQLITE_LOCK_SHARED) != SQLITE_OK)
        return errno == ENOLCK || errno == ENOSYS || errno == ENOTSUP || errno == EINVAL;
    file->pMethods->xUnlock(file, SQLITE_LOCK_NONE);
#endif
    return false;
}

} // namespace

Statement::Statement(sqlite3_stmt* handle) : handle_(handle, sqlite3_finalize) {}

bool Statement::next() {
    return checked(sqlite3_step(handle_.get()), handle_.get()) == SQLITE_ROW;
}

qint64 Statement::number(int column) const {
    return sqlite3_column_int64(handle_.get(), column);
}

QString Statement::text(int column) const {
    return QString::fromUtf8(bytes(column));
}

QByteArrayView Statement::bytes(int column) const {
    const auto* data = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
    return {data, sqlite3_column_bytes(handle_.get(), column)};
}

void Statement::reset() {
    sqlite3_reset(handle_.get());
}

void Statement::bind(int index, qint64 number) {
    checked(sqlite3_bind_int64(handle_.get(), index, number), handle_.get());
}

void Statement::bind(int index, const QString& text) {
    const QByteArray utf8 = text.toUtf8();
    checked(sqlite3_bind_text64(handle_.get(), index, utf8.constData(), utf8.size(), SQLITE_TRANSIENT,
                                SQLITE_UTF8),
            handle_.get());
}

void Statement::bind(int index, QByteArrayView blob) {
    // A null pointer would bind NULL.
    checked(sqlite3_bind_blob64(handle_.get(), index, blob.empty() ? "" : blob.data(), blob.size(),
                                SQLITE_TRANSIENT),
            handle_.get());
}

Database::Database(sqlite3* handle) : handle_(handle, sqlite3_close_v2) {}

Expected<Database, DatabaseError> Database::open(const QString& path) {
    auto database = open(path, nullptr);
    if (!database || !lacksLocks(database->handle()))
        return database;
    database = open(path, "unix-none");
    if (database)
        database->lockPath_ = path + ".lock";
    return database;
}

Expected<Database, DatabaseError> Database::open(const QString& path, const char* fileSystem) {
    sqlite3* handle = nullptr;
    const int code =
        sqlite3_open_v2(path.toUtf8().constData(), &handle,
                        SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, fileSystem);
    Database database(handle);
    if (code != SQLITE_OK)
        return lastErrorOf(handle);
    sqlite3_busy_timeout(handle, busyWaitMilliseconds);
    return database;
}

Expected<void, DatabaseError> Database::read(const Work& work) {
    try {
        const QString lockPath = std::exchange(lockPath_, {});
        const auto giveBack = qScopeGuard([&] { lockPath_ = lockPath; });
        std::optional<FileLock> lock;
        if (!lockPath.isEmpty()) {
            auto taken = FileLock::acquire(toPath(lockPath), std::chrono::milliseconds(busyWaitMilliseconds));
            if (!taken)
                return DatabaseError{false, causeOf(taken.error())};
            lock.emplace(*std::move(taken));
        }
        work();
        return {};
    } catch (const DatabaseFailure& failure) {
        return failure.error;
    }
}

Expected<void, DatabaseError> Database::write(const Work& work) {
    return read([&] {
        const auto rollBack = qScopeGuard([this] {
            if (sqlite3_get_autocommit(handle()) == 0)
                sqlite3_exec(handle(), "ROLLBACK", nullptr, nullptr, nullptr);
        });
        runScript("BEGIN IMMEDIATE");
        work();
        runScript("COMMIT");
    });
}

Statement Database::prepare(const char* sql) const {
    sqlite3_stmt* statement = nullptr;
    checked(sqlite3_prepare_v2(handle(), sql, -1, &statement, nullptr), handle());
    return Statement(statement);
}

void Database::runScript(const char* sql) const {
    checked(sqlite3_exec(handle(), sql, nullptr, nullptr, nullptr), handle());
}

Expected<QByteArray, DatabaseError> snapshotOf(const QString& path) {
    auto database = Database::open(path);
    if (!database)
        return database.error();
    QByteArray bytes;
    const auto read = database->read([&] {
        // Serialising hides the failure to read a page, so the pages are read and held first.
        database->runScript("BEGIN");
        if (Statement verdict = database->query("PRAGMA quick_check");
            !verdict.next() || verdict.text(0) != "ok")
            throw DatabaseFailure({true, QString::fromUtf8(sqlite3_errstr(SQLITE_CORRUPT))});
        sqlite3_int64 size = 0;
        const std::unique_ptr<void, void (*)(void*)> pages(
            sqlite3_serialize(database->handle(), "main", &size, 0), sqlite3_free);
        if (!pages && size != 0)
            throw DatabaseFailure({false, QString::fromUtf8(sqlite3_errstr(SQLITE_NOMEM))});
        bytes = QByteArray(static_cast<const char*>(pages.get()), size);
    });
    return read ? Expected<QByteArray, DatabaseError>(bytes) : read.error();
}

} // namespace shashki
