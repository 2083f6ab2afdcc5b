#include "printed/game_parser.h"
#include "support/pdn_samples.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

class PdnReaderTest : public QObject {
    Q_OBJECT

private slots:
    void spellings_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("plain") << "1. c3-d4 f6-e5 2. d4:f6 1-0";
        QTest::newRow("no spaces") << "1.c3-d4 f6-e5 2.d4xf6 2-0";
        QTest::newRow("short") << "1. cd4 fe5 2. d:f6 1-0";
        QTest::newRow("numbers") << "1. 22-18 11-15 2. 18x11 1-0";
        QTest::newRow("capitals") << "1. C3-D4 F6-E5 2. D4XF6 1-0";
        QTest::newRow("Cyrillic") << "1. с3-d4 f6-е5 2. d4хf6 1:0";
        QTest::newRow("word processor") << "1.\u00A0c3–d4 1…\u2009f6—e5 2. d4×f6 1–0";
        QTest::newRow("spaced dashes") << "1. c3 – d4 f6 - e5 2. d4 : f6 1 – 0";
        QTest::newRow("a move across lines") << "1. c3-\nd4 f6-e5 2. d4:f6 1-0";
        QTest::newRow("no move numbers") << "c3-d4 f6-e5 d4:f6 1-0";
        QTest::newRow("numbers without dots") << "1 c3-d4 f6-e5 2 d4:f6 1-0";
        QTest::newRow("punctuation") << "1. c3-d4, f6-e5; 2. d4:f6. 1-0.";
        QTest::newRow("result in the tag") << "[Result \"1-0\"]\n1. c3-d4 f6-e5 2. d4:f6 *";
        QTest::newRow("no terminator") << "[result \" 2-0 \"]\n1. c3-d4 f6-e5 2. d4:f6";
        QTest::newRow("padded tags") << " [ Event   \"x\" ] [Round 3]\n\n\n1. c3-d4 f6-e5 2. d4:f6 1-0";
        QTest::newRow("old Mac line ends") << "% note\r[Event \"x\"]\r1. c3-d4 f6-e5\r2. d4:f6 1-0\x1A";
        QTest::newRow("a title")
            << "Финал 1950-1951\n12-15 мая\n25.12.1950\n1. Открытие\n\n[Event \"x\"]\n1. cd4 fe5 2. df6 1-0";
        QTest::newRow("a title and no tags") << "Партия 7\n1. cd4 fe5 2. df6 1-0";
        QTest::newRow("the long GameType") << "[GameType \"25,W,8,8,A0,0\"] 1. cd4 fe5 2. df6 1-0";
        QTest::newRow("an empty FEN") << "[FEN \"\"] 1. cd4 fe5 2. df6 1-0";
    }
    void spellings() {
        QFETCH(QString, text);
        QCOMPARE(test::outlineOf(text.toUtf8()), "1. c3-d4 f6-e5 2. d4:f6 1-0");
    }

    void structure_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("games");
        QTest::newRow("marks") << "1. cd4!? $14 fe5 $2 2. df6(!) +- ½-½"
                               << "1. c3-d4!? $14 f6-e5? 2. d4:f6! $18 1/2-1/2";
        QTest::newRow("an only move") << "1. cd4 fe5* 2. df6*"
                                      << "1. c3-d4 f6-e5 $7 2. d4:f6 *";
        QTest::newRow("variations")
            << "{a} 1. cd4 {b} ({c} 1. ed4 (1. gh4) dc5 0-1) {d} ba5 *"
            << "{a} 1. c3-d4 {b} ({c} 1. e3-d4 d6-c5 {0-1}) (1. g3-h4) {[%lead] d} 1... b6-a5 *";
        QTest::newRow("a variation of words") << "1. cd4 ({why}) ba5 ; because\n*"
                                              << "1. c3-d4 {why} 1... b6-a5 {because} *";
        QTest::newRow("remarks under the result")
            << "1. cd4 1-0 {on time}\n\nGame 2\n[Event \"\"] 1. ab4 *\nThe end"
            << "1. c3-d4 {on time} 1-0 | 1. a3-b4 {The end} *";
        QTest::newRow("no terminators") << "[A \"\"] 1. cd4\n[A \"\"] 1. ab4"
                                        << "1. c3-d4 * | 1. a3-b4 *";
        QTest::newRow("neither tags nor terminators") << "1. cd4 ba5 2. bc3\n1. ab4"
                                                      << "1. c3-d4 b6-a5 2. b2-c3 * | 1. a3-b4 *";
        QTest::newRow("one line") << "1. cd4 * 1. ab4 0-0"
                                  << "1. c3-d4 * | 1. a3-b4 0-0";
        QTest::newRow("tags alone") << "[A \"\"]\n[B \"\"]\n\n[C \"\"]\n[A \"\"]\n1. ab4 *"
                                    << "* | 1. a3-b4 *";
        QTest::newRow("double spacing") << "[A \"\"]\n\n[B \"\"]\n\n1. ab4 *"
                                        << "1. a3-b4 *";
        QTest::newRow("tags in a comment") << "1. cd4 {see\n[A \"\"]\n} *"
                                           << "1. c3-d4 {see &#91;A \"\"]} *";
        QTest::newRow("a set-up position") << "[FEN \"B:Wa1:Bh8\"] 30... hg7 31. ab2 *"
                                           << "30... h8-g7 31. a1-b2 *";
        QTest::newRow("routes with the same ends")
            << "[FEN \"W:WKf8:Bb2,c3,c5,g5\"] 1. f8:b4:d2:h6 (f8:a3:c1:h6) *"
            << "1. f8:b4:d2:h6 (1. f8:a3:c1:h6) *";
        QTest::newRow("a bad game with no tags") << "1. cd4 *\n1. Free *\n1. ab4 *"
                                                 << "1. c3-d4 * | error@2 | 1. a3-b4 *";
        QTest::newRow("moves after words") << "Game: 1. cd4 ba5 *"
                                           << "1. c3-d4 b6-a5 *";
        QTest::newRow("a stray line among tags") << "[A \"\"]\noops\n[B \"\"]\n1. ab4 *"
                                                 << "error@2";
        QTest::newRow("words alone") << "Dear reader"
                                     << "error@1";
        QTest::newRow("nothing") << " \n"
                                 << "";
    }
    void structure() {
        QFETCH(QString, text);
        QTEST(test::outlineOf(text.toUtf8()), "games");
    }

    void aBadGameLeavesItsNeighbours_data() {
        QTest::addColumn<QByteArray>("game");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* game, const char* words) {
            QTest::newRow(words) << QByteArray(game) << words;
        };
        row("1. cd4 fe5 2. ab4 *", "White's move 2");
        row("1. - - *", "White's move 1");
        row("[FEN \"W:WKf8:Bb2,c3,c5,g5\"] 1. f8:h6 *", "f8:a3:c1:h6");
        row("1. cd4 {never closed", "opened with {");
        row("1. cd4 (1. ab4 *", "opened with (");
        row("1. cd4 ) *", "no variation to close");
        row("[White \"Ivanov\n1. cd4 *", "tag is not closed");
        row("[FEN \"W:Wa2:Bb6\"] *", "a2");
        row(R"([FEN "W:Wa1:Bb6"] [FEN "W:Wc1:Bb6"] *)", "two different FEN");
        row("[Result \"1-0\"] 1. cd4 0-1", "says 1-0");
        row(R"([FEN "W:W31-50:B1-20"] [GameType "20"] *)", "international");
        row("1. 32-28 19-23 2. 37-32 14-19 3. 41-37 *", "another game: international");
        row("[Variant \"Italian\"] 1. cd4 *", "Italian");
        row("[GameType \"25,W,10,8,A0,0\"] 1. cd4 *", "10,8");
        row("[White \"\xFF\"] 1. cd4 *", "not UTF-8");
    }
    void aBadGameLeavesItsNeighbours() {
        QFETCH(QByteArray, game);
        QFETCH(QString, words);
        const auto entries = test::readAll("1. cd4 *\r\n[Event \"bad\"]\r\n" + game +
                                           "\r\n\r\n[Event \"ё\"]\r\n1. ab4 {ok} *");
        QCOMPARE(entries.size(), 3U);
        QVERIFY(entries[0].game && !entries[1].game && entries[2].game);
        const QString message = describe(entries[1].game.error());
        QVERIFY2(message.startsWith("Game 2, line 3.") && message.contains(words), qPrintable(message));
        QCOMPARE(entries[1].game.error().tags.value("Event"), "bad");
        QVERIFY(QByteArray::fromStdString(entries[1].text).contains(game));
    }

    void tagValues_data() {
        QTest::addColumn<QString>("tag");
        QTest::addColumn<QString>("value");
        QTest::newRow("escaped") << QString("[Event 'a \\'b\\'] %1%1']").arg('\\').replace('\'', '"')
                                 << QString("a \"b\"] ") + '\\';
        QTest::newRow("not escaped") << R"([Event "Cup "Dynamo""])"
                                     << "Cup \"Dynamo\"";
        QTest::newRow("a folder") << QString("[Event \"C:%1games%1\"]").arg('\\') << "C:\\games\\";
        QTest::newRow("curly quotes") << "[Event “Кубок «Динамо»”]"
                                      << "Кубок «Динамо»";
    }
    void tagValues() {
        QFETCH(QString, tag);
        QFETCH(QString, value);
        const auto game = parseGame(tag.toStdString() + "\n*");
        QVERIFY(game);
        QCOMPARE(game->tags.value("Event"), value.toStdString());
    }

    void dropsEscapedEmptyLinesOfATitleLikeTypedOnes() {
        QCOMPARE(parseGame("&#10;Final&#10;&#10;1950&#10;\n[Event \"\"] *")->heading, "Final\n1950");
    }

    void keepsATitle() { QCOMPARE(parseGame("Финал\n{1950}\n\n[Event \"\"] *")->heading, "Финал\n1950"); }

    void limitsTheDepthOfVariations() {
        const auto nested = [](int depth) {
            return parseGame(
                ("1. cd4 " + QByteArray("(1. cd4 ").repeated(depth) + QByteArray(depth, ')')).toStdString());
        };
        QVERIFY(nested(maxVariationDepth));
        QVERIFY(describe(nested(maxVariationDepth + 1).error()).contains("200"));
    }

    void limitsTheLengthOfAGame() {
        constexpr auto limit = static_cast<qsizetype>(maxGameBytes);
        for (const qsizetype bytes : {limit, 3 * limit}) {
            const QByteArray huge = "[Event \"\"] 1. cd4 {" + QByteArray(bytes, 'x') + "} *";
            const auto entries = test::readAll(huge + "\n[Event \"\"] 1. ab4 *");
            QCOMPARE(entries.size(), 2U);
            QVERIFY(describe(entries[0].game.error()).contains("4 MiB"));
            QVERIFY(QByteArray::fromStdString(entries[0].text).trimmed() == huge);
            QVERIFY(entries[1].game);
        }
    }

    void limitsTheSizeOfAFile() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("sparse.pdn"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize(maxPdnFileBytes + 1));
        QVERIFY(describe(PdnReader::open(file.fileName()).error()).contains("1 GiB"));
    }

    void manyGamesKeepTheirOrder() {
        QByteArray text;
        for (int number = 1; number <= 1000; ++number)
            text += "[Round \"" + QByteArray::number(number) + "\"] 1. cd4 *\n";
        const auto entries = test::readAll(text);
        QCOMPARE(entries.size(), 1000U);
        for (const PdnEntry& entry : entries)
            QCOMPARE(entry.game->tags.value("Round"), std::to_string(&entry - entries.data() + 1));
    }

    void countsLinesAcrossBuffers() {
        const QByteArray game = "[Event \"\"]\r\n1. cd4 {" + QByteArray(100'001, 'x') + "}\r\n*\r\n";
        const auto entries = test::readAll(game.repeated(100));
        QCOMPARE(entries.size(), 100U);
        QCOMPARE(entries.back().line, 298);
        QVERIFY(std::ranges::all_of(entries,
                                    [](const PdnEntry& entry) { return static_cast<bool>(entry.game); }));
    }
};

SHASHKI_TEST(PdnReaderTest);
#include "pdn_reader_test.moc"
