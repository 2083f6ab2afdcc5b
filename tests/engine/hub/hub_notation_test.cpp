#include "hub/hub_notation.h"
#include "rules/fen.h"
#include "rules/move_generator.h"
#include "support/junk_text.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;
using namespace std::chrono_literals;

class HubNotationTest : public QObject {
    Q_OBJECT

    static SearchLimits limitsOf(const char* line) { return *readLevelMessage(parseHubLine(line)); }

private slots:
    void writesPositionsFromB8() {
        QCOMPARE(toHubPosition(Position::start()), "Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww");
        QCOMPARE(toHubPosition(test::position("B:WKb8:BKg1")), "BW" + std::string(30, 'e') + "B");
    }

    void refusesBadPositions() {
        const std::string empty(31, 'e');
        for (const std::string& text : {std::string(), "W" + empty, "wb" + empty, "Wx" + empty, "Ww" + empty,
                                        "W" + std::string(32, 'W')})
            QVERIFY2(!parseHubPosition(text), text.c_str());
    }

    void numbersMovesBothWays() {
        const Move move = test::move(Position::start(), "c3-d4");
        QCOMPARE(toHubMove(move), "22-18");
        QCOMPARE(toHubMove(move, MoveNumbers::FromA1), "10-14");
    }

    void readsCapturesByWhatTheyTake() {
        const Position position = test::position("W:WKf8:Bb2,c3,c5,g5");
        const Move move = test::move(position, "f8:b4:d2:h6");
        QCOMPARE(toHubMove(move), "3x12x14x16x22");
        QVERIFY(parseHubMove(position, "03x12x22x14x16") == move);
        for (const char* text :
             {"3x12", "3-12", "3x12x14", "3x12x14x16x22x22", "3x12x14x16x22x", "3x33", "", "f8:h6"})
            QVERIFY2(!parseHubMove(position, text), text);
        QVERIFY(parseHubMove(test::position("W:Wc3:Bd4"), "22x15"));
    }

    void readsBackWhatItWrites() {
        Random random(3);
        for (int round = 0; round < 2000; ++round) {
            const Position position = test::randomPosition(random);
            QVERIFY(*parseHubPosition(toHubPosition(position)) == position);
            for (const Move move : legalMoves(position))
                for (const MoveNumbers numbers : {MoveNumbers::Standard, MoveNumbers::FromA1})
                    QVERIFY(parseHubMove(position, toHubMove(move, numbers), numbers) == move);
        }
    }

    void readsJunkAsALegalLineOrNotAtAll() {
        Random random(4);
        for (int round = 0; round < 2000; ++round) {
            const Line game = test::randomGame(random, random.below(30));
            QVERIFY(*readPosMessage(posMessage(game)) == game);
            const auto line =
                readPosMessage(parseHubLine(test::garbled(toHubLine(posMessage(game)), random)));
            if (!line)
                continue;
            QVERIFY(checkPosition(line->start()));
            for (int ply = 0; ply < line->plies(); ++ply)
                QVERIFY(legalMoves(line->positionAt(ply)).contains(line->moves()[ply]));
        }
    }

    void scoresAreOnScansScale() {
        for (const auto& [score, text] : {std::pair{Score(-35), "-0.35"},
                                          {Score::winIn(5), "99.95"},
                                          {Score::lossIn(6), "-99.94"},
                                          {Score::tableWin(), "85.00"}}) {
            QCOMPARE(toHubScore(score), text);
            QCOMPARE(parseHubScore(text), score);
        }
        QCOMPARE(parseHubScore("299.95"), Score::winIn(0));
        QCOMPARE(parseHubScore("70"), Score::maxEstimate());
    }

    void readsEveryFormOfLevel() {
        QVERIFY(limitsOf("level depth=7 unknown=x").depth == 7);
        QVERIFY(limitsOf("level depth=9999").depth == maxSearchDepth);
        QVERIFY(limitsOf("level nodes=5000000000").nodes == 5'000'000'000U);
        QVERIFY(limitsOf("level move-time=0.0005").moveTime == 500us);
        QVERIFY(limitsOf("level infinite").depth == maxSearchDepth);
        QVERIFY(limitsOf("level time=-0.2").clock.value_or(TimeBudget{1s}).remaining == 0s);
        QVERIFY(limitsOf("level moves=9 time=291.587").clock.value_or(TimeBudget()).movesToGo == 9);
        QVERIFY(!readLevelMessage(parseHubLine("level move-time=soon")));
    }

    void addsTheIncrementBeforeTheMove() {
        const SearchLimits limits = limitsOf("level time=10 inc=0.5");
        QVERIFY(limits.clock.value_or(TimeBudget()).remaining == 10500ms);
        QCOMPARE(toHubLine(levelMessage(limits)), "level time=10.000 inc=0.500");
    }
};

SHASHKI_TEST(HubNotationTest);

#include "hub_notation_test.moc"
