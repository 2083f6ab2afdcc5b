#include "platform/file_lock.h"
#include "storage/database.h"
#include "storage/user_folders.h"
#include "storage/whole_file.h"
#include "support/test_registry.h"
#include "support/whole_files.h"
#include "support/write_faults.h"

#include <QTest>

#include <thread>

#ifdef Q_OS_LINUX
#include <sys/stat.h>
#include <unistd.h>
#endif

using namespace shashki;

class FileLockTest : public QObject {
    Q_OBJECT

    static bool keepsOthersOut(const std::filesystem::path& path) {
        const auto first = FileLock::acquire(path);
        const auto second = FileLock::acquire(path);
        return first && !second && second.error() == std::errc::device_or_resource_busy;
    }

private slots:
    void anEmptyFileBlocksNobody() {
        const QTemporaryDir folder;
        QVERIFY(keepsOthersOut(toPath(test::writeFile(folder.filePath("lock"), {}))));
        QCOMPARE(test::filesIn(folder.path()), QStringList());
    }

#ifdef Q_OS_LINUX
    void aFileSystemWithoutLocksIsWritten() {
        const QTemporaryDir folder;
        const test::NoLocks noLocks(folder.path());
        QVERIFY(keepsOthersOut(toPath(folder.filePath("lock"))));
        QVERIFY(keepsOthersOut(toPath(folder.filePath("lock"))));
        QVERIFY(writeWholeFile(folder.filePath("games"), "new"));
        QCOMPARE(test::filesIn(folder.path()), QStringList{"games"});
    }

    void aDatabaseWithoutLocksLosesNoChange() {
        const QTemporaryDir folder;
        const test::NoLocks noLocks(folder.path());
        auto database = Database::open(folder.filePath("state"));
        QVERIFY(database->write([&] { database->runScript("CREATE TABLE t(n); INSERT INTO t VALUES (0)"); }));
        const auto count = [&] {
            auto own = Database::open(folder.filePath("state"));
            for (int step = 0; step < 10; ++step)
                std::ignore = own->write([&] { own->run("UPDATE t SET n = n + 1"); });
        };
        {
            const std::jthread other(count);
            count();
        }
        qint64 sum = 0;
        QVERIFY(database->read([&] {
            Statement row = database->query("SELECT n FROM t");
            sum = row.next() ? row.number(0) : 0;
        }));
        QCOMPARE(sum, 20);
    }

    void anotherUsersLeftoverBlocksNobody_data() {
        QTest::addColumn<int>("folderMode");
        QTest::addColumn<int>("lockMode");
        QTest::newRow("readable") << 0777 << 0444;
        QTest::newRow("private") << 0777 << 0;
        QTest::newRow("readable, and cannot be removed") << 01777 << 0444;
        QTest::newRow("private, and cannot be removed") << 01777 << 0;
    }

    void anotherUsersLeftoverBlocksNobody() {
        QFETCH(const int, folderMode);
        QFETCH(const int, lockMode);
        const QTemporaryDir folder;
        const std::filesystem::path lock = toPath(test::writeFile(folder.filePath("lock"), {}));
        QCOMPARE(chmod(lock.parent_path().c_str(), folderMode), 0);
        QCOMPARE(chmod(lock.c_str(), lockMode), 0);
        // The modes shut out the owner too, but not root.
        constexpr uid_t nobody = 65534;
        const bool isRoot = geteuid() == 0;
        if (isRoot && seteuid(nobody) != 0)
            QSKIP("There is no other user to be.");
        const bool isLocked = keepsOthersOut(lock);
        QVERIFY(!isRoot || seteuid(0) == 0);
        QVERIFY(isLocked);
    }
#endif
};

SHASHKI_TEST(FileLockTest);

#include "file_lock_test.moc"
