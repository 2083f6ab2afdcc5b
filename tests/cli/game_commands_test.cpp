#include "cli_process.h"
#include "support/test_registry.h"

#include <QFile>
#include <QTest>

using namespace shashki::test;

class GameCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void playsAGameToItsEnd() {
        const CliRun run = runCli({"play", "--fen", "W:WKe3:Bh2"}, "help\nhint\ne3-e4\neg1\n");
        QCOMPARE(run.status, 0);
        for (const char* said : {"resign", "Try e3-g1", "e3-e4 is illegal", "White wins", "1. e3-g1 1-0"})
            QVERIFY2(run.out.contains(said), said);
    }

    void quitsAtTheEndOfInput() {
        const CliRun run = runCli({"play", "--level", "1", "--side", "black"});
        QCOMPARE(run.status, 0);
        QVERIFY(run.out.contains("White plays") && run.out.contains("h g f e d c b a"));
    }

    void refusesALineOverTheLimitAndGoesOn() {
        constexpr int limit = 64 * 1024;
        const QByteArray input = QByteArray("a3-b4").leftJustified(limit + 1) + "quit\n" +
                                 QByteArray("c3-d4").leftJustified(limit) + "\r\n";
        const CliRun run = runCli({"play", "--side", "both", "--json"}, input);
        QCOMPARE(run.err.count("limit of 64 KiB"), 1);
        QCOMPARE(run.objects().size(), 1);
        QCOMPARE(run.last()["move"], "c3-d4");
    }

    void takesBackBothMoves() {
        const QList<QJsonObject> events =
            runCli({"play", "--json", "--level", "1"}, "undo\nc3-d4\nundo\nresign\n").objects();
        QCOMPARE(events.size(), 4);
        QCOMPARE(events[2]["ply"], 0);
        QCOMPARE(events[3]["result"], "0-1");
    }

    void answersADrawOfferByItsScore() {
        QVERIFY(runCli({"play", "--fen", "W:W21-32:B1-4"}, "draw\n").out.contains("Draw by agreement"));
        QVERIFY(runCli({"play", "--fen", "W:W29-32:B1-12"}, "draw\n").out.contains("plays on"));
    }

    void playsItselfToALegalFinish() {
        const QList<QJsonObject> events =
            runCli({"play", "--json", "--side", "none", "--level", "2", "--seed", "1"}).objects();
        QStringList moves;
        for (const QJsonObject& event : events)
            moves << event["move"].toString();
        QVERIFY(events.size() > 10);
        QCOMPARE(runCli({"status", "--json", "--moves", moves.join(' ')}).last(), events.last());
    }

    void speaksHubUntilTheEndOfInput() {
        const CliRun run = runCli({"hub"}, "hub\ninit\nping\npos pos=Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww "
                                           "moves=\"22-18 11-15\"\nlevel move-time=0.1\ngo think\n");
        QCOMPARE(run.status, 0);
        QVERIFY2(run.out.contains("wait\nready\npong\n") && run.out.contains("done move=18x11x15"),
                 qPrintable(run.out));
    }

    void playsAMatchAgainstItselfOverHub() {
        const QTemporaryDir folder;
        const QString games = folder.filePath("партии.pdn");
        const QString overHub = "name=Hub cmd=\"'" + cliProgram() + "' hub\" param.tt-size=16 depth=5";
        const CliRun run = runCli({"match", "--json", "--first", overHub, "--second", "random", "--games",
                                   "3", "--concurrency", "2", "--pdn", games});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.objects().size(), 5);
        const QJsonObject summary = run.last();
        QCOMPARE(summary["wins"], 4);
        QCOMPARE(summary["first"]["name"], "Hub");
        QVERIFY(summary["first"]["ms"].toDouble() > 0);

        QFile file(games);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll().count("[Black \"Hub\"]"), 2);
    }

    void repeatsAMatchFromItsSeed() {
        const QStringList match{"match", "--json",  "--first", "hand",  "--nodes",
                                "300",   "--games", "4",       "--seed"};
        const auto games = [&](const char* seed) {
            return runCli(match + QStringList{seed}).objects().mid(0, 4);
        };
        QCOMPARE(games("7"), games("7"));
        QVERIFY(games("7") != games("8"));
    }
};

SHASHKI_TEST(GameCommandsTest);

#include "game_commands_test.moc"
