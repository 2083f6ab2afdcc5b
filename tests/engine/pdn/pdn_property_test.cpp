#include "pdn/pdn_text.h"
#include "pdn/pdn_writer.h"
#include "pdn/strict_reader.h"
#include "printed/game_parser.h"
#include "support/pdn_samples.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

namespace {

QByteArray damaged(QByteArray text, Random& random) {
    constexpr std::string_view signs = "{}()[]\"\\%;*.-:$!? \n\r1c\xD0\xFF";
    for (int edits = 1 + random.below(4); edits > 0 && !text.isEmpty(); --edits) {
        const int place = random.below(static_cast<int>(text.size()));
        if (random.chance(0.5))
            text.remove(place, 1 + random.below(8));
        else
            text.insert(place, signs[random.below(static_cast<int>(signs.size()))]);
    }
    return text;
}

} // namespace

class PdnPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void writesPlainPdn() {
        const auto game = parseGame(
            "Title\n[Odd \"a\"][FEN \"B:W29:B4\"][Result \"1-1\"] 5... hg7! {[%cal Ra1b2] hm} 6. ab2");
        QCOMPARE(QString::fromStdString(writePdn(*game)),
                 "% Title\n[Odd \"a\"]\n[FEN \"B:Wa1:Bh8\"]\n[Result \"1/2-1/2\"]\n[GameType \"25\"]\n\n"
                 "5... h8-g7! {[%cal Ra1b2] hm} 6. a1-b2 1/2-1/2\n\n");
    }

    void whatIsWrittenReadsBackUnchanged() {
        Random random(1);
        std::vector<GameRecord> games;
        std::string file;
        for (int count = 0; count < 1000; ++count)
            file += writePdn(games.emplace_back(test::randomRecord(random)));
        std::vector<PdnEntry> entries = test::readAll(QByteArray::fromStdString(file));
        QCOMPARE(entries.size(), games.size());
        for (PdnEntry& entry : entries) {
            QVERIFY2(entry.game, entry.text.c_str());
            for (const char* derived : {"GameType", "FEN", "Result"})
                entry.game->tags.remove(derived);
            QVERIFY2(*entry.game == games[entry.number - 1], entry.text.c_str());
        }
    }

    void damagedTextIsReportedOrReadsBackUnchanged() {
        Random random(2);
        for (int count = 0; count < 2000; ++count) {
            const QByteArray text =
                damaged(QByteArray::fromStdString(writePdn(test::randomRecord(random))), random);
            for (const PdnEntry& entry : test::readAll(text, {Encoding::Utf8})) {
                if (!entry.game) {
                    QVERIFY(entry.game.error().line >= entry.line &&
                            !describeReason(entry.game.error()).isEmpty());
                    continue;
                }
                const std::string written = writePdn(*entry.game);
                const auto again = readPdn(written);
                QVERIFY2(again && writePdn(*again) == written, text.constData());
            }
        }
    }

    void theStrictReaderTakesAllThatIsWritten() {
        Random random(3);
        for (int count = 0; count < 300; ++count) {
            const GameRecord game = test::randomRecord(random);
            for (const PdnDialect dialect : {PdnDialect::Standard, PdnDialect::CapturesWithX}) {
                const std::string text = writePdn(game, dialect);
                const auto read = readPdn(text);
                QVERIFY2(read && *read == *readPrintedGame(trimmed(text)).game, text.c_str());
            }
        }
    }

    void whatTheStrictReaderTakesMeansTheSameInPrint() {
        Random random(4);
        int taken = 0;
        for (int count = 0; count < 3000; ++count) {
            const std::string text =
                damaged(QByteArray::fromStdString(writePdn(test::randomRecord(random))), random)
                    .toStdString();
            const auto strict = readPdn(text);
            if (!strict)
                continue;
            ++taken;
            const GameReading printed = readPrintedGame(trimmed(text));
            QVERIFY2(printed.game && printed.warnings.empty() && printed.game->tree == strict->tree &&
                         printed.game->tags == strict->tags && printed.game->result == strict->result,
                     text.c_str());
        }
        QVERIFY(taken > 100);
    }

    void theStrictReaderGuessesNothing_data() {
        QTest::addColumn<QString>("moves");
        QTest::newRow("a short move") << "1. cd4 *";
        QTest::newRow("prose") << "1. c3-d4 and then f6-e5 *";
        QTest::newRow("a wrong number") << "1. c3-d4 f6-g5 3. g3-h4 *";
        QTest::newRow("columns") << "1. c3-d4 f6-g5 3. h4:f6 2. g3-h4 b6-a5 *";
        QTest::newRow("a variation that is placed by its number") << "1. c3-d4 f6-g5 (1. a3-b4) *";
        QTest::newRow("an illegal move in a variation") << "1. c3-d4 (1. a3-a4) *";
        QTest::newRow("an open variation") << "1. c3-d4 (1. a3-b4 *";
        QTest::newRow("an open comment") << "1. c3-d4 {so *";
        QTest::newRow("no result") << "1. c3-d4";
        QTest::newRow("words under the result") << "1. c3-d4 * The end";
    }
    void theStrictReaderGuessesNothing() {
        QFETCH(QString, moves);
        const auto game = readPdn("[GameType \"25\"]\n\n" + moves.toStdString());
        QVERIFY(!game);
        QCOMPARE(game.error().reason, PdnError::Reason::NotStrict);
        QCOMPARE(game.error().line, 3);
    }

    void aCutAnywhereSparesTheNextGame() {
        const QByteArray game = "[Event \"a\"]\n[White \"b\"]\n\n1. c3-d4 {note} (1. e3-d4 $1) f6-e5 1/2-1/2";
        for (qsizetype length = game.indexOf('\n'); length <= game.size(); ++length) {
            const QString games = test::outlineOf(game.left(length) + "\n\n[Event \"b\"]\n1. ab4 {kept} *");
            QVERIFY2(games.endsWith(" | 1. a3-b4 {kept} *"), game.left(length).constData());
        }
    }
};

SHASHKI_TEST(PdnPropertyTest);
#include "pdn_property_test.moc"
