#include "endgames/tables_dialog.h"
#include "platform/file_lock.h"
#include "storage/whole_file.h"
#include "support/built_tables.h"
#include "support/positions.h"
#include "support/test_registry.h"
#include "tables/slice_file.h"

#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QTest>

using namespace shashki;

class TablesDialogTest : public QObject {
    Q_OBJECT

    static constexpr int patienceMs = 300'000;

    /// A dialog on an empty folder, or on a copy of the four-piece tables.
    struct Scene {
        explicit Scene(bool withBasicTables) {
            if (withBasicTables)
                std::filesystem::copy(test::builtTables()->folder(), tables->folder());
            dialog.emplace(builds).show();
        }

        QPushButton* button(int pieces) const {
            return dialog->findChild<QPushButton*>(QString("build-%1").arg(pieces));
        }
        QString state(int pieces) const {
            return dialog->findChild<QLabel*>(QString("state-%1").arg(pieces))->text();
        }

        QTemporaryDir folder;
        std::shared_ptr<const Tables> tables = std::make_shared<const Tables>(test::pathOf(folder));
        Notices notices;
        Storage storage{notices};
        Settings settings{storage};
        TableBuilds builds{tables, settings, notices};
        std::optional<TablesDialog> dialog;
    };

private slots:
    void init() {
        QFile::remove(settingsPath());
        QDir(usualTablesFolder()).removeRecursively();
    }

    void sixPiecesAreBuiltUnaskedUntilTheUserCancels() {
        Scene scene(true);
        scene.builds.provide({wholeTablePieces});
        QCOMPARE(scene.builds.running(), TableRange{wholeTablePieces});
        scene.button(6)->click();
        QTRY_VERIFY_WITH_TIMEOUT(!scene.builds.running(), patienceMs);
        QVERIFY(scene.notices.waiting().isEmpty());

        TableBuilds nextStart(scene.tables, scene.settings, scene.notices);
        nextStart.provide({wholeTablePieces});
        nextStart.resume();
        QVERIFY(!nextStart.running());
    }

    void aLongBuildGivesWayToTheArbitersTablesAndGoesOn() {
        Scene scene(true);
        std::vector<TableRange> begun;
        const auto watch = connect(&scene.builds, &TableBuilds::changed, [&] {
            if (const std::optional<TableRange> range = scene.builds.running())
                begun.push_back(*range);
        });
        scene.builds.provide({wholeTablePieces});
        scene.builds.provide({basicTablePieces, Variant::Giveaway});
        QTRY_COMPARE_WITH_TIMEOUT(begun.size(), 3U, patienceMs);
        disconnect(watch);
        QVERIFY((begun == std::vector<TableRange>{{6}, {4, Variant::Giveaway}, {6}}));
    }

    void aBuildThatWasAskedForGoesOnAtTheNextStart() {
        Scene scene(true);
        TableBuilds(scene.tables, scene.settings, scene.notices).build({7});
        scene.builds.resume();
        QCOMPARE(scene.builds.running(), TableRange{7});
    }

    void tablesOfTheFirstFormatAreBuiltAnewUnasked() {
        Scene scene(true);
        const Material material{0, 2, 0, 1};
        const std::filesystem::path old = slicePath(scene.tables->folder(), material, 1);
        std::filesystem::rename(slicePath(scene.tables->folder(), material), old);
        scene.tables->refresh();
        scene.builds.resume();
        QTRY_VERIFY_WITH_TIMEOUT(!scene.builds.running(), patienceMs);
        QCOMPARE(scene.tables->pieces(), basicTablePieces);
        QVERIFY(!std::filesystem::exists(old));
        QVERIFY(scene.notices.waiting().isEmpty());
    }

    void largeTablesAreNotOfferedBeforeSixAreThere() {
        Scene scene(true);
        scene.builds.offerFor(test::position("W:Wb2,d2,f2,e3:Bd4,c5,e5,d6"), [] {});
        QVERIFY(scene.notices.waiting().isEmpty());
    }

    void theTablesThatWouldHelp_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<int>("pieces");
        QTest::newRow("three against three") << "W:Wb2,d2,f2:Bc5,e5,d6" << 0;
        QTest::newRow("four against three") << "W:Wb2,d2,f2,h2:Bc5,e5,d6" << 7;
        QTest::newRow("five against three") << "W:Wa1,b2,d2,f2,h2:Bc5,e5,d6" << 7;
        QTest::newRow("four against four") << "W:Wb2,d2,f2,h2:Bc5,e5,d6,h8" << 8;
        QTest::newRow("five against five") << "W:Wa1,b2,d2,f2,h2:Bc5,e5,d6,f8,h8" << 8;
        QTest::newRow("six against one") << "W:Wa1,c1,b2,d2,f2,h2:Bh8" << 0;
    }

    void theTablesThatWouldHelp() {
        QFETCH(QString, fen);
        QTEST(helpfulTablePieces(test::position(fen)), "pieces");
    }

    void movesToAFolderThatBothProgramsFind() {
        Scene scene(true);
        const QTemporaryDir disk;
        QVERIFY(writeWholeFile(disk.filePath("letter.txt"), "Dear coach"));
        scene.builds.moveTo(disk.path());
        QTRY_VERIFY_WITH_TIMEOUT(!scene.builds.isBusy(), patienceMs);
        const QString chosen = disk.filePath("shashki-tables");
        QCOMPARE(tablesFolder(), chosen);
        QCOMPARE(Tables(toPath(chosen)).pieces(), basicTablePieces);
        QCOMPARE(Tables(test::pathOf(scene.folder)).pieces(), 0);
        QCOMPARE(scene.tables->result(test::position("W:Wa1,e1,e3:BKg1")), TableResult::Win);
        QVERIFY(scene.dialog->findChild<QLabel*>("folder")->text().endsWith("shashki-tables"));
    }

    void aFolderThatIsOutOfReachIsRemembered() {
        const QTemporaryDir disk;
        QVERIFY(chooseTablesFolder(disk.filePath("away")));
        QCOMPARE(tablesFolder(), usualTablesFolder());
        QVERIFY(Scene(true).dialog->findChild<QLabel*>("problem")->text().contains("out of reach"));
        QVERIFY(QDir().mkpath(disk.filePath("away")));
        QCOMPARE(tablesFolder(), disk.filePath("away"));
    }

    void aMoveThatFailsLeavesTheTablesWhereTheyWere() {
        Scene scene(true);
        const QTemporaryDir disk;
        QVERIFY(writeWholeFile(disk.filePath("file"), ""));
        scene.builds.moveTo(disk.filePath("file/inside"));
        QTRY_VERIFY_WITH_TIMEOUT(!scene.builds.isBusy(), patienceMs);
        QVERIFY(scene.builds.problem().startsWith("Cannot move"));
        QCOMPARE(tablesFolder(), usualTablesFolder());
        QCOMPARE(Tables(test::pathOf(scene.folder)).pieces(), basicTablePieces);
    }

    void buildsFourPiecesInTheBackgroundWithoutAWord() {
        Scene scene(false);
        scene.builds.build({basicTablePieces});
        QCOMPARE(scene.builds.running(), TableRange{basicTablePieces});
        QVERIFY(!scene.button(7)->isEnabled());
        QTRY_VERIFY_WITH_TIMEOUT(!scene.builds.running(), patienceMs);
        QCOMPARE(scene.tables->pieces(), basicTablePieces);
        QVERIFY(scene.notices.waiting().isEmpty());
    }

    void statesTheCostAndCancels() {
        Scene scene(true);
        QVERIFY(scene.state(6).contains("MB of disk"));
        QVERIFY(scene.state(8).contains("About") && scene.state(8).contains("GB of memory"));
        scene.button(6)->click();
        QCOMPARE(scene.button(6)->text(), "Cancel");
        scene.button(6)->click();
        QTRY_COMPARE_WITH_TIMEOUT(scene.button(6)->text(), "Build", patienceMs);
        QCOMPARE(scene.tables->pieces(), basicTablePieces);
        QVERIFY(scene.notices.waiting().isEmpty());
    }

    void closingDuringABuildLeavesNoDamage() {
        const QTemporaryDir folder;
        const auto tables = std::make_shared<const Tables>(test::pathOf(folder));
        Notices notices;
        {
            Storage storage(notices);
            Settings settings(storage);
            TableBuilds builds(tables, settings, notices);
            builds.build({wholeTablePieces});
            QTRY_VERIFY_WITH_TIMEOUT(tables->pieces() >= 2, patienceMs);
        }
        tables->refresh();
        QVERIFY(tables->damage().empty());
    }

    void saysThatAnotherProgramIsBuilding() {
        Scene scene(true);
        const auto lock = FileLock::acquire(scene.tables->folder() / "build.lock");
        scene.button(6)->click();
        QTRY_COMPARE_WITH_TIMEOUT(scene.notices.waiting().size(), 1, patienceMs);
        QVERIFY(scene.dialog->findChild<QLabel*>("problem")->text().startsWith("Another program"));
    }

    void reportsAndRebuildsADamagedFile() {
        Scene scene(true);
        std::filesystem::resize_file(slicePath(scene.tables->folder(), {0, 1, 0, 1}), 20);
        scene.tables->refresh();
        scene.builds.lookForDamage();
        QVERIFY(scene.notices.waiting().value(0).text.contains("0101.v2.table"));
        QTRY_VERIFY_WITH_TIMEOUT(!scene.builds.running(), patienceMs);
        QCOMPARE(scene.tables->pieces(), basicTablePieces);
        QCOMPARE(scene.notices.waiting().size(), 1);
    }
};

SHASHKI_TEST(TablesDialogTest);
#include "tables_dialog_test.moc"
