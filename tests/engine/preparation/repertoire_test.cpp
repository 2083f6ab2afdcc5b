#include "preparation/player_lines.h"
#include "preparation/repertoire_edits.h"
#include "printed/game_parser.h"
#include "support/positions.h"
#include "support/test_registry.h"
#include "support/written_moves.h"

#include <QTest>

using namespace shashki;

class RepertoireTest : public QObject {
    Q_OBJECT

    static std::vector<GameRecord> gamesOf(std::initializer_list<const char*> texts) {
        std::vector<GameRecord> games;
        for (const char* text : texts)
            games.push_back(*parseGame(text));
        return games;
    }

    static QString written(const GameRecord& game) {
        return QString::fromStdString(test::writtenMoves(game.tree)).simplified();
    }

private slots:
    void saysWhereAGameLeftForTheLastTime_data() {
        QTest::addColumn<QString>("expected");
        QTest::newRow("cd4 dc5") << "";
        QTest::newRow("cd4 dc5 bc3 fg5 cb4 gh4 b:d6") << "";
        QTest::newRow("gh4 ba5") << "1 me c3-d4";
        QTest::newRow("cd4 hg5") << "2 opponent d6-c5 b6-a5";
        QTest::newRow("cd4 fg5 bc3 dc5") << "";
        QTest::newRow("cd4 fg5 bc3 dc5 gf4") << "5 me c3-b4";
        QTest::newRow("cd4 dc5 gh4 cd6") << "3 me b2-c3";
    }

    void saysWhereAGameLeftForTheLastTime() {
        const Repertoire white(
            Side::White, gamesOf({"1. cd4 dc5 2. bc3 (2. gh4? cd6) fg5 3. cb4 *", "1. cd4 ba5 2. dc5 *"}));
        QStringList words;
        if (const std::optional<Departure> left =
                white.departureOf(test::line({}, QTest::currentDataTag()))) {
            words << QString::number(left->after().plies()) << (left->isMine ? "me" : "opponent");
            for (const Move move : left->expected)
                words << test::text(left->before.position(), move);
        }
        QTEST(words.join(' '), "expected");
    }

    void agreesWithAPlainSearchOfItsLines() {
        Random random(29);
        std::vector<Line> lines;
        Repertoire repertoire(Side::Black);
        for (int count = 0; count < 60; ++count)
            repertoire.add(GameTree(lines.emplace_back(test::randomGame(random, 2 + random.below(7)))));
        for (int count = 0; count < 300; ++count) {
            const Line game = test::randomGame(random, random.below(12));
            int last = 0;
            bool goesOn = false;
            for (int ply = 0; ply <= game.plies(); ++ply)
                for (const Line& line : lines)
                    if (ply <= line.plies() && line.positionAt(ply) == game.positionAt(ply))
                        goesOn = (std::exchange(last, ply) == ply && goesOn) || ply < line.plies();
            const std::optional<Departure> left = repertoire.departureOf(game);
            QCOMPARE(left ? left->before.plies() : -1, goesOn && last < game.plies() ? last : -1);
        }
    }

    void aLineThatIsMadeLongerKeepsItsName() {
        std::vector<GameRecord> games = gamesOf({"[Event \"Mine\"] 1. cd4 dc5 2. bc3 *"});
        addLine(games, *parseGame("[Event \"Other\"] 1. cd4 dc5 2. bc3 fg5 {main} 3. cb4 *"), Side::White);
        addLine(games, *parseGame("1. cd4 ba5 2. dc5 *"), Side::White);
        QCOMPARE(games.size(), 2U);
        QVERIFY(games[0].tags.value("Event") == "Mine");
        QVERIFY(written(games[0]).contains("f6-g5 {main} 3. c3-b4"));
        addGames(games, std::vector(games));
        QCOMPARE(games.size(), 2U);
    }

    void namingAndRemovingTouchOnlyTheirLines() {
        std::vector<GameRecord> games = gamesOf({"1. cd4 dc5 (1... ba5 2. dc5) 2. bc3 *", "1. gh4 ba5 *"});
        nameLine(games, test::line({}, "cd4 ba5 dc5"), "Stake");
        nameLine(games, test::line({}, "gh4 ba5"), "Flank");
        QCOMPARE(written(games[0]), "1. c3-d4 d6-c5 ({Stake} 1... b6-a5 2. d4-c5) 2. b2-c3");
        QVERIFY(games[1].tags.value("Event") == "Flank" && !games[0].tags.contains("Event"));

        const Position opened = test::line({}, "cd4").position();
        removeMove(games, opened, test::move(opened, "ba5"));
        QCOMPARE(written(games[0]), "1. c3-d4 d6-c5 2. b2-c3");
        QCOMPARE(written(games[1]), "1. g3-h4 b6-a5");
    }

    void aTestPlaysEachReplyThatHasAnAnswer() {
        const Repertoire white(Side::White, gamesOf({"1. cd4 dc5 (1... ba5 2. dc5) (1... fg5) 2. bc3 *"}));
        const Position position = test::line({}, "cd4").position();
        Random random(1);
        QSet<QString> played;
        for (int count = 0; count < 30; ++count)
            played << test::text(position, moveToTest(white, position, random).value_or(Move{}));
        QCOMPARE(played, (QSet<QString>{"d6-c5", "b6-a5"}));
        QVERIFY(!moveToTest(white, test::line({}, "gh4").position(), random));
    }
};

SHASHKI_TEST(RepertoireTest);
#include "repertoire_test.moc"
