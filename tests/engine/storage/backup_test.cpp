#include "storage/database.h"
#include "storage/file_swap.h"
#include "storage/restore.h"
#include "storage/user_folders.h"
#include "support/test_registry.h"
#include "support/whole_files.h"
#include "support/write_faults.h"

#include <QCborMap>
#include <QTest>

#include <random>

using namespace shashki;

class BackupTest : public QObject {
    Q_OBJECT

    using Files = QMap<QString, QByteArray>;

    const QByteArray usualHome_ = qgetenv("SHASHKI_HOME");
    QTemporaryDir drive_;

    static QString inHome(const QString& name) { return homeFolder() + '/' + name; }
    static QString inData(const QString& name) { return dataFolder() + '/' + name; }
    QString backupPath() const { return drive_.filePath("b"); }

    static void writeState(const QString& json) {
        QDir().mkpath(dataFolder());
        auto store = Database::open(statePath());
        QVERIFY(store->write([&] {
            store->runScript("CREATE TABLE IF NOT EXISTS state (key TEXT PRIMARY KEY, json TEXT)");
            store->run("REPLACE INTO state VALUES ('row', ?)", json);
        }));
    }

    static QByteArray state() {
        auto store = Database::open(statePath());
        QByteArray json;
        std::ignore = store->read([&] {
            Statement row = store->query("SELECT json FROM state");
            json = row.next() ? row.text(0).toUtf8() : "";
        });
        return json;
    }

    /// Everything in the user's folders, but the locks of windows. A backup stands as its name alone.
    static Files userData() {
        Files files;
        // On Windows they are one.
        for (const QString& folder : QSet{configFolder(), dataFolder()}) {
            for (const QString& name : test::filesIn(folder)) {
                if (name.endsWith(backupSuffix))
                    files["a backup"] += '+';
                else if (!name.startsWith("windows/"))
                    files[name] = name == "state.sqlite" ? state() : test::bytesOf(folder + '/' + name);
            }
        }
        return files;
    }

    static QByteArray firstVersionWith(const QCborMap& files) {
        return QCborMap{{"format", "shashki-backup"}, {"version", 1}, {"files", files}}
            .toCborValue()
            .toCbor();
    }

    /// Gives a backup from one computer, and what restoring it on fillOtherComputer() should come to.
    std::pair<Backup, Files> backupAndItsOutcome() {
        writeState(R"({"set":"~/sets/Homework.pdn"})");
        test::writeFile(settingsPath(), R"({"recent":["~/sets/Homework.pdn"]})");
        test::writeFile(inData("books/own.json"), "book");
        test::writeFile(inData("notes/Мои.pdn"), "notes");
        test::writeFile(inData("both.pdn"), "first");
        const QString set = test::writeFile(inHome("sets/Homework.pdn"), "set");
        std::ignore = writeBackup(backupPath(), {set});
        QFile::remove(set);
        return {*readBackup(backupPath()),
                {{"state.sqlite", R"({"set":"./restored/Homework.pdn"})"},
                 {"settings.json", R"({"recent":["./restored/Homework.pdn"]})"},
                 {"books/own.json", "book"},
                 {"notes/Мои.pdn", "notes"},
                 {"both.pdn", "first"},
                 {"restored/Homework.pdn", "set"},
                 {"theirs.pdn", "stays"},
                 {"a backup", "+"}}};
    }

    void fillOtherComputer() {
        init();
        writeState("other");
        test::writeFile(settingsPath(), "other");
        for (const char* name : {"state.recent.sqlite", "My games.pdn", "books/earlier-1.json", "both.pdn"})
            test::writeFile(inData(name), "other");
        test::writeFile(inData("index/games.sqlite"), "other");
        test::writeFile(inData("theirs.pdn"), "stays");
    }

private slots:
    void initTestCase() {
#ifdef Q_OS_LINUX
        // The settings get a folder of their own.
        qunsetenv("SHASHKI_HOME");
#endif
    }
    void cleanupTestCase() {
        qputenv("SHASHKI_HOME", usualHome_);
    }

    void init() {
        for (const QString& folder : {dataFolder(), configFolder(), inHome("sets")})
            QDir(folder).removeRecursively();
    }

    void replacesTheProgramsDataAndKeepsWhatWasThere() {
        const auto [backup, outcome] = backupAndItsOutcome();
        fillOtherComputer();
        test::writeFile(inData("class.json"), "other");
        Files before = userData();
        QCOMPARE(folderForDocuments(backup), inData("restored"));
        const auto restored = restoreBackup(backup);
        QVERIFY(restored && restored->confirmed);
        QCOMPARE(userData(), outcome);
        QCOMPARE(restored->documents, inData("restored"));
        QVERIFY(!QFile::exists(inHome("sets/Homework.pdn")));

        QVERIFY(restoreBackup(*readBackup(restored->kept)));
        before.remove("state.recent.sqlite");
        before.remove("index/games.sqlite");
        const Files after = userData();
        for (const QString& name : before.keys())
            QCOMPARE(after.value(name), before[name]);
    }

    void leavesOutWhatCanBeMadeAgainAndOlderCopies() {
        const WindowLock window = lockWindow();
        for (const char* name :
             {"tables/large", "index/a.sqlite", "migrated/class.json", "state.recent.sqlite",
              "state.damaged-1.sqlite", "old.shashki-backup", "a.pdn.lock", "a.pdn"})
            test::writeFile(inData(name), "x");
        QVERIFY(writeBackup(backupPath())->empty());
        QCOMPARE(readBackup(backupPath())->files.keys(), QStringList{"a.pdn"});
    }

    void takesKnownFilesWhereverTheyLieAndNamesTheOthers() {
        QStringList known{inHome("sets/week.txt"), drive_.filePath("sets/week.txt"), inData(".hidden/a.pdn")};
#ifdef Q_OS_UNIX
        QDir().mkpath(dataFolder());
        QDir().mkpath(drive_.filePath("linked"));
        QVERIFY(QFile::link(drive_.filePath("linked"), inData("link")));
        known << inHome("sets/10:30.pdn") << inData("a:b.pdn") << inData("link/set.pdn");
#endif
        for (const QString& path : known)
            test::writeFile(path, path.toUtf8());
        const auto omissions =
            writeBackup(backupPath(), known + QStringList{{}, inHome("gone.pdn"), known[0]});
        QCOMPARE(omissions->size(), 1U);
        QVERIFY(describe(omissions->front()).contains("gone.pdn"));
        QCOMPARE(folderForDocuments(*readBackup(backupPath())), QString());

        for (const QString& path : known)
            test::writeFile(path, "newer");
        QVERIFY(restoreBackup(*readBackup(backupPath())));
        const QByteArrayList contents = userData().values();
        for (const QString& path : known) {
            QCOMPARE(test::bytesOf(path), "newer");
            QCOMPARE(contents.count(path.toUtf8()), 1);
        }
    }

    void aFileThatDoesNotFitIsNamed() {
        QFile base(test::writeFile(inHome("sets/huge.pdn"), {}));
        QVERIFY(base.resize(qint64{1} << 30));
        const auto omissions = writeBackup(backupPath(), {base.fileName()});
        QVERIFY(
            describe(omissions->at(0)).contains("huge.pdn: It does not fit into a backup's limit of 1 GiB"));
    }

    void aBackupOfTheFirstVersionLeavesNoStoreAndWritesNothingInTheHome() {
        fillOtherComputer();
        const QCborMap files{
            {"profiles/first/training.json", QByteArray(R"({"exercisesFile": "~/.a/b.pdn"})")},
            {"open/play-1.json.open", QByteArray()},
            {"~/.a/b.pdn", QByteArray("set")}};
        QVERIFY(restoreBackup(*readBackup(test::writeFile(backupPath(), firstVersionWith(files)))));
        QCOMPARE(userData(),
                 (Files{{"profiles/first/training.json", R"({"exercisesFile": "./restored/b.pdn"})"},
                        {"restored/b.pdn", "set"},
                        {"both.pdn", "other"},
                        {"theirs.pdn", "stays"},
                        {"a backup", "+"}}));
        QVERIFY(!QFile::exists(inHome(".a")));
    }

    void anOpenWindowStopsIt() {
        fillOtherComputer();
        const Files before = userData();
        const WindowLock window = lockWindow();
        QCOMPARE(restoreBackup({}).error().reason, BackupError::Reason::OtherWindow);
        QCOMPARE(userData(), before);
    }

    void aDamagedStoreIsKeptAndReplaced() {
        const Backup backup = backupAndItsOutcome().first;
        const QByteArray junk(5000, 'x');
        test::writeFile(statePath(), junk);
        QCOMPARE(readBackup(restoreBackup(backup)->kept)->files.value("state.sqlite"), junk);
    }

    void refusesWhatIsCutShortChangedOrLeadsOutside() {
        test::writeFile(inData("a/b"), "content");
        QVERIFY(writeBackup(backupPath()));
        const QByteArray sound = test::bytesOf(backupPath());
        for (qsizetype at = 0; at < sound.size(); ++at) {
            QCOMPARE(readBackup(test::writeFile(backupPath(), sound.first(at))).error().reason,
                     BackupError::Reason::NotABackup);
            QByteArray changed = sound;
            changed[at] = static_cast<char>(changed[at] ^ 1);
            QVERIFY2(!readBackup(test::writeFile(backupPath(), changed)), QByteArray::number(at));
        }
        for (const char* name : {"../x", "/etc/x", "a/../../x", "C:/x", "..\\x", ""})
            QVERIFY2(!readBackup(test::writeFile(backupPath(), firstVersionWith({{name, QByteArray("x")}}))),
                     name);
    }

#ifdef Q_OS_LINUX
    void nothingIsReplacedUnlessItWasKept() {
        fillOtherComputer();
        QVERIFY(QFile::remove(myGamesPath()) &&
                QFile::link(drive_.filePath("away/games.pdn"), myGamesPath()));
        QCOMPARE(restoreBackup({}).error().path, myGamesPath());
        QCOMPARE(state(), "other");
    }

    void aFailureAtAnyWriteLeavesAllOrNothingAndSaysWhich_data() {
        QTest::addColumn<bool>("lasts");
        QTest::newRow("once") << false;
        QTest::newRow("from then on") << true;
    }
    void aFailureAtAnyWriteLeavesAllOrNothingAndSaysWhich() {
        using enum test::WriteFault::Kind;
        QFETCH(const bool, lasts);
        const auto [backup, outcome] = backupAndItsOutcome();
        int nth = 1;
        for (bool hasStruck = true; hasStruck; ++nth) {
            fillOtherComputer();
            const Files before = userData();
            bool isRestored = false;
            {
                const test::WriteFault fault(homeFolder(), nth, lasts ? FailFromThen : FailOnce);
                isRestored = static_cast<bool>(restoreBackup(backup));
                hasStruck = fault.hasStruck();
            }
            QVERIFY(lasts || !isSwapUnfinished());
            std::ignore = recoverUserFolders();
            QVERIFY2(userData() == (isRestored ? outcome : before), QByteArray::number(nth));
        }
        QVERIFY(nth > 50);
    }

    void aKillAtAnyWriteLeavesAllOrNothing() {
        const auto [backup, outcome] = backupAndItsOutcome();
        const auto restore = [&wanted = backup] { std::ignore = restoreBackup(wanted); };
        std::mt19937 random(25);
        int takenBack = 0;
        for (int nth = 1;; ++nth) {
            fillOtherComputer();
            const Files before = userData();
            const bool isKilled = test::isKilledAtWrite(homeFolder(), nth, restore, random());
            // The next start is killed too, somewhere in its recovery.
            test::isKilledAtWrite(homeFolder(), 1 + static_cast<int>(random() % 30),
                                  [] { std::ignore = recoverUserFolders(); });
            takenBack += int{!recoverUserFolders()};
            const Files after = userData();
            QVERIFY2(after == outcome || (isKilled && after == before), QByteArray::number(nth));
            if (!isKilled)
                break;
        }
        QVERIFY(takenBack > 0);
    }
#endif
};

SHASHKI_TEST(BackupTest);

#include "backup_test.moc"
