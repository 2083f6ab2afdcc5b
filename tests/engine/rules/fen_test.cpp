#include "rules/fen.h"
#include "support/junk_text.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

class FenTest : public QObject {
    Q_OBJECT

    /// In a random order, and by names and numbers mixed.
    static QString looseList(const Position& position, Side side, Random& random) {
        QStringList items;
        for (const Square square : position.pieces(side)) {
            const QString place = random.chance(0.5) ? QString::number(numberOf(square))
                                                     : QString::fromStdString(nameOf(square));
            items.insert(random.below(static_cast<int>(items.size()) + 1),
                         (position.kings().contains(square) ? "K" : "") + place);
        }
        return (side == Side::White ? ":W" : ":B") + items.join(random.chance(0.5) ? "," : " , ");
    }

private slots:
    void numbersTheSquares() {
        for (const auto& [number, name] : {std::pair{1, "b8"}, {4, "h8"}, {5, "a7"}, {29, "a1"}, {32, "g1"}})
            QCOMPARE(nameOf(squareFromNumber(number).value_or(Square{})), name);
    }

    void readsEverySpelling_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("written");
        const QString usual = "W:Wa1,Kc3:Bb6";
        for (const char* text :
             {"W:Wa1,Kc3:Bb6", "W:WKc3,a1:Bb6", "W:Bb6:Wa1,Kc3", "W:W29,K22:B9", "W:Wa1,Kc3:Bb6.",
              " W : W a1, K c3 : B b6 ", "w:wA1,kC3:bB6", "W:Wа1,Кс3:Вb6", "[FEN \"W:Wa1,Kc3:Bb6\"]"})
            QTest::newRow(text) << text << usual;
        QTest::newRow("ranges")
            << "W:W21-32:B1-12"
            << "W:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3:Bb6,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8";
        QTest::newRow("a range of kings") << "B:WK1-2:B5"
                                          << "B:WKb8,Kd8:Ba7";
        QTest::newRow("a side with no pieces") << "B:We5:B"
                                               << "B:We5:B";
    }

    void readsEverySpelling() {
        QFETCH(QString, text);
        QFETCH(QString, written);
        QCOMPARE(test::fen(test::position(text)), written);
    }

    void refusesWithTheReason_data() {
        using enum FenError::Reason;
        QTest::addColumn<QString>("text");
        QTest::addColumn<FenError::Reason>("reason");
        QTest::addColumn<QString>("fault");
        QTest::newRow("empty") << "" << NoSideToMove << "";
        QTest::newRow("no side") << "X:Wa1:Bb6" << NoSideToMove << "x";
        QTest::newRow("one list") << "W:Wa1" << BadPieceLists << "";
        QTest::newRow("White twice") << "W:Wa1:Wc3" << BadPieceLists << "";
        QTest::newRow("a word") << "W:Wman:Bb6" << NotASquare << "man";
        QTest::newRow("a backward range") << "W:W32-21:B1" << NotASquare << "32-21";
        QTest::newRow("light") << "W:Wa2:Bb6" << LightSquare << "a2";
        QTest::newRow("the ninth rank") << "W:Wa9:Bb6" << OffBoard << "a9";
        QTest::newRow("the ninth file") << "W:Wi1:Bb6" << OffBoard << "i1";
        QTest::newRow("number 33") << "W:W33:B1" << TenByTen << "33";
        QTest::newRow("the start of the larger game") << "W:W31-50:B1-20:H0:F1" << TenByTen << "50";
        QTest::newRow("number 51") << "W:W51:B1" << OffBoard << "51";
        QTest::newRow("an unknown field") << "W:W21:B1:H0:Q1" << BadPieceLists << "";
        QTest::newRow("doubled") << "W:Wc3,22:Bb6" << DoubledSquare << "c3";
        QTest::newRow("shared") << "W:Wc3:BKc3" << DoubledSquare << "c3";
        QTest::newRow("an uncrowned white man") << "W:Wb8:Bb6" << ManOnCrowningRank << "b8";
        QTest::newRow("an uncrowned black man") << "W:Wc3:Bg1" << ManOnCrowningRank << "g1";
        QTest::newRow("thirteen") << "W:W20-32:B1" << TooManyPieces << "";
        QTest::newRow("over the limit")
            << QString("W:Wa1:Bb6").leftJustified(maxFenBytes + 1) << TooLong << "";
    }

    void refusesWithTheReason() {
        QFETCH(QString, text);
        QFETCH(FenError::Reason, reason);
        QFETCH(QString, fault);
        const auto position = parseFen(text.toStdString());
        QVERIFY(!position);
        QCOMPARE(position.error().reason, reason);
        QCOMPARE(QString::fromStdString(position.error().text), fault);
    }

    void readsUpToTheLimit() {
        QVERIFY(parseFen(QString("W:Wa1:Bb6").leftJustified(maxFenBytes).toStdString()));
    }

    void readsAnyPositionHoweverItIsListed() {
        Random random(9);
        for (int round = 0; round < 3000; ++round) {
            const Position position = test::randomPosition(random);
            QVERIFY(test::position(test::fen(position)) == position);
            const Side first = random.chance(0.5) ? Side::White : Side::Black;
            QString loose = test::fen(position).left(1) + looseList(position, first, random);
            loose += looseList(position, opponent(first), random);
            QVERIFY2(test::position(loose) == position, qPrintable(loose));
        }
    }

    void readsJunkAsAValidPositionOrNotAtAll() {
        Random random(10);
        int accepted = 0;
        for (int round = 0; round < 30000; ++round) {
            if (const auto position = parseFen(test::garbled(toFen(test::randomPosition(random)), random))) {
                ++accepted;
                QVERIFY(checkPosition(*position));
                QVERIFY(test::position(test::fen(*position)) == *position);
            }
        }
        QVERIFY(accepted > 0);
    }
};

SHASHKI_TEST(FenTest);

#include "fen_test.moc"
