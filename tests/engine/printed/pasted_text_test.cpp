#include "printed/pasted_text.h"
#include "support/positions.h"
#include "support/test_registry.h"
#include "support/written_moves.h"

#include <QTest>

using namespace shashki;

class PastedTextTest : public QObject {
    Q_OBJECT

private slots:
    void aBareFenOverTheLimitIsRefusedByName() {
        const auto pasted = readPastedText("W:Wa1" + QString(",a1").repeated(2000) + ":Bh8");
        QVERIFY(!pasted && describe(pasted.error()).contains("limit of 4 KiB"));
    }

    void positions_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("fen");
        const auto row = [](const char* text, const char* fen) {
            QTest::newRow(QByteArray(text).simplified()) << text << fen;
        };
        row(" W:WKh2:Bf6,g5.\n", "W:WKh2:Bg5,f6");
        row("FEN: B:W29:B4", "B:Wa1:Bh8");
        row("[FEN \"B:Wa1:Bh8\"]", "B:Wa1:Bh8");
        row("Белые: дамка h2; чёрные: простые f6, g5", "W:WKh2:Bg5,f6");
        row("№ 12. БЕЛЫЕ: дамки а1, с1, простая е3 (3). Черные: Дh8, b6 (2). Ход чёрных.",
            "B:WKa1,Kc1,e3:Bb6,Kh8");
        row("Белые: дамка a1, c3\nЧёрные: h8 (дамка) и b6\nБелые начинают и выигрывают", "W:WKa1,c3:Bb6,Kh8");
        row("White: king on h2, men a3 and c3. Black: Kf6, g5. Black to move and win",
            "B:WKh2,a3,c3:Bg5,Kf6");
        row("W: b2, c3; B: b6", "W:Wb2,c3:Bb6");
        row("White 21, 22, K5; Black 1", "W:Wa3,c3,Ka7:Bb8");
    }
    void positions() {
        QFETCH(QString, text);
        const auto pasted = readPastedText(text);
        QVERIFY(pasted);
        QCOMPARE(pasted->kind, Pasted::Kind::Position);
        QTEST(test::fen(pasted->game.tree.start()), "fen");
    }

    void aPositionMayBeFollowedByMoves() {
        for (const char* text :
             {"Белые: a1; чёрные: h8. 1. ab2 hg7", "W:Wa1:Bh8\na1-b2 h8-g7", "W:W29:B4. 1. 29-25 4-8"}) {
            const auto pasted = readPastedText(text);
            QVERIFY2(pasted, text);
            QCOMPARE(test::writtenMoves(pasted->game.tree), "1. a1-b2 h8-g7");
        }
    }

    void bareMovesStartWhereTheyFit() {
        const Position shown = test::line({}, "cd4 ba5").position();
        QCOMPARE(readPastedText("2. gh4 fg5", shown)->kind, Pasted::Kind::Continuation);
        QCOMPARE(readPastedText("gh4 fg5", shown)->kind, Pasted::Kind::Continuation);
        QCOMPARE(readPastedText("1. gh4 fg5", shown)->kind, Pasted::Kind::Game);
        QCOMPARE(readPastedText("c3-b4 {белые a1, чёрные h8}", shown)->kind, Pasted::Kind::Game);
        QCOMPARE(readPastedText("b:d4", test::position("W:Wb2:Bc3"))->kind, Pasted::Kind::Continuation);
    }

    void saysWhenThereAreMoreGames() {
        const auto pasted = readPastedText("[White \"A\"] 1. cd4 *\n[White \"B\"] 1. ab4 *");
        QCOMPARE(pasted->game.tags.value("White"), "A");
        QVERIFY(pasted->hasMoreGames);
    }

    void refusals_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* text, const char* words) { QTest::newRow(text) << text << words; };
        row("W:Wa2:Bb6", "a2");
        row("Белые: a1, a2; чёрные: b6", "a2");
        row("Белые: a1, ладья c1; чёрные: b6", "c1");
        row("1. c3-d4 b6-b5", "b6-b5");
        row("Good morning", "not a position");
        row("", "not a position");
    }
    void refusals() {
        QFETCH(QString, text);
        QFETCH(QString, words);
        const auto pasted = readPastedText(text);
        QVERIFY(!pasted);
        QVERIFY2(describe(pasted.error()).contains(words), qPrintable(describe(pasted.error())));
    }
};

SHASHKI_TEST(PastedTextTest);
#include "pasted_text_test.moc"
