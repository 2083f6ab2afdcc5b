#include "rules/move_generator.h"
#include "rules/move_text.h"
#include "rules/zobrist.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

/// Where Brazilian draughts and giveaway differ from Russian draughts.
class VariantRulesTest : public QObject {
    Q_OBJECT

private slots:
    void countsBrazilianLines() {
        constexpr std::array<std::uint64_t, 9> lines{7, 49, 302, 1469, 7473, 37628, 187302, 907830, 4431766};
        for (int depth = 1; depth <= std::ssize(lines); ++depth)
            QCOMPARE(perft(Position::start(Variant::Brazilian), depth), lines[depth - 1]);
        QCOMPARE(perft(Position::start(Variant::Giveaway), 8), 929899U);
    }

    void hasTheBrazilianCaptures_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QStringList>("outcomes");
        QTest::newRow("the longest capture is compulsory")
            << "W:Wa3,h6:Bb4,b6,g7" << QStringList{"B:Wh6,a7:Bg7"};
        QTest::newRow("a king counts as one") << "W:Wa3,h4:Bb4,Kg5,b6" << QStringList{"B:Wh4,a7:BKg5"};
        QTest::newRow("equal captures are a free choice")
            << "W:Wa3,h4:Bb4,Kg5" << QStringList{"B:Wa3,f6:Bb4", "B:Wh4,c5:BKg5"};
        QTest::newRow("a man that passes the last rank stays a man")
            << "W:Wb6:Bc7,e7" << QStringList{"B:Wf6:B"};
        QTest::newRow("one that stops there is crowned, and goes no further")
            << "W:Wb6:Bf6,c7" << QStringList{"B:WKd8:Bf6"};
    }

    void hasTheBrazilianCaptures() {
        QFETCH(QString, fen);
        QFETCH(QStringList, outcomes);
        const Position position = test::position(fen, Variant::Brazilian);
        QStringList found;
        for (const Move move : legalMoves(position))
            found << test::fen(position.after(move));
        found.sort();
        QCOMPARE(found, outcomes);
    }

    void refusesAShorterCaptureAndNamesTheLongest() {
        const Position position = test::position("W:Wa3,g3,h6:Bb4,b6,g7", Variant::Brazilian);
        const MoveError shorter = parseMove(position, "h6:f8").error();
        QCOMPARE(shorter.reason, MoveError::Reason::CaptureTooShort);
        QCOMPARE(shorter.candidates, std::vector<std::string>{"a3:c5:a7"});
        QCOMPARE(parseMove(position, "a3:c5").error().reason, MoveError::Reason::CaptureUnfinished);
        QCOMPARE(parseMove(position, "g3-h4").error().reason, MoveError::Reason::CaptureCompulsory);
    }

    void giveawayIsWonWithNoMove() {
        const Position blocked = test::position("W:Wh2:Bg3,f4");
        QCOMPARE(winnerAt(blocked), Side::Black);
        QCOMPARE(winnerAt(blocked.in(Variant::Giveaway)), Side::White);
    }

    void giveawayCountsOnlyKingMoves() {
        const Position kings = test::position("W:WKa1,Kc1,Ke1:BKh6", Variant::Giveaway);
        const std::vector<DrawCount> counts = runningCounts(kings, {}, DrawRules::Standard);
        QCOMPARE(counts.size(), 1U);
        QCOMPARE(counts.front().reason, EndReason::KingMoves);
    }

    void aPositionKeepsItsVariantAndItsOwnKey() {
        const Position start = Position::start(Variant::Giveaway);
        for (const Position& next : {start.after(legalMoves(start).front()), start.passed(), start.mirrored(),
                                     start.with(start.own().first(), std::nullopt)})
            QCOMPARE(next.variant(), Variant::Giveaway);
        QVERIFY(keyOf(start) != keyOf(Position::start()));
        QVERIFY(keyOf(start) != keyOf(Position::start(Variant::Brazilian)));
    }
};

SHASHKI_TEST(VariantRulesTest);
#include "variant_rules_test.moc"
