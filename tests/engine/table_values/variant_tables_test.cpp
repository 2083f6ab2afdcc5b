#include "rules/move_generator.h"
#include "support/built_tables.h"
#include "support/positions.h"
#include "support/test_registry.h"
#include "tables/table_verifier.h"

#include <QTest>

using namespace shashki;

/// The tables of Brazilian draughts and giveaway.
class VariantTablesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    Tables tables_{test::pathOf(folder_)};

private slots:
    void hasTheKnownTotals_data() {
        QTest::addColumn<Variant>("variant");
        QTest::addColumn<QList<int>>("totals");
        QTest::newRow("brazilian") << Variant::Brazilian << QList{2'408'066, 2'544'734, 1'256'516, 85};
        QTest::newRow("giveaway") << Variant::Giveaway << QList{3'752'011, 56'489, 2'400'816, 42};
    }

    void hasTheKnownTotals() {
        QFETCH(Variant, variant);
        QFETCH(QList<int>, totals);
        QVERIFY(ensureBasicTables(tables_, {}, variant));
        const auto survey = verifyTables(tables_.folder(), {basicTablePieces, variant},
                                         {.workers = {.threads = cpuThreads()}});
        QVERIFY(survey && survey->damaged.empty());
        SliceStats all;
        for (const SliceStats& slice : survey->sound)
            if (slice.material.pieces() == basicTablePieces)
                all = {{},
                       all.wins + slice.wins,
                       all.draws + slice.draws,
                       all.losses + slice.losses,
                       std::max(all.longestWin, slice.longestWin)};
        QCOMPARE((QList{static_cast<int>(all.wins), static_cast<int>(all.draws), static_cast<int>(all.losses),
                        all.longestWin}),
                 totals);
        QCOMPARE(tables_.pieces(variant), basicTablePieces);
        QCOMPARE(tables_.pieces(Variant::Russian), 0);
    }

    void winsAtGiveawayInEvenPlies() {
        QVERIFY(ensureBasicTables(tables_, {}, Variant::Giveaway));
        const auto probe = [&](const char* fen) {
            return tables_.probe(test::position(fen, Variant::Giveaway));
        };
        QCOMPARE(probe("W:Wh2,Kc7:Ba3,b8"), (TableValue{TableResult::Win, 42}));
        QCOMPARE(probe("W:Wh2:Bg3,f4"), (TableValue{TableResult::Win, 0}));
        QCOMPARE(probe("W:WKa1:Bb2"), (TableValue{TableResult::Loss, 1}));
        QCOMPARE(probe("W:We5:B"), (TableValue{TableResult::Loss, 1}));
        Random random(3);
        for (int round = 0; round < 2000; ++round) {
            const Position position = test::randomPosition(random, 2).in(Variant::Giveaway);
            if (hasMove(position))
                QCOMPARE(tables_.probe(position), tables_.moves(position).value().front().value);
        }
    }

    void doesNotBelieveTheFileOfAnotherVariant() {
        const QTemporaryDir folder;
        const Tables tables(test::pathOf(folder));
        QVERIFY(buildTables(tables, {2, Variant::Giveaway}, {}));
        for (const auto& file :
             std::filesystem::directory_iterator(variantFolder(tables.folder(), Variant::Giveaway)))
            std::filesystem::copy_file(file, tables.folder() / file.path().filename());
        tables.refresh();
        QCOMPARE(tables.pieces(Variant::Russian), 0);
        QCOMPARE(tables.damage().at(0).reason, TableDamage::Reason::Foreign);
    }
};

SHASHKI_TEST(VariantTablesTest);
#include "variant_tables_test.moc"
