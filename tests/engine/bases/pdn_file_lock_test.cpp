#include "bases/pdn_file_lock.h"
#include "support/test_registry.h"
#include "support/whole_files.h"
#include "support/write_faults.h"

#include <QTest>

using namespace shashki;

class PdnFileLockTest : public QObject {
    Q_OBJECT

    static bool append(const QString& path) {
        const auto lock = PdnFileLock::acquire(path);
        return lock && lock->append("1. c3-d4 *\n");
    }

private slots:
    void recoveringLeavesARunningWriterAlone() {
        const QTemporaryDir folder;
        const QString path = test::writeFile(folder.filePath("a.pdn"), "*\n1. c3");
        const auto lock = PdnFileLock::acquire(path);
        test::writeFile(path + ".adding", "2\n1. c3-d4 *\n");
        PdnFileLock::recover(path);
        QCOMPARE(test::bytesOf(path), "*\n1. c3");
    }

#ifdef Q_OS_LINUX
    void aFailedAppendIsReportedAndTakenBack() {
        QStringList failed;
        for (int nth = 1;; ++nth) {
            const QTemporaryDir folder;
            const test::WriteFault fault(folder.path(), nth);
            const bool isAdded = append(folder.filePath("a.pdn"));
            if (!fault.hasStruck())
                break;
            QCOMPARE(test::bytesOf(folder.filePath("a.pdn")), isAdded ? "1. c3-d4 *\n" : "");
            if (!isAdded)
                failed << fault.call();
        }
        QCOMPARE(failed, (QStringList{"write", "write", "fsync", "fsync"}));
    }

    void aKilledAppendLeavesNothingBesideTheFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.pdn");
        int nth = 1;
        for (; test::writeFile(path, "*\n"), test::isKilledAtWrite(folder.path(), nth, [&] { append(path); });
             ++nth) {
            PdnFileLock::recover(path);
            QVERIFY(test::bytesOf(path) == "*\n" || test::bytesOf(path) == "*\n1. c3-d4 *\n");
            QCOMPARE(test::filesIn(folder.path()), QStringList{"a.pdn"});
        }
        QVERIFY(nth > 4);
    }
#endif
};

SHASHKI_TEST(PdnFileLockTest);

#include "pdn_file_lock_test.moc"
