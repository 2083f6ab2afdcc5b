#include "rules/move_generator.h"
#include "rules/move_text.h"
#include "rules/route.h"
#include "rules/zobrist.h"
#include "support/plain_rules.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

#include <set>

using namespace shashki;

class MoveGeneratorTest : public QObject {
    Q_OBJECT

    static void compareWithPlainRules(const Position& position) {
        const QByteArray fen = test::fen(position).toUtf8();
        const std::map<std::string, Position> expected = test::plainRoutes(position);
        std::map<std::string, Position> routes;
        for (const Route& route : legalRoutes(position))
            routes[routeText(route)] = position.after(route.move);
        QVERIFY2(routes == expected, fen);

        // One move for each start, end and outcome, however many routes it has.
        std::set<QString> expectedMoves;
        for (const auto& [text, after] : expected)
            expectedMoves.insert(QString::fromStdString(text.substr(0, 2) + text.substr(text.size() - 2)) +
                                 test::fen(after));
        std::set<QString> moves;
        for (const Move move : legalMoves(position))
            moves.insert(QString::fromStdString(nameOf(move.from()) + nameOf(move.to())) +
                         test::fen(position.after(move)));
        QVERIFY2(moves == expectedMoves, fen);
        QVERIFY2(legalMoves(position).size() == std::ssize(moves), fen);
        QVERIFY2(countMoves(position) == std::ssize(moves), fen);
        QVERIFY2(hasMove(position) == !moves.empty(), fen);
        QVERIFY2(mustCapture(position) == (!expected.empty() && expected.begin()->first[2] == ':'), fen);
    }

private slots:
    void listsTheMoves_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("moves");
        QTest::newRow("the start") << test::fen(Position::start())
                                   << "a3-b4 c3-b4 c3-d4 e3-d4 e3-f4 g3-f4 g3-h4";
        QTest::newRow("a man moves forward only") << "B:Wa1:Bd4"
                                                  << "d4-c3 d4-e3";
        QTest::newRow("a man captures backward, and must") << "W:Wa1,e5:Bd4,h8"
                                                           << "e5:c3";
        QTest::newRow("a king lands on any free square beyond") << "W:WKa1:Bb2"
                                                                << "a1:c3 a1:d4 a1:e5 a1:f6 a1:g7 a1:h8";
        QTest::newRow("a king must land where it can capture again") << "W:WKa1:Bb2,f4"
                                                                     << "a1:e5:g3 a1:e5:h2";
        QTest::newRow("a man crowned on the way goes on as a king") << "W:Wb6:Bc7,f6,g3"
                                                                    << "b6:d8:h4:e1 b6:d8:h4:f2";
        QTest::newRow("there is no majority rule") << "W:Wa3,h6:Bb4,b6,g7"
                                                   << "a3:c5:a7 h6:f8";
        QTest::newRow("two pieces in a row cannot be jumped") << "W:WKa1:Bc3,d4"
                                                              << "a1-b2";
        QTest::newRow("a jumped piece blocks until the move ends") << "W:WKc3:Bb2,d4"
                                                                   << "c3:a1 c3:e5 c3:f6 c3:g7 c3:h8";
        QTest::newRow("no piece is jumped twice") << "W:WKe1:Bc3,e3,c5,e5"
                                                  << "e1:b4:d6:f4:c1 e1:b4:d6:f4:d2";
        QTest::newRow("a king's quiet moves")
            << "W:WKe3:Bh2"
            << "e3-a7 e3-b6 e3-c1 e3-c5 e3-d2 e3-d4 e3-f2 e3-f4 e3-g1 e3-g5 e3-h6";
        QTest::newRow("blocked by a king") << "B:WKg1:Bh2"
                                           << "";
        QTest::newRow("blocked by two men") << "W:Wh2:Bg3,f4"
                                            << "";
        QTest::newRow("the blockers can move") << "B:Wh2:Bg3,f4"
                                               << "f4-e3 g3-f2";
        QTest::newRow("no pieces") << "B:We5:B"
                                   << "";
    }

    void listsTheMoves() {
        QFETCH(QString, fen);
        QFETCH(QString, moves);
        const Position position = test::position(fen);
        QStringList texts;
        for (const Move move : legalMoves(position))
            texts << test::text(position, move);
        texts.sort();
        QCOMPARE(texts.join(' '), moves);
    }

    void countsLinesFromTheStart() {
        const std::array<std::uint64_t, 12> known{
            1, 7, 49, 302, 1'469, 7'482, 37'986, 190'146, 929'899, 4'570'586, 22'444'032, 110'917'189};
        for (int depth = 0; depth < std::ssize(known); ++depth)
            QCOMPARE(perft(Position::start(), depth), known[depth]);
    }

    void crownsDuringACapture() {
        QCOMPARE(test::fen(test::line("W:Wb6:Bc7,f6,g3", "b6:d8:h4:f2").position()), "B:WKf2:B");
        QCOMPARE(test::fen(test::line("W:Wa3,h6:Bb4,b6,g7", "h6:f8").position()), "B:Wa3,Kf8:Bb4,b6");

        const Position position = test::position("W:Wb6:Bc7,f6,g3");
        const Route route = routeOf(position, test::move(position, "b6:e1"));
        QCOMPARE(route.hops.size(), 3U);
        QVERIFY(route.hops[0].crowns && !route.hops[1].crowns && !route.hops[2].crowns);
    }

    void keepsApartCapturesWithTheSameEnds() {
        QCOMPARE(test::fen(test::line("W:WKf8:Bb2,c3,c5,g5", "f8:b4:d2:h6").position()), "B:WKh6:Bb2");
        QCOMPARE(test::fen(test::line("W:WKf8:Bb2,c3,c5,g5", "f8:a3:c1:h6").position()), "B:WKh6:Bc3");
    }

    void countsTwoRoutesAsOneMove() {
        const Position position = test::position("W:We1:Bd2,f2,d4,f4");
        QCOMPARE(legalMoves(position).size(), 1);
        QCOMPARE(legalRoutes(position).size(), 2U);
        QVERIFY(test::move(position, "e1:c3:e5:g3:e1") == test::move(position, "e1:g3:e5:c3:e1"));
        QCOMPARE(test::fen(position.after(legalMoves(position).front())), "B:We1:B");
    }

    void takesBackACrowningCapture() {
        Line line = test::line("W:Wa1,d6:Bh4,Ke7", "d6:f8");
        QCOMPARE(test::fen(line.position()), "B:Wa1,Kf8:Bh4");
        line.pop();
        QCOMPARE(test::fen(line.position()), "W:Wa1,d6:Bh4,Ke7");
    }

    void agreesWithPlainRulesOnRandomPositions() {
        Random random(1);
        for (int round = 0; round < 4000 && !QTest::currentTestFailed(); ++round) {
            const Position position = test::randomPosition(random);
            for (const Variant variant : allVariants)
                compareWithPlainRules(position.in(variant));
        }
    }

    void agreesWithPlainRulesInRandomGames() {
        Random random(2);
        for (int round = 0; round < 120; ++round) {
            const Line game = test::randomGame(random, 120, allVariants[round % allVariants.size()]);
            for (int ply = 0; ply <= game.plies() && !QTest::currentTestFailed(); ++ply)
                compareWithPlainRules(game.positionAt(ply));
        }
    }

    void treatsBothColoursAlike() {
        Random random(3);
        for (int round = 0; round < 500; ++round) {
            const Position position = test::randomPosition(random);
            QCOMPARE(perft(position.mirrored(), 3), perft(position, 3));
        }
    }

    void updatesKeysMoveByMove() {
        Random random(4);
        for (int round = 0; round < 2000; ++round) {
            const Position position = test::randomPosition(random);
            QVERIFY(keyOf(position) != keyOf(position.passed()));
            for (const Move move : legalMoves(position))
                QVERIFY(keyAfter(keyOf(position), position, move) == keyOf(position.after(move)));
        }
    }
};

SHASHKI_TEST(MoveGeneratorTest);

#include "move_generator_test.moc"
