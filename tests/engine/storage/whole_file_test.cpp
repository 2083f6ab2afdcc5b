#include "storage/database.h"
#include "storage/user_folders.h"
#include "storage/whole_file.h"
#include "support/full_disk.h"
#include "support/test_registry.h"
#include "support/whole_files.h"
#include "support/write_faults.h"

#include <QTest>
#include <QThread>

#include <thread>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#else
#include <share.h>
#endif

using namespace shashki;

class WholeFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// On Windows the holder keeps everybody else out.
    static bool whileHeld(const QString& path, const std::function<bool()>& work) {
#ifdef Q_OS_WIN
        std::FILE* holder = _wfsopen(path.toStdWString().c_str(), L"r", _SH_DENYRW);
#else
        std::FILE* holder = std::fopen(QFile::encodeName(path).constData(), "r");
#endif
        if (!holder)
            return false;
        const std::jthread holding([holder] {
            QThread::msleep(100);
            std::fclose(holder);
        });
        return work();
    }

private slots:
    void readsUpToTheLimit() {
        const QString path = folder_.filePath("книга");
        const QByteArray bytes(3'000'000, 'x');
        QVERIFY(writeWholeFile(path, bytes));
        QVERIFY(*readWholeFile(path, bytes.size()) == bytes);
        QVERIFY(readWholeFile(path, bytes.size() - 1).error().isTooLarge);
        QVERIFY(!readWholeFile(folder_.filePath("absent"), 1).error().cause.isEmpty());
    }

    void aFileThatIsBeingReadIsReplaced() {
        const QString path = folder_.filePath("shared");
        QVERIFY(writeWholeFile(path, "old"));
        QFile reader(path);
        QVERIFY(reader.open(QIODevice::ReadOnly));
        const std::jthread reading([&] {
            QThread::msleep(100);
            reader.close();
        });
        QVERIFY(writeWholeFile(path, "new"));
        QCOMPARE(*readWholeFile(path, 3), "new");
    }

    void aFileThatIsHeldForAMomentIsReadAddedToMovedAndRemoved() {
        QVERIFY(QDir(folder_.path()).mkdir("inner"));
        const QString path = test::writeFile(folder_.filePath("inner/held"), "old");
        const QString moved = folder_.filePath("moved/held");
        QVERIFY(whileHeld(path, [&] { return *readWholeFile(path, 3) == "old"; }));
        QVERIFY(whileHeld(path, [&] {
            QFile file(path);
            return openFile(file, QIODevice::Append) && file.write("er") == 2;
        }));
        QVERIFY(whileHeld(
            path, [&] { return bool(moveFile(toPath(path).parent_path(), toPath(moved).parent_path())); }));
        QCOMPARE(test::bytesOf(moved), "older");
        QVERIFY(whileHeld(moved, [&] { return bool(removeFile(toPath(moved))); }));
        QVERIFY(!QFile::exists(moved));
    }

#ifdef Q_OS_UNIX
    void aFullDiskLeavesTheOldFile() {
        const QString path = folder_.filePath("kept");
        QVERIFY(writeWholeFile(path, "old"));
        for (const int size : {2'000, 200'000}) {
            const auto written = [&] {
                const test::FullDisk disk(1'000);
                return writeWholeFile(path, QByteArray(size, 'x'));
            }();
            QCOMPARE(written.error(), qt_error_string(EFBIG));
            QCOMPARE(*readWholeFile(path, size), "old");
        }
    }

    void aPipeIsNotReplaced() {
        const QString path = folder_.filePath("pipe");
        QCOMPARE(mkfifo(QFile::encodeName(path).constData(), 0600), 0);
        QVERIFY(!writeWholeFile(path, "new"));
        QVERIFY(!QFileInfo(path).isFile());
    }

    void aLinkAndThePermissionsStay() {
        const QString path = test::writeFile(folder_.filePath("private"), "old");
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::WriteGroup));
        const QFile::Permissions before = QFile::permissions(path);
        QVERIFY(QFile::link("private", folder_.filePath("link")));
        QVERIFY(writeWholeFile(folder_.filePath("link"), "new"));
        QCOMPARE(test::bytesOf(path), "new");
        QCOMPARE(QFile::permissions(path), before);
    }
#endif

#ifdef Q_OS_LINUX
    void aFailedFlushLeavesTheOldFile() {
        const QTemporaryDir folder;
        const QString path = test::writeFile(folder.filePath("kept"), "old");
        QStringList failed;
        for (int nth = 1;; ++nth) {
            QVERIFY(writeWholeFile(path, "old"));
            const test::WriteFault fault(folder.path(), nth);
            const auto written = writeWholeFile(path, "new");
            if (!fault.hasStruck())
                break;
            QCOMPARE(test::bytesOf(path), written ? "new" : "old");
            if (!written)
                failed << fault.call();
        }
        QCOMPARE(failed, (QStringList{"write", "fsync", "linkat", "rename", "fsync"}));
    }

    void aKillLeavesOneWholeFileAndNothingForGood() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("kept");
        int nth = 1;
        for (;; ++nth) {
            test::writeFile(path, "old");
            if (!test::isKilledAtWrite(folder.path(), nth,
                                       [&] { std::ignore = writeWholeFile(path, "new"); }))
                break;
            QVERIFY(test::bytesOf(path) == "old" || test::bytesOf(path) == "new");
            QVERIFY(writeWholeFile(folder.filePath("other"), "x"));
            QCOMPARE(test::filesIn(folder.path()), (QStringList{"kept", "other"}));
        }
        QVERIFY(nth > 5);
    }

    void theFaultsReachSqliteAndQt() {
        const QTemporaryDir folder;
        auto database = Database::open(folder.filePath("state"));
        {
            const test::WriteFault fault(folder.path(), 1);
            QVERIFY(!database->write([&] { database->runScript("CREATE TABLE t(a)"); }));
            QCOMPARE(fault.call(), "pwrite64");
        }
        const test::WriteFault fault(folder.path(), 1);
        QVERIFY(!QFile::remove(folder.filePath("state")));
    }
#endif
};

SHASHKI_TEST(WholeFileTest);

#include "whole_file_test.moc"
