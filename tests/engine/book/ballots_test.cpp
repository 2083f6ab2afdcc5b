#include "book/ballot_table.h"
#include "book/ballots.h"
#include "rules/fen.h"
#include "rules/move_generator.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QStringEncoder>
#include <QTemporaryFile>
#include <QTest>

using namespace shashki;

class BallotsTest : public QObject {
    Q_OBJECT

    static Expected<BallotTable, BallotError> readBallots(const QByteArray& text) {
        QTemporaryFile file;
        if (!file.open() || file.write(text) != text.size() || !file.flush())
            qFatal("cannot write a temporary file");
        return readBallotTable(file.fileName());
    }

private slots:
    void fliesOneManOfEachSide() {
        BallotDealer dealer(BallotKind::Level, 1);
        QSet<QString> dealt;
        for (int round = 0; round < 30; ++round) {
            const Position ballot = dealer.next();
            dealt.insert(test::fen(ballot));
            QVERIFY(checkPosition(ballot));
            QVERIFY(!mustCapture(ballot));
            QVERIFY(!isThreatened(ballot));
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
        QCOMPARE(ballots->size(), 2U);
        QCOMPARE(test::fen((*ballots)[0]->line.position()), "W:Wa1:Bh8");
        QCOMPARE(test::fen((*ballots)[1]->line.position()), "B:Wc1:Bf8");
    }

    void keepsTheNumbersOfAPdnTable() {
        const auto ballots = readBallots("[Event \"One\"]\n1. cd4 ba5 *\n\n[Event \"Two\"]\n1. cd5 *\n\n"
                                         "[Event \"Three\"]\n[FEN \"B:Wc1:Bf8\"]\n*\n");
        QCOMPARE(ballots->size(), 3U);
        QCOMPARE((*ballots)[0]->line.plies(), 2);
        QVERIFY(describe((*ballots)[1].error()).contains("line 5"));
        QCOMPARE((*ballots)[2]->name, "Three");
        QCOMPARE(test::fen((*ballots)[2]->line.position()), "B:Wc1:Bf8");
    }

    void readsWhatNotepadCallsUnicode() {
        for (const char* text :
             {"W:Wa1:Bh8\r\nB:Wc1:Bf8\r\n", "[Event \"Кол\"]\r\n1. cd4 *\r\n\r\n1. ab4 *"}) {
            QStringEncoder encoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
            const auto ballots = readBallots(encoder(QString(text)));
            QVERIFY(ballots && ballots->size() == 2 && ballots->front() && ballots->back());
        }
    }

    void readsOnAfterALongLine() {
        const QByteArray filler(9000, 'x');
        const auto ballots = readBallots("W:Wa1:Bh8\n#" + filler + '\n' + filler + "\nB:Wc1:Bf8");
        QCOMPARE(ballots->size(), 3U);
        QVERIFY(describe((*ballots)[1].error()).contains("Line 3"));
        QCOMPARE(test::fen(ballots->back()->line.position()), "B:Wc1:Bf8");
    }

    void stopsAfterAHundredFaults() {
        for (const QByteArray& text : {"W:Wa1:Bh8\n" + QByteArray("x\n").repeated(500),
                                       "1. cd4 *\n" + QByteArray("1. cd5 *\n").repeated(500)}) {
            const auto ballots = readBallots(text);
            QCOMPARE(ballots->size(), 102U);
            QVERIFY(describe(ballots->back().error()).contains("More than 100"));
        }
    }

    void namesTheLineAtFault() {
        QVERIFY(describe(readBallots("W:Wa1:Bh8\n\nW:Wa2:Bh8\n")->back().error())
                    .contains("Line 3: a2 is a light square"));
        QVERIFY(describe(readBallots("W:Wa1:Bh8" + QByteArray(9000, ' ')).error())
                    .contains("Line 1: The FEN is longer"));
        QVERIFY(describe(readBallots("\n").error()).contains("no positions"));
    }
};

SHASHKI_TEST(BallotsTest);

#include "ballots_test.moc"
