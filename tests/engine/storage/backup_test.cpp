#include "storage/backup.h"
#include "storage/saved_slot.h"
#include "storage/user_folders.h"
#include "support/test_registry.h"
#include "support/whole_files.h"

#include <QCborMap>
#include <QTest>

using namespace shashki;

class BackupTest : public QObject {
    Q_OBJECT

    static QString outside(const QString& name) { return homeFolder() + '/' + name; }

private slots:
    void init() {
        QDir(dataFolder()).removeRecursively();
        QDir(configFolder()).removeRecursively();
    }

    void takesAllButTheTablesToAnotherComputer() {
        test::writeFile(configFolder() + "/settings.json", "mine");
        test::writeFile(dataFolder() + "/profiles/first/training.json", "progress");
        test::writeFile(dataFolder() + "/Мои.pdn", "games");
        test::writeFile(tablesFolder() + "/large", "tables");
        QVERIFY(writeBackup(outside("b")));

        init();
        test::writeFile(dataFolder() + "/profiles/other/training.json", "theirs");
        const auto backup = readBackup(outside("b"));
        QVERIFY(backup && backup->files.size() == 3 && restoreBackup(*backup, outside("kept")));
        QCOMPARE(test::bytesOf(configFolder() + "/settings.json"), "mine");
        QCOMPARE(test::bytesOf(dataFolder() + "/Мои.pdn"), "games");
        QVERIFY(!QFile::exists(dataFolder() + "/profiles/other/training.json"));
        QCOMPARE(readBackup(outside("kept"))->files.value("profiles/other/training.json"), "theirs");
    }

    void leavesOutTheLocksOfOpenWindows() {
        const std::vector<SavedSlot> held = claimSlots(dataFolder() + "/open", "play");
        test::writeFile(held.front().path, "game");
        QVERIFY(writeBackup(outside("b")));
        QCOMPARE(readBackup(outside("b"))->files.keys(), QStringList{"open/play-1.json"});
        QVERIFY(!test::bytesOf(outside("b")).contains(slotLockSuffix));
    }

    void homeworkComesAlongButReplacesNothing() {
        const QString set = test::writeFile(outside("Documents/Homework.pdn"), "set");
        QVERIFY(writeBackup(outside("b"), {set, QString()}));
        test::writeFile(set, "newer");
        QVERIFY(restoreBackup(*readBackup(outside("b")), outside("kept")));
        QCOMPARE(test::bytesOf(set), "newer");
        QVERIFY(QFile::remove(set) && restoreBackup(*readBackup(outside("b")), outside("kept")));
        QCOMPARE(test::bytesOf(set), "set");
    }

    void nothingIsReplacedUnlessItWasKept() {
        test::writeFile(dataFolder() + "/profiles.json", "old");
        QVERIFY(!restoreBackup({{{"profiles.json", "new"}}}, outside("no/such/folder")));
        QCOMPARE(test::bytesOf(dataFolder() + "/profiles.json"), "old");
    }

    void refusesWhatIsCutShortOrLeadsOutside() {
        const auto bytesWith = [](const QString& name) {
            const QCborMap files{{name, QByteArray("x")}};
            return QCborMap{{"format", "shashki-backup"}, {"version", 1}, {"files", files}}
                .toCborValue()
                .toCbor();
        };
        QVERIFY(readBackup(test::writeFile(outside("b"), bytesWith("a/b"))));
        QVERIFY(readBackup(test::writeFile(outside("b"), bytesWith("a/b").chopped(1)))
                    .error()
                    .contains("not a whole"));
        for (const char* name : {"../x", "/etc/x", "a/../../x", "C:/x", "..\\x", ""})
            QVERIFY2(!readBackup(test::writeFile(outside("b"), bytesWith(name))), name);
    }
};

SHASHKI_TEST(BackupTest);

#include "backup_test.moc"
