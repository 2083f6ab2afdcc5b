#include "ballot_file.h"
#include "ballots.h"
#include "fen.h"
#include "move_generator.h"
#include "positions.h"
#include "test_registry.h"

#include <QTemporaryFile>
#include <QTest>

using namespace shashki;

class BallotsTest : public QObject {
    Q_OBJECT

    static Expected<std::vector<Position>, QString> readBallots(const QByteArray& text) {
        QTemporaryFile file;
        if (!file.open() || file.write(text) != text.size() || !file.flush())
            qFatal("cannot write a temporary file");
        return readBallotFile(file.fileName());
    }

private slots:
    void fliesOneManOfEachSide() {
        BallotDealer dealer(BallotKind::Level, 1);
        QSet<QString> dealt;
        for (int round = 0; round < 30; ++round) {
            const Position ballot = dealer.next();
            dealt.insert(test::fen(ballot));
            QVERIFY(!validate(ballot) && !mustCapture(ballot) && !isThreatened(ballot));
            QCOMPARE(ballot.pieceCount(), 24);
            for (const Side side : bothSides)
                QCOMPARE((ballot.pieces(side) - Position::start().pieces(side)).count(), 1);
        }
        QCOMPARE(dealt.size(), 30);
    }

    void unevenBallotsFavourASide() {
        Engine engine({.hashMegabytes = 1});
        const auto totalEdge = [&](BallotKind kind) {
            BallotDealer dealer(kind, 2);
            int total = 0;
            for (int round = 0; round < 10; ++round)
                total += std::abs(engine.search(Line(dealer.next()), {.nodes = 20'000}).score().value());
            return total;
        };
        QVERIFY(totalEdge(BallotKind::Uneven) > 2 * totalEdge(BallotKind::Level));
    }

    void dealsTheSameFromTheSameSeed() {
        QVERIFY(BallotDealer(BallotKind::Uneven, 3).next() == BallotDealer(BallotKind::Uneven, 3).next());
        QVERIFY(BallotDealer(BallotKind::Uneven, 3).next() != BallotDealer(BallotKind::Uneven, 4).next());
    }

    void readsAFileOfPositions() {
        const auto ballots = readBallots("# two\r\nW:Wa1:Bh8\r\n\r\n  B:Wc1:Bf8");
        QVERIFY(*ballots == std::vector({test::position("W:Wa1:Bh8"), test::position("B:Wc1:Bf8")}));
    }

    void namesTheLineAtFault() {
        QVERIFY(readBallots("W:Wa1:Bh8\n\nW:Wa2:Bh8\n").error().contains("line 3: a2 is a light square"));
        QVERIFY(
            readBallots("W:Wa1:Bh8" + QByteArray(9000, ' ')).error().contains("line 1: The FEN is longer"));
        QVERIFY(readBallots("\n").error().contains("no positions"));
    }
};

SHASHKI_TEST(BallotsTest);

#include "ballots_test.moc"
