#include "endgames/tables_dialog.h"
#include "support/built_tables.h"
#include "support/test_registry.h"
#include "tables/slice_file.h"
#include "widgets/notice_bar.h"

#include <QFile>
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
        TableBuilds builds{tables, notices};
        std::optional<TablesDialog> dialog;
    };

private slots:
    void sixPiecesAreOfferedOnce() {
        Scene scene(true);
        Storage storage(scene.notices);
        Settings settings(storage);
        const NoticeBar bar(scene.notices);
        scene.builds.offerLargest(settings, Variant::Russian);
        QVERIFY(scene.notices.waiting().value(0).text.contains("of disk"));
        bar.findChild<QToolButton*>("accept-offer")->click();
        QCOMPARE(scene.builds.running(), TableRange{maxTablePieces});
        scene.builds.cancel();
        QTRY_VERIFY_WITH_TIMEOUT(!scene.builds.running(), patienceMs);
        scene.builds.offerLargest(settings, Variant::Russian);
        QCOMPARE(scene.notices.waiting().size(), 1);
        QVERIFY(scene.notices.waiting().back().offer.isEmpty());
    }

    void buildsFourPiecesInTheBackgroundWithoutAWord() {
        Scene scene(false);
        scene.builds.build({basicTablePieces});
        QCOMPARE(scene.builds.running(), TableRange{basicTablePieces});
        QVERIFY(!scene.button(5)->isEnabled());
        QTRY_COMPARE_WITH_TIMEOUT(scene.state(4), "Ready", patienceMs);
        QCOMPARE(scene.tables->pieces(), basicTablePieces);
        QVERIFY(scene.notices.waiting().isEmpty());
    }

    void statesTheCostAndCancels() {
        Scene scene(true);
        QVERIFY(scene.state(5).contains("MB of disk"));
        QVERIFY(!scene.button(4)->isVisible());
        scene.button(5)->click();
        QCOMPARE(scene.button(5)->text(), "Cancel");
        scene.button(5)->click();
        QTRY_COMPARE_WITH_TIMEOUT(scene.button(5)->text(), "Build", patienceMs);
        QCOMPARE(scene.tables->pieces(), basicTablePieces);
        QVERIFY(scene.notices.waiting().isEmpty());
    }

    void closingDuringABuildLeavesNoDamage() {
        const QTemporaryDir folder;
        const auto tables = std::make_shared<const Tables>(test::pathOf(folder));
        Notices notices;
        {
            TableBuilds builds(tables, notices);
            builds.build({maxTablePieces});
            QTRY_VERIFY_WITH_TIMEOUT(tables->pieces() >= 2, patienceMs);
        }
        tables->refresh();
        QVERIFY(tables->damage().empty());
    }

    void saysThatAnotherProgramIsBuilding() {
        Scene scene(true);
        const auto lock = FileLock::acquire(scene.tables->folder() / "build.lock");
        scene.button(5)->click();
        QTRY_COMPARE_WITH_TIMEOUT(scene.notices.waiting().size(), 1, patienceMs);
        QVERIFY(scene.dialog->findChild<QLabel*>("problem")->text().startsWith("Another program"));
    }

    void reportsAndRebuildsADamagedFile() {
        Scene scene(true);
        std::filesystem::resize_file(slicePath(scene.tables->folder(), {0, 1, 0, 1}), 20);
        scene.tables->refresh();
        scene.builds.lookForDamage();
        QVERIFY(scene.notices.waiting().value(0).text.contains("0101.v1.table"));
        QTRY_VERIFY_WITH_TIMEOUT(!scene.builds.running(), patienceMs);
        QCOMPARE(scene.tables->pieces(), basicTablePieces);
        QCOMPARE(scene.notices.waiting().size(), 1);
    }
};

SHASHKI_TEST(TablesDialogTest);
#include "tables_dialog_test.moc"
