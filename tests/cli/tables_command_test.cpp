#include "cli_process.h"
#include "support/test_registry.h"

#include <QDir>
#include <QFile>
#include <QTest>

using namespace shashki;

class TablesCommandTest : public QObject {
    Q_OBJECT

    static QJsonObject probe(const QString& fen) {
        return test::runCli({"tables", "probe", "--json", "--fen", fen}).last();
    }

    static test::CliRun build() { return test::runCli({"tables", "build", "--pieces", "4", "--json"}); }

private slots:
    void probesWithoutBeingAskedToBuild() {
        const QJsonObject answer = probe("W:Wa1,e1,e3:BKg1");
        QCOMPARE(answer["result"], "win");
        QCOMPARE(answer["plies"], 85);
        const QJsonArray moves = answer["moves"].toArray();
        QCOMPARE(moves[0],
                 (QJsonObject{{"move", "e3-f4"}, {"result", "win"}, {"plies", 85}, {"progress", 1}}));
        QCOMPARE(moves[1], (QJsonObject{{"move", "e1-f2"}, {"result", "draw"}}));
        QCOMPARE(moves[2],
                 (QJsonObject{{"move", "e3-d4"}, {"result", "loss"}, {"plies", 22}, {"progress", 1}}));
    }

    void tellsAWinThatTheCountNoLongerAllows() {
        // Petrov's position takes eleven moves, and eight of the fifteen are gone.
        const QString moves = "a1-b2 f8-e7 b2-a1 e7-d8 a1-h8 d8-e7 h8-b2 e7-d8 b2-h8 d8-c7 h8-a1 c7-d6 e1-a5 "
                              "d6-e7 a5-e1 e7-f8";
        const QStringList late{"--json", "--fen", "W:WKa1,Kc1,Ke1:BKf8", "--moves", moves};
        const QJsonObject probed = test::runCli(QStringList{"tables", "probe"} + late).last();
        QVERIFY(probed["result"] == "win" && probed["theoretical"] == true && !probed.contains("progress"));
        const QJsonObject free =
            test::runCli(QStringList{"tables", "probe", "--draw-rules", "repetition"} + late).last();
        QVERIFY(!free.contains("theoretical") && free["progress"].toInt() > 13);
        const QJsonValue line =
            test::runCli(QStringList{"analyze", "--depth", "4"} + late).last().value("lines")[0];
        QVERIFY(line["wdl"] == (QJsonArray{0, 1, 0}) && line["theoretical"] == true);
    }

    void probesTheEdgesOfTheTables() {
        QCOMPARE(probe("B:We5:B"), (QJsonObject{{"result", "loss"}, {"plies", 0}, {"moves", QJsonArray()}}));
        QCOMPARE(probe("W:Wa1,c1,c7:Ba7,Kh8"), (QJsonObject{{"result", "unknown"}, {"moves", QJsonArray()}}));
    }

    void countsEachMaterial() {
        const QJsonObject threeKings{{"material", QJsonArray{0, 3, 0, 1}},
                                     {"win", 132'240},
                                     {"draw", 11'600},
                                     {"loss", 0},
                                     {"winInTheoryOnly", 0},
                                     {"longest", 25}};
        QVERIFY(test::runCli({"tables", "stats", "--json"}).objects().contains(threeKings));
        QCOMPARE(test::runCli({"tables", "verify", "--pieces", "3", "--json"}).objects(),
                 test::runCli({"tables", "stats", "--pieces", "3", "--json"}).objects());
    }

    void namesAndRebuildsACutFile() {
        const QString file = QDir::toNativeSeparators(build().last()["folder"].toString() + "/0101.v2.table");
        QVERIFY(QFile::resize(file, 50));
        const test::CliRun verified = test::runCli({"tables", "verify"});
        QCOMPARE(verified.status, 1);
        QVERIFY(verified.err.contains(file));

        const test::CliRun rebuilt = build();
        QCOMPARE(rebuilt.status, 0);
        QVERIFY(rebuilt.err.contains(file));
        QCOMPARE(rebuilt.last()["built"], 1);
    }

    void convertsSampledWins() {
        QCOMPARE(
            test::runCli({"tables", "convert", "--pieces", "4", "--games", "20", "--json"}).last()["won"],
            20);
        QCOMPARE(test::runCli({"tables", "convert", "--pieces", "6"}).status, 1);
    }

    void refusesMorePiecesThanItCanBuild() {
        QCOMPARE(test::runCli({"tables", "build", "--pieces", "9"}).status, 2);
    }
};

SHASHKI_TEST(TablesCommandTest);
#include "tables_command_test.moc"
