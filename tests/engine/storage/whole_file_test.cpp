#include "storage/whole_file.h"
#include "support/full_disk.h"
#include "support/test_registry.h"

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

#ifdef Q_OS_WIN
    void aFileThatIsHeldForAMomentIsRead() {
        const QString path = folder_.filePath("held");
        QVERIFY(writeWholeFile(path, "old"));
        std::FILE* holder = _wfsopen(path.toStdWString().c_str(), L"r", _SH_DENYRW);
        QVERIFY(holder);
        const std::jthread holding([holder] {
            QThread::msleep(100);
            std::fclose(holder);
        });
        QCOMPARE(*readWholeFile(path, 3), "old");
    }
#endif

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
#endif
};

SHASHKI_TEST(WholeFileTest);

#include "whole_file_test.moc"
