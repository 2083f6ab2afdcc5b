#include "cli_process.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki::test;

class PositionCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void listsMovesWithTheirPositions() {
        const QList<QJsonObject> expected{{{"move", "a1:e5:g3"}, {"fen", "B:WKg3:B"}},
                                          {{"move", "a1:e5:h2"}, {"fen", "B:WKh2:B"}}};
        QCOMPARE(runCli({"moves", "--json", "--fen", "W:WKa1:Bb2,f4"}).objects(), expected);
        QCOMPARE(runCli({"--json", "moves", "--moves", "1.cd4 1... fe5"}).last()["move"], "d4:f6");

        const CliRun none = runCli({"moves", "--json", "--fen", "B:We5:B"});
        QCOMPARE(none.status, 0);
        QCOMPARE(none.out, "");
    }

    void givesTheStatus_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("result");
        QTest::addColumn<QString>("reason");
        QTest::newRow("play goes on") << "B:Wh2:Bg3,f4"
                                      << ""
                                      << "*"
                                      << "none";
        QTest::newRow("blocked") << "W:Wh2:Bg3,f4"
                                 << ""
                                 << "0-1"
                                 << "no-moves";
        QTest::newRow("a win by blocking") << "W:WKe3:Bh2"
                                           << "e3-g1"
                                           << "1-0"
                                           << "no-moves";
        QTest::newRow("repetition") << "W:WKc1:BKb8"
                                    << "c1-d2 b8-a7 d2-c1 a7-b8 c1-d2 b8-a7 d2-c1 a7-b8"
                                    << "1/2-1/2"
                                    << "repetition";
        QTest::newRow("by the tables") << "W:WKc1:BKb8"
                                       << "c1-d2 b8-a7 d2-e1 a7-g1 e1-a5 g1-h2 a5-b4 h2-b8 b4-a3 b8-a7"
                                       << "1/2-1/2"
                                       << "lone-king";
    }

    void givesTheStatus() {
        QFETCH(QString, fen);
        QFETCH(QString, moves);
        QFETCH(QString, result);
        QFETCH(QString, reason);
        const QJsonObject status = runCli({"status", "--json", "--fen", fen, "--moves", moves}).last();
        QCOMPARE(status["result"], result);
        QCOMPARE(status["reason"], reason);
    }

    void drawsTheBoardForPeople() {
        const QString text = runCli({"status", "--fen", "W:WKa1:Bb8"}).out;
        QVERIFY2(text.contains("8 |   b   .   .   . |") && text.contains("1 | W   .   .   .   |"),
                 qPrintable(text));
    }

    void countsLines() {
        const QJsonObject count = runCli({"perft", "--json", "--depth", "8"}).last();
        QCOMPARE(count["nodes"], 929899);
        QVERIFY(count["ms"].isDouble());
    }

    void analysesSeveralLines() {
        const CliRun run = runCli({"analyze", "--json", "--depth", "6", "--lines", "3", "--no-tables"});
        QCOMPARE(run.objects().size(), 1);
        const QJsonObject analysis = run.last();
        QCOMPARE(analysis["depth"], 6);
        QCOMPARE(analysis["lines"].toArray().size(), 3);
        QCOMPARE(analysis["lines"][0]["moves"][0], analysis["best"]);
        QVERIFY(analysis["lines"][0]["score"]["cp"].toInt() >=
                analysis["lines"][2]["score"]["cp"].toInt(1000));
    }

    void analysesOnlyTheChosenMoves() {
        const auto firstMoves = [](const QStringList& choice) {
            QStringList moves;
            const CliRun run =
                runCli(QStringList{"analyze", "--json", "--depth", "4", "--lines", "9"} + choice);
            for (const auto& line : run.last()["lines"].toArray())
                moves << line.toObject()["moves"].toArray().first().toString();
            moves.sort();
            return moves.join(' ');
        };
        QCOMPARE(firstMoves({"--only", "g3-h4, cd4 c3-d4"}), "c3-d4 g3-h4");
        QCOMPARE(firstMoves({"--without", "c3-d4 g3-h4 a3-b4"}), "c3-b4 e3-d4 e3-f4 g3-f4");
        QCOMPARE(firstMoves({"--only", "c3-d4 g3-h4", "--without", "c3-d4"}), "g3-h4");
        QCOMPARE(firstMoves({"--fen", "B:Wa7:BKd6", "--only", "d6-h2"}), "d6-h2");
        for (const QStringList& refused : {QStringList{"--only", "c3-c4"},
                                           {"--only", " "},
                                           {"--without", "b6-a5"},
                                           {"--only", "cd4", "--without", "cd4"}}) {
            const CliRun run = runCli(QStringList{"analyze"} + refused);
            QCOMPARE(run.status, 1);
            QVERIFY(run.err.contains(refused[refused.size() - 2] + ": "));
        }
    }

    void scoresForTheMoverInJsonAndForWhiteInText() {
        const QStringList analyze{"analyze", "--fen", "B:Wa7:BKd6"};
        const QJsonObject analysis = runCli(analyze + QStringList{"--json"}).last();
        QCOMPARE(analysis["best"], "d6-b8");
        QCOMPARE(analysis["lines"][0]["score"]["win"], 1);
        QVERIFY(runCli(analyze).out.contains("Black wins in 1"));
    }

    void analysesAFinishedGame() {
        const CliRun run = runCli({"analyze", "--json", "--fen", "B:We5:B"});
        QCOMPARE(run.status, 0);
        QVERIFY(run.last()["best"].isNull());
    }

    void analysisGivesSharesForTheSideToMove() {
        const auto sharesIn = [](const QString& fen) {
            return runCli({"analyze", "--json", "--depth", "6", "--fen", fen})
                .last()["lines"][0]["wdl"]
                .toArray();
        };
        QCOMPARE(sharesIn("W:WKe3:Bh2"), (QJsonArray{1, 0, 0}));
        QCOMPARE(sharesIn("W:WKa1:BKb8"), (QJsonArray{0, 1, 0}));
        const QJsonArray twoMenDown = sharesIn("B:Wa1,c1,e1,g1,b2,d2,f2,h2:Bb8,d8,f8,h8,c7,e7");
        QVERIFY(twoMenDown[2].toDouble() > 0.8);
        QCOMPARE(twoMenDown[0].toDouble() + twoMenDown[1].toDouble() + twoMenDown[2].toDouble(), 1.0);
        QVERIFY(runCli({"analyze", "--depth", "6", "--fen", "B:Wa7:BKd6"}).out.contains(" 0-0-100 "));
    }

    void benchCountsTheSameWithEveryKernel() {
        const QStringList bench{"bench", "--json", "--depth", "9"};
        const QJsonObject usual = runCli(bench).last();
        qputenv("SHASHKI_KERNEL", "portable");
        const QJsonObject portable = runCli(bench).last();
        qunsetenv("SHASHKI_KERNEL");
        QCOMPARE(portable["kernel"], "portable");
        QCOMPARE(portable["nodes"], usual["nodes"]);
        QVERIFY(usual["nodes"].toInt() > 0 && usual["nps"].toDouble() > 0);
    }
};

SHASHKI_TEST(PositionCommandsTest);

#include "position_commands_test.moc"
