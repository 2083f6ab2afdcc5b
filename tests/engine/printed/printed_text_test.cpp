#include "pdn/pdn_writer.h"
#include "pdn/strict_reader.h"
#include "printed/game_parser.h"
#include "printed/pasted_text.h"
#include "support/pdn_samples.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

/// Positions and games as books and sites print them. Each is read as a file, as the clipboard, and
/// again as a collection would have saved it.
class PrintedTextTest : public QObject {
    Q_OBJECT

    static void addColumns() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("warning");
    }

    static void row(const QString& text, const QString& expected, const QString& warning = {}) {
        QTest::newRow(text.simplified().toUtf8() + QByteArray::number(text.count('\n')))
            << text << expected << warning;
    }

    static std::vector<PdnEntry> readEveryWay() {
        QFETCH(QString, text);
        QFETCH(QString, warning);
        std::vector<PdnEntry> entries = test::readAll(text.toUtf8());
        QStringList warnings;
        QByteArray saved;
        for (const PdnEntry& entry : entries) {
            for (const PdnWarning& each : entry.warnings)
                warnings << describeReason(each);
            saved += QByteArray::fromStdString(entry.text) + "\n\n";
        }
        [&] {
            QVERIFY2(warning.isEmpty() ? warnings.isEmpty() : warnings.join(' ').contains(warning),
                     qPrintable(warnings.join(' ')));
            const auto pasted = readPastedText(text);
            QVERIFY2(pasted, pasted ? "" : qPrintable(describe(pasted.error())));
            QVERIFY(entries.front().game);
            QVERIFY(pasted->game == *entries.front().game);
            QCOMPARE(test::outlineOf(saved), test::outlineOf(text.toUtf8()));
        }();
        return entries;
    }

private slots:
    void positions_data() {
        addColumns();
        row("Белые простые: С1, Е3, Д4\nЧёрные простые: Б6, Д8, Н6, Ф6, Г7", "W:Wc1,e3,d4:Bb6,f6,h6,g7,d8");
        row("Белые: Дд2, Кс1, Дh2; черные: в6", "W:WKc1,Kd2,Kh2:Bb6");
        row("Б: a1, д: c1; Ч: Дh8\nБ: c3\nЧ: b6", "W:Wa1,Kc1:BKh8 W:Wc3:Bb6");
        row("Белые: a3; чёрные: Д h8, Д f8, b6", "W:Wa3:Bb6,Kf8,Kh8");
        row("Белые: 21, Д5; черные: 1", "W:Wa3,Ka7:Bb8");
        row("Белые: а1, в3, ж3; черные: б6, з8", "W:Wa1,c3,g3:Bb6,h8");
        row("Б.: д. е1, п. а3, g3. Ч.: д. h8, пр. b6", "W:WKe1,a3,g3:Bb6,Kh8");
        row("Б. п. c3, д. a1, c1 Ч. h6", "W:WKa1,Kc1,c3:Bh6");
        row("Белые: e1 дамка, a3; чёрные: b6, h8 — дамка", "W:WKe1,a3:Bb6,Kh8");
        row("Белые: a1, c1 дамки, a3, c3 простые; чёрные: h8 д., b6", "W:WKa1,Kc1,a3,c3:Bb6,Kh8");
        row("Белые: e1 дамка a3 простая; чёрные: h8Д", "W:WKe1,a3:BKh8");
        row("Белые шашки: a3, c3\nБелые дамки: e1\nЧерные шашки: b6\nЧерные дамки: нет", "W:WKe1,a3,c3:Bb6");
        row("Белые шашки: a3\nЧерные шашки: b6\nБелые дамки: e1\nЧерные дамки: h8", "W:WKe1,a3:Bb6,Kh8");
        row("Белые:\nдамка e1\nпростые a3, c3,\ng3\nЧёрные:\nb6", "W:WKe1,a3,c3,g3:Bb6");
        row("У белых дамка на e1 и простая на a3, у чёрных простые b6 и h6.", "W:WKe1,a3:Bb6,h6");
        row("Дамка белых на e1, простая чёрных на b6", "W:WKe1:Bb6");
        row("Чёрные — b6 h6 (2 шашки), белые — a3 c3 (2)", "W:Wa3,c3:Bb6,h6");
        row("White: a3, e1 king. Black: b6 (K)", "W:WKe1,a3:BKb6");
        for (const char* turn :
             {"Ход чёрных", "Ход за черными.", "Ход: чёрные", "Ходят чёрные", "Чёрные начинают и выигрывают",
              "Начинают черные.", "Очередь хода за чёрными", "Чёрные на ходу", "ход у чёрных", "(ход ч.)",
              "Чёрным ходить", "При ходе чёрных — ничья", "Первыми ходят чёрные", "Последний ход белых",
              "Чёрные начинают, белые выигрывают", "Black to play", "Black's move", "To move: Black",
              "Black moves first"}) {
            row(QString("Белые: a3; чёрные: b6. ") + turn, "B:Wa3:Bb6");
            row(turn + QString("\nБелые: a3\nЧёрные: b6"), "B:Wa3:Bb6");
        }
        row("Белые: a3; чёрные (их ход): b6", "B:Wa3:Bb6");
        row("Чёрные: b6; белые: a3. Белые начинают и делают ничью.", "W:Wa3:Bb6");
        row("Белые: a3; чёрные: b6\n1. ... ba5", "W:Wa3:Ba5");
        row("Белые: a3; чёрные: b6\nb6-a5", "W:Wa3:Ba5");
        row("Этюд № 5. Белые: с3; чёрные: б6. Решение: 1. с3-д4! б6-а5", "W:Wd4:Ba5");
        row("Белые: c3; чёрные: b6\n\nРешение:\n1. cd4 x", "B:Wd4:Bb6");
        row("[Event \"Урок\"]\nБелые: c3; чёрные: b6\n1. cd4 *", "B:Wd4:Bb6");
        row("Белые: c3; чёрные: b6\n[Event \"Урок\"]\n1. cd4 *", "B:Wd4:Bb6");
        row("% Белые: c3; чёрные: b6\n[FEN \"W:Wc3:Bh8\"]\n1. cd4 *", "B:Wd4:Bh8");
        row("№ 1\nБелые: a3; чёрные: b6\nХод чёрных.\n№ 2\nБелые: c3; чёрные: d6", "B:Wa3:Bb6 W:Wc3:Bd6");
        row("1. Белые: a3; чёрные: b6\n1. ab4\n\n2. Ход чёрных.\nБелые: c3; чёрные: d6",
            "B:Wb4:Bb6 B:Wc3:Bd6");
        row("Белые: a3; чёрные: b6. 1. ab4 1-0\nБелые: c3; чёрные: d6\n\n1. cd4", "B:Wb4:Bb6 B:Wd4:Bd6");
        row("W:Wa3:Bb6\nB:Wc3:BKd6:H0:F9\n", "W:Wa3:Bb6 B:Wc3:BKd6");
        row("Задача 3: W:W21,22:B9\n1. 22-18\nЗадача 4: \"B:Wc3:Bd6\" 1... dc5", "B:Wa3,d4:Bb6 W:Wc3:Bc5");
        row("W: Wa3, Kc3,\ne3 : Bb6, K h8.", "W:Wa3,Kc3,e3:Bb6,Kh8");
        row("W:W21-24,29:B1-2 1. 21-17", "B:Wa1,c3,e3,g3,b4:Bb8,d8");
        row("https://lidraughts.org/editor/russian/B:W21,K22:B9:H0:F1", "B:Wa3,Kc3:Bb6");
        row("/FEN \"W:Wc3:Bb6\"/\n1. cd4 *", "B:Wd4:Bb6");
        row("[FEN \"?:Wc3:Bb6\"] 1. ba5 *", "W:Wc3:Ba5");
        row("[FEN \"?:Wc3:Bc5\"] 1... cd4 *", "W:Wc3:Bd4");
        row("[Event \"\"]\n/FEN \"W:Wa1:Bh8\"/ /FEN \"B:Wc3:Bb6\"/ 7... ba5 /FEN \"W:Wc3:Ba5\"/ 8. cd4 *",
            "B:Wd4:Ba5");
        row(R"([FEN "W:W10:B23"][GameType "25,W,8,8,N0,0"] 1. 10-14 *)", "B:Wd4:Bf6");
        row(R"([GameType "25,W,8,8,N1,0"][FEN "W:W1-2:B32"] *)", "W:We1,g1:Bb8");
        row(R"([GameType "25,W,8,8,N3,0"][FEN "W:W32:B1"] *)", "W:Wa1:Bh8");
        row(R"([GameType "25,B,8,8,N1,0"][FEN "W:W32:B1"] *)", "W:Wg1:Bb8");
        row(R"([GameType "25,W,8,8,A0,0"][FEN "W:W32:B1"] *)", "W:Wg1:Bb8");

        row("[FEN \"?:Wc3:Bb6\"] *", "W:Wc3:Bb6", "whose move");
        row("Белые: a3; чёрные: b6. Чёрные выигрывают", "W:Wa3:Bb6", "whose move");
        row("Белые: a3; чёрные: b6. Ход синих", "W:Wa3:Bb6", "whose move");
        row("Белые: a3, c1 дамко; чёрные: b6", "W:Wc1,a3:Bb6", "дамко");
        row("Белые (Иванов): a3; чёрные (Петров): b6", "W:Wa3:Bb6", "Иванов");
        row("Белые: a3, c3 (3); чёрные: b6 (1)", "W:Wa3,c3:Bb6", "counts 3");
        row("Белые: a3 c3 дамка e1; чёрные: b6", "W:WKe1,a3,c3:Bb6", "kings");
        row("Б. д. a1, c3; Ч. b6", "W:WKa1,Kc3:Bb6", "kings");
    }
    void positions() {
        QStringList ends;
        for (const PdnEntry& entry : readEveryWay())
            ends << (entry.game ? test::fen(entry.game->tree.mainLine().position())
                                : describe(entry.game.error()));
        QTEST(ends.join(' '), "expected");
    }

    void games_data() {
        addColumns();
        row("1. ed4 ba5 Белые сдались.", "1. e3-d4 b6-a5 {Белые сдались.} *");
        row("1. ed4 — смелых ходов мало! ba5 (см. диаграмму 2) 2. fe3",
            "1. e3-d4 {смелых ходов мало!} 1... b6-a5 {(см. диаграмму 2)} 2. f2-e3 *");
        row("1. ed4\nШашка d4, как в 1950 г.,\nсильна.\n1. ... ba5",
            "1. e3-d4 {Шашка d4, как в 1950 г., сильна.} 1... b6-a5 *");
        row("1. ed4 ba5 и далее 2. fe3 fg5", "1. e3-d4 b6-a5 {и далее} 2. f2-e3 f6-g5 *",
            "as part of the game");
        row("1. ed4 ba5 Счёт в матче был 1-1, ходы 5-7 известны. 2. fe3 1-0",
            "1. e3-d4 b6-a5 {Счёт в матче был 1-1, ходы 5-7 известны.} 2. f2-e3 1-0");
        row("1. ed4 ba5 2. Белые сдались 0:1", "1. e3-d4 b6-a5 {2. Белые сдались} 0-1");
        row("1. ed4 (лучше 1. cd4 с игрой) ba5", "1. e3-d4 ({лучше} 1. c3-d4 {с игрой}) 1... b6-a5 *");
        row("1. ed4 ba5 [1... dc5 2. fe3; 1... fg5]; 2. fe3",
            "1. e3-d4 b6-a5 (1... d6-c5 2. f2-e3) (1... f6-g5) 2. f2-e3 *");
        row("1. ed4 ba5 (1. gh4 fg5) 2. fe3", "1. e3-d4 (1. g3-h4 f6-g5) 1... b6-a5 2. f2-e3 *");
        row("1. ed4 ba5 (1... dc5 Х) 2. fe3x.", "1. e3-d4 b6-a5 (1... d6-c5 $19) 2. f2-e3 $18 *");
        row("1. cd4 fe5 2. d4 x f6 x\nWhite wins", "1. c3-d4 f6-e5 2. d4:f6 $18 {White wins} *");
        row("1) e3-d4 - b6-a5\n2) f2-e3 | 0,5 : 0,5", "1. e3-d4 b6-a5 2. f2-e3 1/2-1/2");
        row("1. ed4 {a} 1. — ba5", "1. e3-d4 {a} 1... b6-a5 *");
        row("Вариант 5. g3-h4\nИванов — Петров\n1. ed4 ba5", "1. e3-d4 b6-a5 *");
        row("Белые: Иванов (1 разряд), чёрные: Петров\n1. ed4", "1. e3-d4 *");
        row("[White \"A\"]\nИгра с ходом g3-h4\n1. ed4 *", "1. e3-d4 ({Игра с ходом} 1. g3-h4) *");
        row("[White \"A\"]\nНеявка 1-0\n\n[White \"B\"]\n1. ed4 *", "{Неявка} 1-0 | 1. e3-d4 *");
        row("1. ed4 ba5\nНичья.\nПартия 2\n1. gh4\n\nТретья\n\n1. ab4",
            "1. e3-d4 b6-a5 {Ничья.} * | 1. g3-h4 * | 1. a3-b4 *");
        row("Партия 1: 1. ed4 ba5\nПартия 2: 1. gh4 ba5", "1. e3-d4 b6-a5 * | 1. g3-h4 b6-a5 *");
        row("1. ed4 ba5 0-1 ввиду 2. fe3 ab6\n\n1. gh4",
            "1. e3-d4 b6-a5 {ввиду 2. fe3 ab6} 0-1 | 1. g3-h4 *");
        row("1. ed4 ba5\nБелые шашки c3 и d4 сильны.\n2. fe3",
            "1. e3-d4 b6-a5 {Белые шашки c3 и d4 сильны.} 2. f2-e3 *");
        row("1. ab4 ba5\t3. ab2 1-0\n2. ba3 ab6", "1. a3-b4 b6-a5 2. b2-a3 a7-b6 3. a1-b2 1-0");
        row("1 . ab4 ba5  3 . ab2\n2 . ba3 ab6  Ничья", "1. a3-b4 b6-a5 2. b2-a3 a7-b6 3. a1-b2 {Ничья} *");
        row("1 ab4 ba5  3 ab2 ba7\n2 ba3 ab6\nТак играют.\n4 gh4 hg5  6 gh2\n5 hg3 gh6",
            "1. a3-b4 b6-a5 2. b2-a3 a7-b6 3. a1-b2 b8-a7 {Так играют.} 4. g3-h4 h6-g5 5. h2-g3 g7-h6 6. "
            "g1-h2 *");
        row("[FEN \"W:Wc3:Bb6:H3:F14\"] cd4 ba5 *", "14. c3-d4 b6-a5 *");
        row("[FEN \"B:Wc3:Bb6:H0:F14\"] 1... ba5 2. cd4 *", "14... b6-a5 15. c3-d4 *");

        row("1. ed4 и затем ba5", "1. e3-d4 {и затем} 1... b6-a5 *", "as part of the game");
        row("1. ed4 ba5 4. fe3 fg5 5. gh4", "1. e3-d4 b6-a5 2. f2-e3 f6-g5 3. g3-h4 *",
            "Moves 2 to 3 are missing");
        row("1. ed4 ba5 2. fe3 fg5 2. gh4", "1. e3-d4 b6-a5 2. f2-e3 f6-g5 3. g3-h4 *",
            "Move 3 is numbered 2");
        row("2. ed4", "2. e3-d4 *", "Move 1 is missing");
        row("1. ed4 (1. gh4 ba5 2. h4-h5 (2. ab4) fg5) ba5",
            "1. e3-d4 (1. g3-h4 b6-a5 {2. h4-h5 (2. ab4) fg5}) 1... b6-a5 *", "h4-h5");
        row("1. ed4 ba5 (1... Z0 2. dc5) 2. fe3", "1. e3-d4 b6-a5 {(1... Z0 2. dc5)} 2. f2-e3 *",
            "null move");
        row("(1. gh4) 1. ed4", "1. e3-d4 (1. g3-h4) *");
        row("1. ed4 ba5 2. -- fg5 1-0", "1. e3-d4 b6-a5 {2. -- fg5} 1-0", "null move");
        row("1. ed4 /FEN \"W:Wa1:Bh8\"/ 2. ab2 *", "1. e3-d4 {/FEN \"W:Wa1:Bh8\"/ 2. ab2} *", "set up");
        row("Weiß: c3, e3; Schwarz: b6\n1. ed4", "1. e3-d4 *", "names squares");
    }
    void games() {
        QFETCH(QString, text);
        readEveryWay();
        QTEST(test::outlineOf(text.toUtf8()), "expected");
    }

    void remarks_data() {
        addColumns();
        const QString game = "1. ed4 ba5\n";
        const QString read = "1. e3-d4 b6-a5 ";
        row(game + "2. fe3 Лучше 2. gh4 fg5 3. h:f6 с игрой. 2... fg5 3. gh4",
            read + "2. f2-e3 ({Лучше} 2. g3-h4 f6-g5 3. h4:f6 {с игрой.}) 2... f6-g5 3. g3-h4 *");
        row("1. ed4 На 1... dc5 следует 2. fe3.\n1... ba5", read + "({На} 1... d6-c5 {следует} 2. f2-e3) *");
        row("1. ed4 Грозит d4-c5. ba5 2. fe3", "1. e3-d4 {Грозит d4-c5.} 1... b6-a5 2. f2-e3 *");
        row("1. ed4 Лучше c3-c5. 1... ba5", "1. e3-d4 {Лучше c3-c5.} 1... b6-a5 *");
        row("1. ed4 Редкий ход b6-s5", "1. e3-d4 {Редкий ход b6-s5} *", "b6-s5");
        row(game + "(или 2. gh4) 2. fe3", read + "2. f2-e3 ({или} 2. g3-h4) *");
        row(game + "2. fe3 (Возможно: а) 2. gf4 fg5; б) 2. gh4) 2... fg5",
            read + "2. f2-e3 ({Возможно: а)} 2. g3-f4 f6-g5) ({б)} 2. g3-h4) 2... f6-g5 *");
        row(game + "2. fe3 (2. gh4 см. вариант б) 2... fg5",
            read + "2. f2-e3 (2. g3-h4 {см. вариант б}) 2... f6-g5 *");
        row("1. cd4 fg5 2. gf4 (2. bc3 gf6; или 2. gh4)",
            "1. c3-d4 f6-g5 2. g3-f4 (2. b2-c3 g7-f6) ({или} 2. g3-h4) *");
        row(game + "Хуже 2. gh4 fg5. 3. h:f6 g:e5.\n2. fe3 fg5 3. gh4 gf4 4. e:g5",
            read + "2. f2-e3 ({Хуже} 2. g3-h4 f6-g5 3. h4:f6 g7:e5) 2... f6-g5 3. g3-h4 g5-f4 4. e3:g5 *",
            "h:f6");
        row(game + "Белые не спеша готовят 2. fe3.\n2... fg5 3. gh4",
            read + "{Белые не спеша готовят} 2. f2-e3 f6-g5 3. g3-h4 *", "fe3");
        row(game + "Здесь белые думали над 2. fe3.\n2... fg5",
            read + "{Здесь белые думали над} 2. f2-e3 f6-g5 *");
        row(game + "2. fe3\nПосле 2. fe3 центр крепок.\n2... fg5",
            read + "2. f2-e3 {После 2. fe3 центр крепок.} 2... f6-g5 *");
        row(game + "Плохо 2. gh4, а потому 2. fe3 fg5 3. gh4",
            read + "{[%lead] а потому} 2. f2-e3 ({Плохо} 2. g3-h4) 2... f6-g5 3. g3-h4 *",
            "as part of the game");
        row(game + "2. gh4 слабее. Правильно 2. fe3!", read + "{Правильно} 2. f2-e3! (2. g3-h4 {слабее.}) *",
            "fe3");
        row("1. ed4 Чёрные сдались ввиду 1... ba5 2. fe3",
            "1. e3-d4 (1. e3-d4 {[%lead] Чёрные сдались ввиду} 1... b6-a5 2. f2-e3) *", "part of a remark");
        row("1. еd4 Ьб-а5 2. f2-еЗ", read + "2. f2-e3 *", "“f2-еЗ” is taken as a scanner's slip for f2-e3");
    }
    void remarks() { games(); }

    void aMoveThatIsOnlyTalkedAboutNeverEndsUpInTheGame() {
        for (const QString before : {"1. ed4 ba5 ", "1. ed4 ba5\n", "1. ed4 ba5.\n\n"})
            for (const char* remark :
                 {"Нельзя 2. dc5 из-за 2... d:b4, и белые в беде.", "Если 2. dc5, то 2... d:b4 3. a:c5.",
                  "На 2. dc5 последует 2... d:b4 3. a:c5", "Интересно 2. dc5 d:b4 3. a:c5 с игрой.",
                  "Белым нельзя было играть 2. dc5 d:b4 3. a:c5.", "Не годится\n2. dc5 d:b4 из-за размена.",
                  "Грозит удар: 2. dc5 d:b4 3. a:c5", "Б) 2. dc5 d:b4 3. a:c5", "Стоит подумать о gh4.",
                  "Плохо 2. dc5 d:b4\n3. a:c5 cb6.", "Ход 2. dc5 ошибочен: 2... d:b4.",
                  "Заманчиво 2. dc5, но следует 2... d:b4 3. a:c5 cb6.", "Рискованно 2. dc5 d:b4 3. a:c5.",
                  "Not 2. d4-c5 because of 2... d6:b4.", "White resigned. Next comes 2. dc5 d:b4",
                  "Т. е. 2. dc5 тут ничего не даёт."}) {
                const std::vector<PdnEntry> entries = test::readAll((before + remark).toUtf8());
                QVERIFY2(entries.size() == 1 && entries[0].game && !entries[0].warnings.empty(), remark);
                QVERIFY2(entries[0].game->tree.mainLine() == test::line({}, "ed4 ba5"), remark);
            }
    }

    void aPersonSettlesWhatIsPlayed() {
        const std::string text = "1. ed4 ba5 Думали над 2. fe3 и над 2. gh4.\n2... fg5 Лучше 2... dc5.";
        const auto mainLine = [&](const MoveChoices& choices) {
            return readGame(text, {.choices = choices}).game->tree.mainLine();
        };
        QVERIFY(mainLine({{text.find("2. gh4"), true}}) == test::line({}, "ed4 ba5 gh4 fg5"));
        QVERIFY(mainLine({{text.find("2. gh4"), false}}) == test::line({}, "ed4 ba5 fe3 fg5"));
        QVERIFY(mainLine({{text.find("2. gh4"), true}, {text.find("2... dc5"), true}}) ==
                test::line({}, "ed4 ba5 gh4 dc5"));
    }

    void pages_data() {
        addColumns();
        const QString first = "Белые: a3, e3. Чёрные: b6.";
        const QString second = "Белые: c3. Чёрные: d6, h6.";
        const QString solved = "W:We3,b4:Ba5 B:Wd4:Bd6,h6";
        row("Задача 7\n" + first + "\n\nЗадача 8\n" + second +
                "\n\nРЕШЕНИЯ\n\nЗадача 8. 1. cd4!\nЗадача 7. 1. ab4\nba5",
            solved);
        row("1. " + first + "\n2. " + second + "\nОтветы:\n1. 1. ab4 ba5\n2. 1. cd4", solved);
        row("1) " + first + " 2) " + second + "\nОтветы к заданиям\n1) ab4 ba5\n2) cd4", solved);
        row("№1 " + first + "\n№2 " + second + "\nОтветы: №1 1. ab4 ba5. №2 Решает 1. cd4.", solved);
        row("№ 1. " + first + "\n№ 2. " + second + "\n\n№ 1. 1. ab4 ba5\n№ 2. 1. cd4", solved);
        row("Problem 1. White: a3, e3. Black: b6.\nProblem 2. White: c3. Black: d6, h6.\n\nSolutions\n1. 1. "
            "ab4 ba5\n2. 1. cd4",
            solved);
        row(first + "\n" + second + "\nОтветы\n1. 1. ab4 ba5\n2. 1. cd4", solved);
        row("№ 1. " + first + " Ход чёрных. № 2. " + second, "B:Wa3,e3:Bb6 W:Wc3:Bd6,h6");
        row("№ 1\n" + first + "\n№ 2\nХод чёрных\n" + second, "W:Wa3,e3:Bb6 B:Wc3:Bd6,h6");
        row(first + "\nНе проходит 1. ed4 из-за 1... bc5.\n1. ab4! ba5", "W:We3,b4:Ba5");
        row(first + "\n1. ab4 ba5 x\n1. ed4? не решает.", "W:We3,b4:Ba5");
        row(first + "\n1. ab4! Теперь два пути.\nА) 1... ba5 2. bc5\nБ) 1... bc5 2. b:d6", "B:We3,c5:Ba5",
            "ba5");
        for (const char* sentence : {"Шашка h8 уже снята.", "Пункт c5 слаб", "c5 — слабое поле.",
                                     "Линия a1-h8 свободна.", "The square c5 is free."})
            row(first + '\n' + sentence, "W:Wa3,e3:Bb6");
        row(first + "\nb4 (a5), c5.", "W:Wa3,e3:Bb6", "neither as pieces");
        row("Белые: a3, e3; чёрные: b6\nb4 c5", "W:Wa3,e3:Bb6", "b4");
        row("Белые: a3,\ne3\nc1\nЧёрные: b6,\nh6", "W:Wc1,a3,e3:Bb6,h6");
        row("Б.: дд. e1, g1; пп. a3. Ч.: шш. b6, h6", "W:WKe1,Kg1,a3:Bb6,h6");
        row("Белые: gl, еЗ. Чёрные: hб", "W:Wg1,e3:Bh6", "“hб” is taken as a scanner's slip for h6");
        row(QString("Белые: a3. Чёрные: b6. Ход за чёрными").normalized(QString::NormalizationForm_D),
            "B:Wa3:Bb6");
        row("Летающие шашки (c1-a5, f8-h4)\n1. ab4",
            "B:Wa1,e1,g1,b2,d2,f2,h2,c3,e3,g3,b4,a5:Bh4,b6,d6,f6,h6,a7,c7,e7,g7,b8,d8,h8", "displaced");
    }
    void pages() { positions(); }

    void anAnswerKeepsItsLineAndNeedsItsProblem() {
        const QByteArray page = "№ 1. Белые: a3. Чёрные: b6.\n№ 2. Белые: c3. Чёрные: d6.\n\nОтветы\n"
                                "№ 1. 1. ab4 ba5\n2. bb5\n№ 3. 1. cd4";
        QCOMPARE(test::outlineOf(page), "error@6 | * | error@7");
    }

    void anyMixtureOfPrintIsReportedOrCanBeWritten() {
        const QStringList pieces =
            QString("1.|1...|2.|2...|3.|ed4|ba5|fe3|fg5|gh4|dc5|сЗ|(|)|(|)|\n|\n\n|.|,|;|—|--|!|x|1-0|*|{a}|"
                    "Нельзя|далее|слабее|"
                    "№ 1.|№ 2.|А)|Ответы\n|Белые:|Чёрные:|a3,|e3|b6|дамка|ход|W:Wa3:Bb6|[A \"\"]|/FEN "
                    "\"B:Wa3:Bb6\"/")
                .split('|');
        Random random(5);
        for (int count = 0; count < 3000; ++count) {
            QString text = std::array{"", "1. ed4 ba5 ", "Белые: a3, e3. Чёрные: b6.\n"}[count % 3];
            for (int length = random.below(25); length > 0; --length)
                text += pieces[random.below(static_cast<int>(pieces.size()))] + ' ';
            for (const PdnEntry& entry : test::readAll(text.toUtf8())) {
                const GameRecord* game = entry.game ? &*entry.game : entry.game.error().readablePart.get();
                QVERIFY2(entry.game || entry.game.error().line >= entry.line, qPrintable(text));
                QVERIFY2(!game || readPdn(writePdn(*game))->tree.mainLine() == game->tree.mainLine(),
                         qPrintable(text));
            }
        }
    }

    void refusals_data() {
        addColumns();
        row("Белые: a3, c3\n1. cd4", "one side only");
        row("Белые: a3, ферзь c3; чёрные: b6\n1. ab4", "ферзь c3");
        row("Белые: a3; чёрные: b6, ферзь h8", "ферзь h8");
        row("Белые: a3, c3, дамка; чёрные: b6", "дамка");
        row("Белые: Д3; чёрные: b6", "d3 is a light");
        row("Концовка\nW:Wa3,c3\n1. cd4", "one list");
        row("W:Wa3:Bb6 d6", "not a square");
        row("W:W31-50:B1-20:H0:F1", "international");
        row("1. ed4 Редкий ход! 1... b6-b5", "b6-b5");
        row("1. ed4 ba5 Белые думали над 2. fe3 и над 2. gh4.\n2... fg5", "“2. fe3” or with “2. gh4”");
        row("1. ed4 ba5 2. fe3 fgS", "fgS");
        row("1. ed4 ba5\nСильный ход.\n2. Ьс", "Ьс");
        row("[Variant \"Столбовые шашки\"]\n1. cd4 *", "Столбовые шашки");
        row("[Variant \"American Pool Checkers\"]\n1. c3-d4 *", "pool checkers");
        row("[Solver \"синие\"]\n1. c3-d4 *", "синие");
        row("1. ed4 ba", "\"ba\"");
        row("1. ed4 b6 a5", "\"b6\"");
        row("1. e4 e5 2. Nf3", "\"e4\"");
        row("[Event \"\"]\nc3-s4 *", "c3-s4");
        row("[GameType \"25,W,8,8,A3,0\"] 1. cd4 *", "A3");
    }
    void refusals() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const std::vector<PdnEntry> entries = test::readAll(text.toUtf8());
        QCOMPARE(entries.size(), 1U);
        QVERIFY2(!entries[0].game, qPrintable(test::outlineOf(text.toUtf8())));
        const QString words = describeReason(entries[0].game.error());
        QVERIFY2(words.contains(expected), qPrintable(words));
        QCOMPARE(describe(readPastedText(text).error()), words);
    }

    void keepsTheWordsAroundAPosition() {
        const auto game = parseGame("Урок 3\n№ 7. Белые: c3; чёрные: b6. Белые выигрывают.\n1. cd4");
        QCOMPARE(game->heading, "Урок 3\n№ 7.");
        QCOMPARE(game->tree.notes(NodeId::Root).comment, "Белые выигрывают.");
    }

    void aTitleGoesWithTheGameBelowIt() {
        const auto entries =
            test::readAll("1. ed4 ba5\nБелые сдались.\n\nИванов — Петров\nМосква.\n[Round \"2\"] 1. ab4");
        QCOMPARE(entries.at(1).game->heading, "Иванов — Петров\nМосква.");
    }

    void aBadGameCanBeHadUpToItsFault() {
        const auto game = parseGame("[White \"A\"]\n1. ed4 ba5 {so}\n2. f2-f4 fg5 (2... dc5) 1-0");
        QCOMPARE(game.error().line, 3);
        const GameRecord& part = *game.error().readablePart;
        QCOMPARE(part.tree.mainLine().plies(), 2);
        QCOMPARE(part.tree.notes(part.tree.endOfLine()).comment, "so 2. f2-f4 fg5 (2... dc5)");
        QCOMPARE(part.result, GameResult::WhiteWins);
        QCOMPARE(part.tags.value("White"), "A");
    }
};

SHASHKI_TEST(PrintedTextTest);
#include "printed_text_test.moc"
