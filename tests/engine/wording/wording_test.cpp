#include "support/positions.h"
#include "support/test_registry.h"
#include "wording/wording.h"

#include <QTest>

using namespace shashki;

class WordingTest : public QObject {
    Q_OBJECT

private slots:
    void givesScoresFromWhitesSide_data() {
        QTest::addColumn<int>("score");
        QTest::addColumn<Side>("toMove");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("compact");
        QTest::newRow("level") << 0 << Side::Black << "0.00"
                               << "0.00";
        QTest::newRow("White is better") << 35 << Side::White << "+0.35"
                                         << "+0.35";
        QTest::newRow("Black is better") << 120 << Side::Black << "-1.20"
                                         << "-1.20";
        QTest::newRow("a win") << Score::winIn(13).value() << Side::White << "White wins in 7"
                               << "+#7";
        QTest::newRow("a loss") << Score::lossIn(12).value() << Side::White << "Black wins in 6"
                                << "-#6";
        QTest::newRow("it is over") << Score::lossIn(0).value() << Side::Black << "White wins"
                                    << "+#";
        QTest::newRow("of unknown length") << Score::tableWin().value() << Side::Black << "Black wins"
                                           << "-#";
    }

    void givesScoresFromWhitesSide() {
        QFETCH(int, score);
        QFETCH(Side, toMove);
        QFETCH(QString, text);
        QFETCH(QString, compact);
        QCOMPARE(scoreText(Score(score), toMove), text);
        QCOMPARE(compactScoreText(Score(score), toMove), compact);
    }

    void namesWhatIsAtFault() {
        QVERIFY(describe(parseFen("W:Wa2:Bb6").error()).startsWith("a2 is a light square"));
        const QString ambiguous = describe(parseMove(test::position("W:WKf8:Bb2,c3,c5,g5"), "f8:h6").error());
        QVERIFY(ambiguous.contains("f8:b4:d2:h6") && ambiguous.contains("f8:a3:c1:h6"));
    }

    void quotesTheUsersTextBrieflyAndAsItIs() {
        QVERIFY(describe(parseMove(Position::start(), std::string(10000, '?')).error()).size() < 120);
        QVERIFY(describe(parseMove(Position::start(), "%1 %2").error()).startsWith("\"%1 %2\""));
    }

    void saysWhoWonAndWhy() {
        QCOMPARE(describeEnd(EndReason::NoMoves, *parseFen("B:Wb2,c1:Ba3")),
                 "White wins: Black has no move left.");
        QCOMPARE(describeEnd(EndReason::NoMoves, *parseFen("B:Wb2:B")),
                 "White wins: Black has no pieces left.");
        QCOMPARE(describeEnd(EndReason::Repetition, Position::start()), "Draw: threefold repetition.");
        QVERIFY(describeEnd(EndReason::None, Position::start()).isEmpty());
    }
};

SHASHKI_TEST(WordingTest);

#include "wording_test.moc"
