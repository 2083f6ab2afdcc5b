#include "rules/move_generator.h"
#include "rules/move_text.h"
#include "support/junk_text.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

class MoveTextTest : public QObject {
    Q_OBJECT

    /// The ways to write a whole route.
    static QStringList spellingsOf(const Route& route) {
        const QString full = QString::fromStdString(routeText(route));
        QString numeric = QString::number(numberOf(route.move.from()));
        for (const Hop& hop : route.hops)
            numeric += (hop.victim ? ':' : '-') + QString::number(numberOf(hop.landing));
        return {full,
                full.toUpper(),
                numeric,
                QString(numeric).replace(':', 'x'),
                QString(full).replace(':', 'x'),
                QString(full).replace(':', '-'),
                QString(full).remove(':').remove('-'),
                QString(full).replace(":", " : ").replace("-", " – "),
                QString(full).replace("a", "а").replace("c", "с").replace("e", "е").replace(":", "х")};
    }

    static bool reads(const Position& position, const std::string& text, Move expected) {
        const auto move = parseMove(position, text);
        return move && *move == expected;
    }

private slots:
    void readsEverySpelling_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("full");
        const QString start = test::fen(Position::start());
        for (const char* text : {"c3-d4", "C3-D4", "cd4", "c3d4", "22-18", "с3-d4", " c3 — d4 "})
            QTest::newRow(text) << start << text << "c3-d4";
        for (const char* text :
             {"c3:e5", "c3xe5", "c3-e5", "c:e5", "ce5", "с3-е5", "c3хe5", "c3×e5", "22:15"})
            QTest::newRow(text) << "W:Wc3:Bd4" << text << "c3:e5";
        QTest::newRow("end points") << "W:WKa1:Bb2,f4"
                                    << "a1:g3"
                                    << "a1:e5:g3";
        QTest::newRow("numbers") << "W:Wb4:Bc5,e5"
                                 << "17:10:19"
                                 << "b4:d6:f4";
        QTest::newRow("some of the route") << "W:Wb6:Bc7,f6,g3"
                                           << "b6:h4:e1"
                                           << "b6:d8:h4:e1";
        QTest::newRow("a round trip") << "W:Wh4:Bg5,e5,e3,g3"
                                      << "h4xh4"
                                      << "h4:f6:d4:f2:h4";
    }

    void readsEverySpelling() {
        QFETCH(QString, fen);
        QFETCH(QString, text);
        QFETCH(QString, full);
        const Position position = test::position(fen);
        QVERIFY(reads(position, text.toStdString(), test::move(position, full)));
    }

    void refusesWithTheReason_data() {
        using enum MoveError::Reason;
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("text");
        QTest::addColumn<MoveError::Reason>("reason");
        QTest::addColumn<QString>("candidates");
        const QString start = test::fen(Position::start());
        for (const char* text : {"", "c3", "c3-", "c3-d", "hello", "c3--d4", "c3-d4-"})
            QTest::addRow("\"%s\"", text) << start << text << Unreadable << "";
        QTest::newRow("too far") << start << "c3-e5" << Illegal << "";
        QTest::newRow("a light square") << start << "c3-c4" << Illegal << "";
        QTest::newRow("nothing to capture") << start << "c3:d4" << Illegal << "";
        QTest::newRow("the other side's man") << start << "b6-a5" << NoPiece << "";
        QTest::newRow("a capture is compulsory") << "W:Wa1,e5:Bd4,h8"
                                                 << "a1-b2" << CaptureCompulsory << "e5:c3";
        QTest::newRow("stopping short") << "W:WKa1:Bb2,f4"
                                        << "a1:e5" << CaptureUnfinished << "a1:e5:g3 a1:e5:h2";
        QTest::newRow("the same ends") << "W:WKf8:Bb2,c3,c5,g5"
                                       << "f8:h6" << Ambiguous << "f8:a3:c1:h6 f8:b4:d2:h6";
        QTest::newRow("the same file") << "W:WKc3,Kc5:Bh2"
                                       << "cd4" << Ambiguous << "c3-d4 c5-d4";
        QTest::newRow("after the end") << "W:Wh2:Bg3,f4"
                                       << "h2-g3" << NoMoves << "";
    }

    void refusesWithTheReason() {
        QFETCH(QString, fen);
        QFETCH(QString, text);
        QFETCH(MoveError::Reason, reason);
        QFETCH(QString, candidates);
        const auto move = parseMove(test::position(fen), text.toStdString());
        QVERIFY(!move);
        QCOMPARE(move.error().reason, reason);
        QStringList named;
        for (const std::string& candidate : move.error().candidates)
            named << QString::fromStdString(candidate);
        named.sort();
        QCOMPARE(named.join(' '), candidates);
    }

    void writesShortOnlyWhereThatIsClear() {
        const auto shortText = [](const QString& fen, const QString& move) {
            const Position position = test::position(fen);
            return moveText(position, test::move(position, move), Notation::Short);
        };
        QCOMPARE(shortText("W:Wc3:Bh8", "c3-d4"), "cd4");
        QCOMPARE(shortText("W:WKa1:Bb2,f4", "a1:e5:g3"), "a:g3");
        QCOMPARE(shortText("W:WKc3,Kc5:Bh2", "c3-d4"), "c3-d4");
    }

    void readsBackWhatItWrites() {
        Random random(5);
        for (int round = 0; round < 3000; ++round) {
            const Position position = test::randomPosition(random);
            for (const Move move : legalMoves(position))
                for (const Notation notation : {Notation::Full, Notation::Short})
                    QVERIFY2(reads(position, moveText(position, move, notation), move),
                             qPrintable(test::fen(position)));
        }
    }

    void readsEveryRouteInEverySpelling() {
        Random random(6);
        for (int round = 0; round < 1500; ++round) {
            const Position position = test::randomPosition(random);
            for (const Route& route : legalRoutes(position))
                for (const QString& text : spellingsOf(route))
                    QVERIFY2(reads(position, text.toStdString(), route.move),
                             qPrintable(text + " in " + test::fen(position)));
        }
    }

    void neverGuessesFromEndPoints() {
        Random random(7);
        for (int round = 0; round < 5000; ++round) {
            const Position position = test::randomPosition(random);
            const MoveList moves = legalMoves(position);
            for (const Move move : moves) {
                const auto sameEnds = std::ranges::count_if(moves, [move](Move other) {
                    return other.from() == move.from() && other.to() == move.to();
                });
                const std::string ends = nameOf(move.from()) + nameOf(move.to());
                const auto read = parseMove(position, ends);
                if (read)
                    QVERIFY(sameEnds == 1 ? *read == move : !read->captured().several());
                else
                    QCOMPARE(std::ssize(read.error().candidates), sameEnds);
            }
        }
    }

    void readsJunkAsALegalMoveOrNotAtAll() {
        Random random(8);
        for (int round = 0; round < 5000; ++round) {
            const Position position = test::randomPosition(random);
            for (const Route& route : legalRoutes(position)) {
                const std::string junk = test::garbled(routeText(route), random);
                const auto move = parseMove(position, junk);
                QVERIFY(move ? legalMoves(position).contains(*move) : move.error().text == junk);
            }
        }
    }
};

SHASHKI_TEST(MoveTextTest);

#include "move_text_test.moc"
