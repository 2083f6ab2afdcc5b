#include "state/state_store.h"

#include "storage/user_folders.h"
#include "storage/whole_file.h"

#include <QDateTime>
#include <QDir>
#include <QLocale>
#include <QtEndian>

namespace shashki {
namespace {

constexpr qint64 stateVersion = 1;
constexpr qint64 secondsBetweenCopies = 60;

qint64 versionOf(Database& database) {
    Statement version = database.query("PRAGMA user_version");
    return version.next() ? version.number(0) : 0;
}

/// The same from the header of a database's file.
qint64 versionIn(const QByteArray& bytes) {
    constexpr int userVersionOffset = 60;
    return qFromBigEndian<qint32>(bytes.constData() + userVersionOffset);
}

/// Why a store must be set aside, if it must.
Expected<std::optional<StateProblem::Kind>, DatabaseError> faultOfStore(const QString& path) {
    std::optional<StateProblem::Kind> fault;
    auto database = Database::open(path);
    const auto read = !database ? database.error() : database->read([&] {
        Statement verdict = database->query("PRAGMA quick_check");
        if (versionOf(*database) > stateVersion)
            fault = StateProblem::Kind::Newer;
        else if (!verdict.next() || verdict.text(0) != "ok")
            fault = StateProblem::Kind::Damaged;
    });
    if (!read && !read.error().isDamaged)
        return read.error();
    return read ? fault : StateProblem::Kind::Damaged;
}

} // namespace

Expected<void, StateProblem> StateStore::read(const Work& work) {
    return use(Access::Read, work);
}

Expected<void, StateProblem> StateStore::write(const Work& work) {
    QDir().mkpath(dataFolder());
    bool hasPurged = false;
    auto written = use(Access::Write, [&](StateRows& rows) {
        work(rows);
        hasPurged = rows.hasPurged;
    });
    isCopyBehind_ = isCopyBehind_ || written;
    const QDateTime copied = QFileInfo(recentStatePath()).lastModified();
    if (hasPurged || !copied.isValid() ||
        std::abs(copied.secsTo(QDateTime::currentDateTime())) >= secondsBetweenCopies)
        keepCopy();
    return written;
}

void StateStore::keepCopy() {
    if (!isCopyBehind_)
        return;
    // A copy of a damaged or newer store must not replace one that this program can read.
    if (const auto bytes = snapshotOf(statePath());
        bytes && !bytes->isEmpty() && versionIn(*bytes) <= stateVersion)
        isCopyBehind_ = !writeWholeFile(recentStatePath(), *bytes);
}

Expected<void, StateProblem> StateStore::use(Access access, const Work& work) {
    using enum StateProblem::Kind;
    const StateProblem::Kind failure = access == Access::Read ? CannotRead : CannotWrite;
    for (bool isFirstTry = true;; isFirstTry = false) {
        if (!isChecked_.exchange(true) || QFileInfo(statePath()).size() == 0) {
            if (const auto checked = check(); !checked) {
                isChecked_ = false;
                StateProblem problem = checked.error();
                problem.kind = problem.kind == CannotRead ? failure : problem.kind;
                return problem;
            }
        }
        const auto done = transact(access, work);
        if (done)
            return {};
        isChecked_ = false;
        if (!isFirstTry || !done.error().isDamaged)
            return StateProblem{failure, statePath(), {}, done.error().cause};
    }
}

Expected<void, DatabaseError> StateStore::transact(Access access, const Work& work) {
    if (access == Access::Read && !QFileInfo::exists(statePath()))
        return {};
    auto database = Database::open(statePath());
    if (!database)
        return database.error();
    StateRows rows(*database);
    bool isNewer = false;
    const auto run = [&] {
        const qint64 version = versionOf(*database);
        isNewer = version > stateVersion;
        if (isNewer || (version == 0 && access == Access::Read))
            return;
        if (version == 0)
            database->runScript(
                "CREATE TABLE state (key TEXT PRIMARY KEY, written INTEGER NOT NULL, json TEXT NOT NULL);"
                "PRAGMA user_version = 1");
        // What is erased, such as a player, must not linger in the file's free pages.
        database->runScript("PRAGMA secure_delete = ON");
        work(rows);
    };
    auto done = access == Access::Read ? database->read(run) : database->write(run);
    for (const QString& key : done ? rows.damaged : QStringList())
        report_({StateProblem::Kind::DamagedRow, statePath(), {}, key});
    return isNewer ? DatabaseError{.isDamaged = true} : done;
}

Expected<void, StateProblem> StateStore::check() {
    const QString path = statePath();
    const auto unreadable = [](const QString& file, const QString& cause) {
        return StateProblem{StateProblem::Kind::CannotRead, file, {}, cause};
    };
    // The store comes first, so that the copy is looked at only where it is needed.
    for (const QString& file : {path, recentStatePath()}) {
        if (!QFileInfo::exists(file))
            continue;
        const auto fault = faultOfStore(file);
        if (!fault)
            return unreadable(file, fault.error().cause);
        if (*fault) {
            if (auto moved = setDatabaseAside(file, **fault, report_); !moved)
                return moved;
        } else if (QFileInfo(path).size() > 0) {
            return {};
        }
    }
    if (!QFileInfo::exists(recentStatePath()))
        return {};
    const auto bytes = snapshotOf(recentStatePath());
    if (!bytes)
        return unreadable(recentStatePath(), bytes.error().cause);
    if (const auto written = writeWholeFile(path, *bytes); !written)
        return StateProblem{StateProblem::Kind::CannotWrite, path, {}, written.error()};
    report_({StateProblem::Kind::Recovered,
             path,
             {},
             QLocale().toString(QFileInfo(recentStatePath()).lastModified(), QLocale::ShortFormat)});
    return {};
}

} // namespace shashki
