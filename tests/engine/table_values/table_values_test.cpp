#include "rules/move_generator.h"
#include "support/built_tables.h"
#include "support/positions.h"
#include "support/test_registry.h"
#include "tables/table_verifier.h"

#include <QTest>

using namespace shashki;

class TableValuesTest : public QObject {
    Q_OBJECT

private slots:
    void verifiesAndHasTheKnownTotals() {
        const auto survey = verifyTables(test::builtTables()->folder(), {maxTablePieces},
                                         {.workers = {.threads = cpuThreads()}});
        QVERIFY(survey);
        QVERIFY(survey->damaged.empty());
        QCOMPARE(survey->sound.size(), materialsUpTo({4}).size());

        std::array<int, 5> longest{};
        for (const SliceStats& slice : survey->sound)
            longest[slice.material.pieces()] = std::max(longest[slice.material.pieces()], slice.longestWin);
        QCOMPARE(longest, (std::array{0, 0, 13, 25, 85}));

        const Material threeKings{0, 3, 0, 1};
        QCOMPARE(*std::ranges::find(survey->sound, threeKings, &SliceStats::material),
                 (SliceStats{threeKings, 132'240, 11'600, 0, 25}));
    }

    void knowsTheLengthsOfWins_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<int>("plies");
        QTest::newRow("the longest of four pieces") << "W:Wa1,e1,e3:BKg1" << 85;
        QTest::newRow("the same for Black") << "B:WKb8:Bh8,d8,d6" << 85;
        QTest::newRow("the longest of three kings") << "W:WKa1,Kb2,Kc3:BKc1" << 25;
        QTest::newRow("a win by blocking") << "W:WKe3:Bh2" << 1;
        QTest::newRow("a capture of the last piece") << "W:WKa1:Bb2" << 1;
        QTest::newRow("blocked") << "W:Wh2:Bg3,f4" << 0;
        QTest::newRow("no pieces left") << "B:We5:B" << 0;
        QTest::newRow("no opponent left") << "W:We5:B" << 1;
    }

    void knowsTheLengthsOfWins() {
        QFETCH(QString, fen);
        QFETCH(int, plies);
        const TableValue expected{plies % 2 == 1 ? TableResult::Win : TableResult::Loss, plies};
        QCOMPARE(test::builtTables()->probe(test::position(fen)), expected);
    }

    void coversNothingBeyondItsPieces() {
        const Tables& tables = *test::builtTables();
        QCOMPARE(tables.pieces(), 4);
        for (const Position& position : {Position::start(), test::position("W:Wa1,c1,c7:Ba7,Kh8")}) {
            QVERIFY(!tables.result(position));
            QVERIFY(!tables.probe(position));
            QVERIFY(!tables.moves(position));
        }
    }

    void aProbeIsTheBestOfItsMoves() {
        const Tables& tables = *test::builtTables();
        Random random(3);
        for (int round = 0; round < 3000; ++round) {
            const Position position = test::randomPosition(random, 2);
            const TableValue value = tables.probe(position).value();
            const std::vector<TableMove> moves = tables.moves(position).value();
            QCOMPARE(tables.result(position), value.result);
            QCOMPARE(std::ssize(moves), countMoves(position));
            QCOMPARE(value, moves.empty() ? (TableValue{TableResult::Loss, 0}) : moves.front().value);
        }
    }
};

SHASHKI_TEST(TableValuesTest);
#include "table_values_test.moc"
