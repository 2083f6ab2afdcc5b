#include "game/arbiter.h"
#include "rules/move_generator.h"
#include "support/built_tables.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

class ArbiterTest : public QObject {
    Q_OBJECT

    using Wish = std::function<bool(const Line&)>;

    /// Goes on to `plies` without a capture, a crowning or a repetition, `wish` holding after each move.
    static bool wander(Line& line, int plies, const Wish& wish) {
        if (line.plies() == plies)
            return true;
        for (const Move move : legalMoves(line.position())) {
            line.push(move);
            const bool calm =
                !move.crowns() && !mustCapture(line.position()) && !isThreatened(line.position());
            if (calm && line.occurrences() == 1 && wish(line) && wander(line, plies, wish))
                return true;
            line.pop();
        }
        return false;
    }

    static Line wandering(const QString& fen, int plies, const Wish& wish) {
        Line line = test::line(fen);
        if (!wander(line, plies, wish))
            qFatal("No such line");
        return line;
    }

    static bool holdsDiagonal(const Line& line) {
        return (line.position().kings(Side::Black) & longDiagonal).any();
    }
    static Wish staysAt(bool drawn) {
        return [drawn](const Line& line) {
            return (test::builtTables()->result(line.position()) == TableResult::Draw) == drawn;
        };
    }

    static Ruling ruling(const Line& line, DrawRules rules = DrawRules::Standard) {
        return arbitrate(line, rules, test::builtTables().get());
    }

    static void expectDrawOnLastPly(const Line& line, EndReason reason,
                                    DrawRules rules = DrawRules::Standard) {
        for (int ply = 0; ply < line.plies(); ++ply)
            QCOMPARE(ruling(line.truncated(ply), rules), Ruling());
        QCOMPARE(ruling(line, rules), (Ruling{GameResult::Draw, reason}));
        QCOMPARE(ruling(line, DrawRules::RepetitionOnly).isOver(), reason == EndReason::Repetition);
    }

private slots:
    void aSideWithNoMoveHasLost() {
        QCOMPARE(ruling(test::line("W:Wh2:Bg3,f4")), (Ruling{GameResult::BlackWins, EndReason::NoMoves}));
        QCOMPARE(ruling(test::line("B:We5:B")), (Ruling{GameResult::WhiteWins, EndReason::NoMoves}));
        QCOMPARE(ruling(test::line("B:Wh2:Bg3,f4")), Ruling());
    }

    void thirdRepetition() {
        expectDrawOnLastPly(
            test::line("W:WKc1,a3:BKd8,h6", "c1-b2 d8-c7 b2-c1 c7-d8 c1-b2 d8-c7 b2-c1 c7-d8"),
            EndReason::Repetition);
    }

    void threeKingsRightAfterTheirFifteenthMove() {
        expectDrawOnLastPly(wandering("W:WKa1,Kc1,Ke1:BKb8", 29, std::not_fn(holdsDiagonal)),
                            EndReason::ThreeKings);
    }

    void theLowerClauseIsTheReason() {
        const Line line = wandering("B:WKa1,Kc1,Ke1:BKb8", 30, std::not_fn(holdsDiagonal));
        const std::vector<DrawCount> counts =
            runningCounts(line.position(), line.counters(), DrawRules::Standard);
        QCOMPARE(std::ranges::count(counts, 0, &DrawCount::pliesLeft), 2);
        expectDrawOnLastPly(line, EndReason::ThreeKings);
    }

    void fifteenMovesOfKings() {
        const auto anything = [](const Line& /*line*/) { return true; };
        expectDrawOnLastPly(wandering("W:WKc1,Ke1:BKb8,Kd8", 30, anything), EndReason::KingMoves);
    }

    void unchangedMaterial_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<int>("plies");
        QTest::newRow("four pieces") << "W:WKc1,g1:BKd8,b8" << 60;
        QTest::newRow("five pieces") << "W:WKc1,e1,g1:BKd8,b8" << 60;
        QTest::newRow("six pieces") << "W:WKc1,e1,g1:BKd8,b8,f8" << 120;
        QTest::newRow("seven pieces") << "W:WKc1,a1,e1,g1:BKd8,b8,f8" << 120;
    }

    void unchangedMaterial() {
        QFETCH(QString, fen);
        QFETCH(int, plies);
        const auto aManEvery25Plies = [](const Line& line) {
            return line.counters().sinceCaptureOrManMove == line.plies() % 25;
        };
        expectDrawOnLastPly(wandering(fen, plies, aManEvery25Plies), EndReason::Material);
    }

    void longDiagonalHeldForFiveMoves() {
        const auto wish = [](const Line& line) { return holdsDiagonal(line) && staysAt(true)(line); };
        expectDrawOnLastPly(wandering("W:WKc1,Ke1,Kg1:BKh8", 10, wish), EndReason::LongDiagonal);
    }

    void loneKingForFiveMoves() {
        const Line line = wandering("W:WKc1,Ke1:BKb8", 10, staysAt(true));
        expectDrawOnLastPly(line, EndReason::LoneKing);
        QCOMPARE(arbitrate(line, DrawRules::Standard, nullptr), Ruling{.waitsForTables = true});
        QCOMPARE(arbitrate(line.truncated(9), DrawRules::Standard, nullptr), Ruling());
        QVERIFY(arbitrate(line, DrawRules::Counted, nullptr).isOver());
    }

    void aWinningPositionIsSparedUnlessTheClausesJustCount_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<EndReason>("reason");
        QTest::newRow("7.2.7") << "W:WKc1,Ke1,Kg1:BKh8" << EndReason::LongDiagonal;
        QTest::newRow("7.2.8") << "W:WKc1,Ke1:BKb8" << EndReason::LoneKing;
    }

    void aWinningPositionIsSparedUnlessTheClausesJustCount() {
        QFETCH(QString, fen);
        QFETCH(EndReason, reason);
        const Line line = wandering(fen, 10, [&](const Line& sofar) {
            return (reason == EndReason::LoneKing || holdsDiagonal(sofar)) &&
                   (sofar.plies() < 10 || staysAt(false)(sofar));
        });
        QCOMPARE(ruling(line), Ruling());
        expectDrawOnLastPly(line, reason, DrawRules::Counted);
    }

    void aWinOnTheLastPlyIsAWin() {
        // Black's king steps between g1 and h2, and the 15th move of White's shuts it in.
        const QStringList tour = QString("a1 b2 c1 d2 e1 c3 b4 a3 e7 f6 d8 c7 d6 b8 a7 g1").split(' ');
        QStringList moves;
        for (int move = 0; move < 15; ++move)
            moves << (move % 2 == 0 ? "g1-h2" : "h2-g1") << tour[move] + '-' + tour[move + 1];
        const Line line = test::line("B:WKa1,g3,f4:BKg1", moves.join(' '));
        QCOMPARE(pliesUntilDrawn(line.position(), line.counters(), DrawRules::Standard), 0);
        QCOMPARE(ruling(line), (Ruling{GameResult::WhiteWins, EndReason::NoMoves}));
    }
};

SHASHKI_TEST(ArbiterTest);
#include "arbiter_test.moc"
