#include "match/pair_statistics.h"
#include "platform/random.h"
#include "support/test_registry.h"

#include <QTest>

#include <cmath>

using namespace shashki;

class PairStatisticsTest : public QObject {
    Q_OBJECT

    /// Games between players `elo` apart, 60% of them drawn.
    static void addRandomPair(PairCounts& counts, double elo, Random& random) {
        const auto halfPoints = [&] {
            const double roll = random.fraction();
            if (roll < 0.6)
                return 1;
            return roll - 0.6 < scoreOfElo(elo) - 0.3 ? 2 : 0;
        };
        const int first = halfPoints();
        ++counts.byHalfPoints[first + halfPoints()];
    }

    static int passesIn200(const Sprt& sprt, double elo, Random& random) {
        int passes = 0;
        for (int match = 0; match < 200; ++match) {
            PairCounts counts;
            while (sprt.verdict(counts) == Sprt::Verdict::Undecided)
                addRandomPair(counts, elo, random);
            passes += sprt.verdict(counts) == Sprt::Verdict::Passed ? 1 : 0;
        }
        return passes;
    }

private slots:
    void convertsScoresToElo() {
        QCOMPARE(eloOfScore(0.5), 0.0);
        QCOMPARE(eloOfScore(10.0 / 11), 400.0);
        QCOMPARE(scoreOfElo(-400), 1.0 / 11);
        QVERIFY(std::isinf(eloOfScore(1)) && eloOfScore(0) < 0);
    }

    void countsPairs() {
        const PairCounts counts{{1, 2, 3, 4, 10}};
        QCOMPARE(counts.pairs(), 20);
        QCOMPARE(counts.won(), 14);
        QCOMPARE(counts.lost(), 3);
        QCOMPARE(counts.score(), 0.75);
    }

    void isNotCertainAfterAFewEqualResults() {
        const PairCounts level{{0, 0, 5, 0, 0}};
        QVERIFY(level.elo().low < -50 && level.elo().high > 50);
        QCOMPARE(Sprt().verdict({{0, 0, 0, 0, 5}}), Sprt::Verdict::Undecided);
    }

    void intervalHoldsTheTruthNineteenTimesInTwenty() {
        Random random(1);
        int held = 0;
        for (int match = 0; match < 1000; ++match) {
            PairCounts counts;
            while (counts.pairs() < 200)
                addRandomPair(counts, 50, random);
            held += counts.elo().low <= 50 && counts.elo().high >= 50 ? 1 : 0;
        }
        QVERIFY2(held >= 930 && held <= 970, qPrintable(QString::number(held)));
    }

    void sequentialTestKeepsItsErrorRates() {
        Random random(2);
        const Sprt sprt{0, 20};
        QVERIFY(passesIn200(sprt, 0, random) <= 18);
        QVERIFY(passesIn200(sprt, 20, random) >= 182);
    }
};

SHASHKI_TEST(PairStatisticsTest);

#include "pair_statistics_test.moc"
