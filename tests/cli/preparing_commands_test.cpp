#include "cli_process.h"
#include "support/test_registry.h"
#include "support/whole_files.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace shashki;

class PreparingCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString games_ = test::writeFile(folder_.filePath("games.pdn"),
                                     "[White \"Пётр\"][Black \"A\"] 1. cd4 ba5 2. dc5 d:b4 3. a:c5 1-0\n\n"
                                     "[White \"ПЕТР\"][Black \"A\"] 1. cd4 ba5 2. dc5 d:b4 3. a:c5 1-1\n\n"
                                     "[White \"A\"][Black \"Петров\"] 1. cd4 hg5 1-0\n\n");

private slots:
    void comparesGamesWithARepertoire() {
        const QString lines =
            test::writeFile(folder_.filePath("lines.pdn"), "1. cd4 ba5 (1... dc5) 2. dc5 *");
        const test::CliRun run =
            test::runCli({"repertoire", "compare", lines, games_, "--side", "white", "--json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.objects().value(0), (QJsonObject{{"game", 1},
                                                      {"ply", QJsonValue()},
                                                      {"move", QJsonValue()},
                                                      {"by", QJsonValue()},
                                                      {"expected", QJsonArray()}}));
        QCOMPARE(run.last(), (QJsonObject{{"game", 3},
                                          {"ply", 2},
                                          {"move", "h6-g5"},
                                          {"by", "opponent"},
                                          {"expected", QJsonArray{"b6-a5", "d6-c5"}}}));
        QVERIFY(test::runCli({"repertoire", "compare", lines, games_, "--side", "black"})
                    .out.contains("Game 3, A – Петров: you left the repertoire with 1... h6-g5"));
        QCOMPARE(test::runCli({"repertoire", "compare", lines, games_}).status, 2);
    }

    void countsTheRepliesThatHold() {
        const auto firstLine = [](const QString& only) {
            return test::runCli({"analyze", "--moves", "cd4 dc5 bc3", "--only", only, "--depth", "6",
                                 "--no-tables", "--replies", "--json"})
                .last()
                .value("lines")[0];
        };
        // White's e3-f4, a3-b4 and d4-e5 give men away.
        const QJsonValue quiet = firstLine("fg5");
        QCOMPARE(quiet["replies"], 8);
        QCOMPARE(quiet["holding"], 5);
        QCOMPARE(firstLine("fe5")["replies"], 1);
    }

    void sumsUpAPlayer() {
        const test::CliRun run = test::runCli({"pdn", "player", games_, games_, "--name", "петр", "--json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.objects().size(), 2);
        QCOMPARE(run.objects().value(0), (QJsonObject{{"side", "white"},
                                                      {"opening", "Stake"},
                                                      {"games", 4},
                                                      {"wins", 2},
                                                      {"draws", 2},
                                                      {"losses", 0}}));
        QVERIFY(run.last()["side"] == "black" && run.last()["losses"] == 2);
        QCOMPARE(test::runCli({"pdn", "player", folder_.filePath("none.pdn"), "--name", "A"}).status, 1);
    }
};

SHASHKI_TEST(PreparingCommandsTest);
#include "preparing_commands_test.moc"
