#include "game/arbiter.h"
#include "search/engine.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

namespace shashki {
namespace {

SearchInfo think(const Line& line, const SearchLimits& limits) {
    return Engine({.hashMegabytes = 2}).search(line, limits);
}

QString bestOf(const Line& line, const SearchInfo& found) {
    return test::text(line.position(), *found.best());
}

} // namespace

/// What the engine plays, with the network and all its pruning, and no tables.
class PlayQualityTest : public QObject {
    Q_OBJECT

private slots:
    void findsCombinations_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("firstSacrifice");
        QTest::newRow("three men given, crowning in mid-capture") << "W:Wa1,b2,d2,a3,h6:Bf4,d6,g7,b8,f8"
                                                                  << "d2-e3";
        QTest::newRow("three men given for four") << "W:Wc1,e1,d2,f2,e3,f4,h4:Bd4,c5,d6,f6,h6,e7,d8"
                                                  << "f4-e5";
        QTest::newRow("four men given for a king") << "W:Wa1,e1,g1,d2,f2,a3,c3,h6:Bh2,d6,a7,c7,g7,b8,f8,h8"
                                                   << "f2-g3";
        QTest::newRow("the enemy is crowned and taken") << "B:We1,b2,a3,e3,g3,f4,e5,h6:Ba5,c5,g5,d6,c7,b8,f8"
                                                        << "f8-g7";
    }

    void findsCombinations() {
        QFETCH(QString, fen);
        QFETCH(QString, firstSacrifice);
        const Line line = test::line(fen);
        const SearchInfo found = think(line, {.nodes = 50'000});
        QCOMPARE(bestOf(line, found), firstSacrifice);
        QVERIFY(found.score() > Score(100));
    }

    void winsByBlocking() {
        const Line line = test::line("W:WKe3:Bh2");
        const SearchInfo found = think(line, {});
        QCOMPARE(bestOf(line, found), "e3-g1");
        QCOMPARE(found.score(), Score::winIn(1));
    }

    void takesTheShortestWinAndTheLongestLoss() {
        Line line = test::line("W:Wa1,b2,d2,a3,h6:Bf4,d6,g7,b8,f8");
        Engine engine({.hashMegabytes = 2});
        for (int left = 11; left > 0; --left) {
            const SearchInfo found = engine.search(line, {.nodes = 200'000});
            QCOMPARE(found.score().value(),
                     (left % 2 == 1 ? Score::winIn(left) : Score::lossIn(left)).value());
            line.push(*found.best());
        }
        QCOMPARE(arbitrate(line, DrawRules::Standard, nullptr).result, GameResult::WhiteWins);
    }

    void avoidsARepetitionWhenAhead() {
        const Line line =
            test::line("B:Wa1,c1,e1,g1,Kb2,d2,f2,h2:Ba7,Kb8", "b8-c7 b2-a3 c7-b8 a3-b2 b8-c7 b2-a3 c7-b8");
        const Move repeating = test::move(line.position(), "a3-b2");
        QCOMPARE(think(line, {.depth = 6, .onlyMoves = {repeating}}).score(), Score::draw());
        QVERIFY(think(Line(line.position()), {.depth = 6, .onlyMoves = {repeating}}).score() > Score(100));
        const SearchInfo found = think(line, {.depth = 6});
        QVERIFY(found.best() != repeating);
        QVERIFY(found.score() > Score(100));
    }

    void seeksARepetitionWhenBehind() {
        const Line line =
            test::line("W:Wa1,c1,e1,g1,Kb2,d2,f2,h2:Ba7,Kb8", "b2-a3 b8-c7 a3-b2 c7-b8 b2-a3 b8-c7 a3-b2");
        QVERIFY(think(Line(line.position()), {.depth = 6}).score() < Score(-100));
        const SearchInfo found = think(line, {.depth = 6});
        QCOMPARE(bestOf(line, found), "c7-b8");
        QCOMPARE(found.score(), Score::draw());
    }

    void resetsTheCountOfKingMovesInTime() {
        Line line = test::line("B:Wa1,c1,e1,g1,Kb2,d2,f2,h2:Ba7,Kb6");
        // Rounds of three and of four squares, so that no position stands a third time.
        const QStringList black{"b6-c7", "c7-d8", "d8-b6"};
        const QStringList white{"b2-a3", "a3-b4", "b4-c3", "c3-b2"};
        for (int ply = 0; ply < 29; ++ply)
            line.push(test::move(line.position(), ply % 2 == 0 ? black[ply / 2 % 3] : white[ply / 2 % 4]));
        const Move kingMove = test::move(line.position(), "b4-f8");
        QCOMPARE(think(line, {.depth = 4, .onlyMoves = {kingMove}}).score(), Score::draw());
        QVERIFY(think(line, {.depth = 4, .drawRules = DrawRules::RepetitionOnly, .onlyMoves = {kingMove}})
                    .score() > Score(100));
        QVERIFY(!line.position().kings().contains(think(line, {.depth = 4}).best()->from()));

        line.push(kingMove);
        const ScoredLine past = think(line, {.depth = 4}).lines.front();
        QCOMPARE(past.score, Score::draw());
        QVERIFY2(past.inTheory && past.inTheory < Score(-100), "a line past the count is still analysed");
    }
};

SHASHKI_TEST(PlayQualityTest);

} // namespace shashki

#include "play_quality_test.moc"
