#include "pdn/move_times.h"
#include "pdn/pdn_writer.h"
#include "printed/game_parser.h"
#include "support/pdn_samples.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;
using namespace std::chrono_literals;

class OtherProgramsTest : public QObject {
    Q_OBJECT

    static Notes notesOf(const std::string& comment) {
        const auto game = parseGame("1. ed4 {" + comment + "} *");
        return game->tree.notes(game->tree.endOfLine());
    }

    static QString written(const char* text, PdnDialect dialect = PdnDialect::Standard) {
        return QString::fromStdString(writePdn(*parseGame(text), dialect)).simplified();
    }

private slots:
    void commandsAreNotWords() {
        const Notes notes =
            notesOf("Good [%eval #3] move.\n[%csl R09, G18][%cal\nB2218] [%own a,\"b\"] [%cal G4550]");
        QCOMPARE(notes.comment, "Good move.");
        QVERIFY(notes.drawings == notesOf("[%csl Rb6,Gd4][%cal Bc3d4]").drawings);
        QCOMPARE(notes.drawings.size(), 3U);
        QCOMPARE(notes.commands, (std::vector<std::string>{"[%eval #3]", "[%own a,\"b\"]", "[%cal G4550]"}));
    }

    void commandsAreWrittenAsTheyCame() {
        QCOMPARE(test::outlineOf("{[%a 1]} 1. ed4 {Hm\n[%clk 0:01:02]} {[%b]} 1-0 {[%c 2]}"),
                 "{[%a 1]} 1. e3-d4 {[%clk 0:01:02] [%b] [%c 2] Hm} 1-0");
    }

    void readsTheMoversTimes() {
        const Notes both = notesOf("[%clock w1:02:59 B0:03:00][%emt 0:00:07.4]");
        QCOMPARE(timesOf(both, Side::White).left, 1h + 2min + 59s);
        QCOMPARE(timesOf(both, Side::Black).left, 3min);
        QCOMPARE(timesOf(both, Side::White).spent, 7s);
        QCOMPARE(timesOf(notesOf("[%clk 0:00:09]"), Side::Black).left, 9s);
        QVERIFY(!timesOf(notesOf("[%clk soon] [%eval 1.5]"), Side::Black).left);
    }

    void mendsTheCommandsThatTheFirstReleaseEscaped() {
        const Notes notes = notesOf("&#91;%csl G18] Hm\n&#91;%clk 0:01:02]");
        QCOMPARE(notes.comment, "Hm");
        QCOMPARE(notes.drawings.size(), 1U);
        QCOMPARE(notes.commands.size(), 1U);
        QCOMPARE(notesOf("Type &#91;%cal Gc3d4]\n&#91;1] &#123;x&#125;").comment,
                 "Type [%cal Gc3d4]\n[1] {x}");
    }

    void writesCapturesWithX() {
        QVERIFY(written("1. cd4 fe5 2. df6 {a:b} *", PdnDialect::CapturesWithX).endsWith("2. d4xf6 {a:b} *"));
    }

    void writesForLidraughts() {
        QCOMPARE(written("Title\n[My_2 \"a]\\\"\"][FEN \"W:WKa1:Bb2,f4\"] 9. {So} a:g3! {[%csl Rb6][%cal "
                         "Ga1b2] &#125;\n%} 0-0",
                         PdnDialect::Lidraughts),
                 "[XMy \"a)'\"] [FEN \"W:WKa1:Bb2,f4:H0:F9\"] [Result \"0-0\"] [GameType \"25\"] "
                 "{Title} 9. a1xg3! {[%csl R09][%cal G2925] So ) %} *");
        QVERIFY(written("[FEN \"W:WKf8:Bb2,c3,c5,g5\"] 1. f8:a3:c1:h6 *", PdnDialect::Lidraughts)
                    .contains("f8xa3xc1xh6"));
    }

    void lidraughtsGetsOnlyTheCommandsThatItKnows() {
        QVERIFY(written("1. ed4 {Type [&#37;csl G18]} *", PdnDialect::Lidraughts)
                    .endsWith("{Type (%csl G18)} *"));
        QVERIFY(written("1. ed4 {[%emt 0:00:07][%clk 0:01:00][%eval 0.1] Hm} *", PdnDialect::Lidraughts)
                    .endsWith("{[%clk 0:01:00] Hm} *"));
    }

    void aGiveawayGameForLidraughtsStopsBeforeTheBoardCouldNameTheWinner() {
        QVERIFY(
            written(R"([Variant "Giveaway"][FEN "W:Wc3:Bc5"] 1. cd4 {So} c:e3 1-0)", PdnDialect::Lidraughts)
                .endsWith("1. c3-d4 {So} (1. c3-d4 c5xe3) 1-0"));
        QVERIFY(written(R"([Variant "Giveaway"][FEN "B:Wd4:Bc5"] c:e3 1-0)", PdnDialect::Lidraughts)
                    .endsWith("{1... c5:e3} 1-0"));
    }

    void writesOnlyValidTags() {
        QCOMPARE(
            written("[white \"a\"][Тренер \"b\"][2nd-board \"c\"][ФЕН \"d\"][Termination \"Сдался\"] *"),
            "[White \"a\"] [Trener \"b\"] [X2nd_board \"c\"] [Xfen \"d\"] [TerminationDetails \"Сдался\"] "
            "[Result \"*\"] [GameType \"25\"] *");
        QVERIFY(written("[Termination \"Time forfeit\"] *").startsWith("[Termination \"Time forfeit\"]"));
    }
};

SHASHKI_TEST(OtherProgramsTest);
#include "other_programs_test.moc"
