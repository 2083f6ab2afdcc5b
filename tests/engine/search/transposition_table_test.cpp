#include "search/transposition_table.h"
#include "support/test_registry.h"

#include <QTest>

namespace shashki {

class TranspositionTableTest : public QObject {
    Q_OBJECT

    static constexpr Key start = keyOf(Position::start());

private slots:
    void givesBackWhatWasStoredUntilCleared() {
        TranspositionTable table(1);
        table.store(start, 3, {Bound::Upper, Score(-42), Depth::quarters(27), 5});
        const Transposition found = table.probe(start, 9);
        QCOMPARE(found.bound, Bound::Upper);
        QCOMPARE(found.score.value(), -42);
        QCOMPARE(found.depth.inQuarters(), 27);
        QCOMPARE(found.move, 5);
        table.clear();
        QCOMPARE(table.probe(start, 0).bound, Bound::None);
    }

    void aWinIsCountedFromWhereItIsFoundAgain() {
        TranspositionTable table(1);
        table.store(start, 4, {Bound::Exact, Score::winIn(11), onePly});
        QCOMPARE(table.probe(start, 2).score, Score::winIn(9));
        table.store(start, 4, {Bound::Exact, Score::lossIn(10), onePly});
        QCOMPARE(table.probe(start, 8).score, Score::lossIn(14));
    }

    void aFullBucketDropsTheShallowestThenTheOldest() {
        TranspositionTable table(1);
        const auto sameBucket = [](int number) { return Key{static_cast<std::uint64_t>(number)}; };
        const auto holds = [&](int number) {
            return table.probe(sameBucket(number), 0).bound != Bound::None;
        };
        for (const int plies : {5, 2, 6, 7, 3})
            table.store(sameBucket(plies), 0, {Bound::Lower, Score(1), Depth::plies(plies)});
        QVERIFY(!holds(2) && holds(3) && holds(5));

        table.beginSearch();
        table.store(sameBucket(3), 0, {Bound::Lower, Score(1), Depth::plies(3)});
        table.store(sameBucket(1), 0, {Bound::Lower, Score(1), onePly});
        QVERIFY(!holds(5) && holds(3) && holds(1));
    }
};

SHASHKI_TEST(TranspositionTableTest);

} // namespace shashki

#include "transposition_table_test.moc"
