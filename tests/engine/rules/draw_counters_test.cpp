#include "rules/move_generator.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

class DrawCountersTest : public QObject {
    Q_OBJECT

    /// Which quiet moves a made-up line may have.
    struct Conduct {
        /// A man moves on every ply that is a multiple of this, and on no other; 0 for never.
        int manEvery = 0;
        bool blackKeepsLongDiagonal = false;
    };

    static bool allows(Conduct conduct, const Line& line, Move move) {
        const Position& position = line.position();
        const bool manMoves = conduct.manEvery > 0 && (line.plies() + 1) % conduct.manEvery == 0;
        if (conduct.blackKeepsLongDiagonal && position.toMove() == Side::Black &&
            !longDiagonal.contains(move.to()))
            return false;
        return position.kings().contains(move.from()) != manMoves && !move.crowns() &&
               !mustCapture(position.after(move));
    }

    /// Lengthens `line` to `plies` with no capture, crowning or repetition.
    static bool wander(Line& line, int plies, Conduct conduct) {
        if (line.plies() == plies)
            return true;
        for (const Move move : legalMoves(line.position())) {
            if (!allows(conduct, line, move))
                continue;
            line.push(move);
            if (line.occurrences() == 1 && wander(line, plies, conduct))
                return true;
            line.pop();
        }
        return false;
    }

    static EndReason firstDue(const Line& line, DrawRules rules = DrawRules::Standard) {
        for (const DrawCount& count : runningCounts(line.position(), line.counters(), rules))
            if (count.pliesLeft == 0)
                return count.reason;
        return EndReason::None;
    }

    /// -1 if that count is not running.
    static int pliesLeft(const Line& line, EndReason reason) {
        for (const DrawCount& count : runningCounts(line.position(), line.counters(), DrawRules::Standard))
            if (count.reason == reason)
                return count.pliesLeft;
        return -1;
    }

private slots:
    void firesOnItsPlyAndNotBefore_data() {
        using enum EndReason;
        QTest::addColumn<QString>("fen");
        QTest::addColumn<int>("manEvery");
        QTest::addColumn<EndReason>("reason");
        QTest::addColumn<int>("plies");
        QTest::newRow("7.2.4, the kings move first") << "W:WKa1,Kc1,Ke1,Kg1:BKb8" << 0 << ThreeKings << 29;
        QTest::newRow("7.2.4 before 7.2.5, the lone king moves first")
            << "B:WKa1,Kc1,Ke1,Kg1:BKb8" << 0 << ThreeKings << 30;
        QTest::newRow("7.2.4 for Black") << "B:WKg1:BKb8,Kd8,Kf8,Kh8" << 0 << ThreeKings << 29;
        QTest::newRow("7.2.5") << "W:WKc1,a3,a1,e1:BKf8,h6,h8,b8" << 0 << KingMoves << 30;
        QTest::newRow("7.2.5 below eight pieces") << "W:WKc1,Ke1:BKf8,Kd8" << 0 << KingMoves << 30;
        QTest::newRow("7.2.6, four pieces") << "W:WKc1,a1:BKf8,h8" << 21 << Material << 60;
        QTest::newRow("7.2.6, five pieces") << "W:WKc1,a1,g1:BKf8,h8" << 21 << Material << 60;
        QTest::newRow("7.2.6, six pieces") << "W:WKc1,a1,g1:BKf8,h8,b8" << 21 << Material << 120;
        QTest::newRow("7.2.6, seven pieces") << "W:WKc1,a1,e1,g1:BKf8,h8,b8" << 21 << Material << 120;
        QTest::newRow("7.2.7") << "W:WKc1,Ke1,a3:BKh8" << 0 << LongDiagonal << 10;
        QTest::newRow("7.2.8, king against king") << "W:WKc1:BKb8" << 0 << LoneKing << 10;
        QTest::newRow("7.2.8, though a man moves") << "W:WKc1,a1:BKb8" << 7 << LoneKing << 10;
    }

    void firesOnItsPlyAndNotBefore() {
        QFETCH(QString, fen);
        QFETCH(int, manEvery);
        QFETCH(EndReason, reason);
        QFETCH(int, plies);
        Line line = test::line(fen);
        QVERIFY(wander(line, plies, {manEvery, reason == EndReason::LongDiagonal}));
        for (int ply = 0; ply < plies; ++ply) {
            QCOMPARE(firstDue(line.truncated(ply)), EndReason::None);
            QCOMPARE(pliesLeft(line.truncated(ply), reason), plies - ply);
        }
        QCOMPARE(firstDue(line), reason);
        QCOMPARE(firstDue(line, DrawRules::RepetitionOnly), EndReason::None);

        const bool needsTables = reason == EndReason::LongDiagonal || reason == EndReason::LoneKing;
        QCOMPARE(pliesUntilDrawn(line.position(), line.counters(), DrawRules::Standard) != 0, needsTables);
        QVERIFY(pliesUntilDrawn(line.position(), line.counters(), DrawRules::Counted) == 0);
    }

    void countsOnlyForItsMaterial_data() {
        using enum EndReason;
        QTest::addColumn<QString>("fen");
        QTest::addColumn<EndReason>("reason");
        QTest::newRow("7.2.4 with a man among the three") << "W:WKc1,Ke1,a3:BKb8" << ThreeKings;
        QTest::newRow("7.2.4 against a man") << "W:WKc1,Ke1,Kg1:Bb8" << ThreeKings;
        QTest::newRow("7.2.6 with a king on one side only") << "W:WKc1,a1:Bf8,h8" << Material;
        QTest::newRow("7.2.6 with eight pieces") << "W:WKc1,a3,a1,e1:BKf8,h6,h8,b8" << Material;
        QTest::newRow("7.2.7 off the diagonal") << "W:WKc1,Ke1,a3:BKb8" << LongDiagonal;
        QTest::newRow("7.2.7 with no king among the three") << "W:Wc1,e1,a3:BKh8" << LongDiagonal;
        QTest::newRow("7.2.8 with no king among the two") << "W:Wc1,e1:BKh8" << LoneKing;
    }

    void countsOnlyForItsMaterial() {
        QFETCH(QString, fen);
        QFETCH(EndReason, reason);
        QCOMPARE(pliesLeft(test::line(fen), reason), -1);
    }

    void startsAgainAtTheRightEvents() {
        const QString fen = "W:WKe1,a1,a7:BKf8,h8,h6";
        const Line manMoved = test::line(fen, "e1-f2 f8-a3 a1-b2");
        QCOMPARE(pliesLeft(manMoved, EndReason::KingMoves), 30);
        QCOMPARE(pliesLeft(manMoved, EndReason::Material), 117);
        QCOMPARE(pliesLeft(test::line(fen, "e1-f2 f8-a3 a7-b8"), EndReason::Material), 120);

        const Line captured = test::line(fen, "e1-d2 f8-b4 d2:a5");
        QVERIFY(captured.counters() == DrawCounters());
    }

    void countsTheLongDiagonalFromTheKingsArrival() {
        const QString fen = "W:WKc1,Ke1,a3:BKb8";
        QCOMPARE(pliesLeft(test::line(fen, "e1-h4 b8-e5"), EndReason::LongDiagonal), 10);
        QCOMPARE(pliesLeft(test::line(fen, "e1-h4 b8-e5 h4-e1 e5-h8"), EndReason::LongDiagonal), 8);
        QCOMPARE(pliesLeft(test::line(fen, "e1-h4 b8-e5 h4-e1 e5-b8 e1-h4 b8-e5"), EndReason::LongDiagonal),
                 10);
    }

    void countsRepetitionsWithTheSameSideToMove() {
        const QString fen = "W:WKc1,a1:BKb8,h8";
        const Line line = test::line(fen, "c1-d2 b8-a7 d2-c1 a7-b8 c1-d2 b8-a7 d2-c1 a7-b8");
        QCOMPARE(line.truncated(3).occurrences(), 1);
        QCOMPARE(line.truncated(7).occurrences(), 2);
        QCOMPARE(line.occurrences(), 3);
        QCOMPARE(test::line(fen, "c1-d2 b8-a7 d2-h6 a7-b8 h6-c1").occurrences(), 1);
    }
};

SHASHKI_TEST(DrawCountersTest);

#include "draw_counters_test.moc"
