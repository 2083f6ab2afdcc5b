#include "cli_process.h"
#include "support/test_registry.h"
#include "support/whole_files.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

using namespace shashki;

class BookCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString fileWith(const QString& name, const QByteArray& bytes) {
        QFile file(folder_.filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("cannot write a temporary file");
        return file.fileName();
    }

private slots:
    void bothShippedBooksPassTheCheck() {
        const test::CliRun openings =
            test::runCli({"book", "check", SHASHKI_BOOKS "/opening.json", "--json"});
        QCOMPARE(openings.status, 0);
        QVERIFY(openings.last()["positions"].toInt() >= 20'000);
        const test::CliRun endings = test::runCli({"book", "check", SHASHKI_BOOKS "/endgame.json", "--json"});
        QCOMPARE(endings.status, 0);
        QVERIFY(endings.last()["named"].toInt() >= 40);
    }

    void showsANamedPosition() {
        const QJsonObject shown =
            test::runCli({"book", "show", "--moves", "cd4 dc5 bc3 fg5", "--json"}).last();
        QCOMPARE(shown["name"].toString(), "City Game");
        QVERIFY(shown["moves"][0]["score"]["cp"].isDouble() && shown["moves"][0]["games"] == 0);
    }

    void listsTheOfficialBallots() {
        const auto ballots = test::runCli({"book", "ballots", "--json"}).objects();
        QCOMPARE(ballots.size(), 1631);
        QVERIFY(ballots.front()["table"] == "FMJD" && ballots.front()["number"] == "1-I");
        QVERIFY(ballots.back()["table"] == "IDF basic" && ballots.back()["fen"].isString());
    }

    void importsGamesAndShowsThem() {
        const QString book = folder_.filePath("книга.json");
        const QString games = fileWith("games.pdn", "1. cd4 ba5 1-0\n\n1. cd5 *\n\n1. cd4 fg5 0-1\n");
        const test::CliRun run = test::runCli({"book", "import", games, "--out", book, "--json"});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains("line 3"), qPrintable(run.err));
        QCOMPARE(run.last()["games"].toInt(), 2);
        QCOMPARE(test::runCli({"book", "show", "--book", book, "--json"})
                     .last()["moves"]
                     .toArray()[0]
                     .toObject()["games"]
                     .toInt(),
                 2);

        const test::CliRun outside =
            test::runCli({"book", "show", "--book", book, "--moves", "ab4", "--json"});
        QCOMPARE(outside.status, 0);
        QVERIFY(outside.last()["name"].isNull());
        QVERIFY(outside.last()["moves"].isArray() && outside.last()["moves"].toArray().empty());
        QCOMPARE(test::runCli({"book", "import", games, "--out", games}).status, 2);
    }

    void aBrokenBookIsNamedAndPlayGoesOn() {
        const QString book = fileWith("broken.json", R"({"format":"shashki-book","version":1,"positions":[
            {"fen":"W:Wc3:Bh8","moves":[{"move":"c3-c5"}]}, {"fen":"W:Wc3:Bf8"}, {"fen":7}]})");
        const test::CliRun check = test::runCli({"book", "check", book});
        QCOMPARE(check.status, 1);
        QVERIFY2(check.err.contains("positions[1]") && check.err.contains("positions[3]"),
                 qPrintable(check.err));

        const test::CliRun play = test::runCli({"play", "--book", book, "--side", "black", "--json"});
        QVERIFY(play.err.contains("positions[1]") && play.last()["ply"] == 1);
        QCOMPARE(test::runCli({"book", "grow", "--out", book}).status, 1);
    }

    void growsABookWithNames() {
        const QString book = folder_.filePath("grown.json");
        const QString names = fileWith("names.tsv", "\xCA\xEE\xEB\tStake\tcd4 ba5 dc5\r\n\r\n");
        QCOMPARE(test::runCli({"book", "grow", "--out", book, "--positions", "70", "--movetime", "1",
                               "--names", names})
                     .status,
                 0);
        QCOMPARE(test::runCli({"book", "check", book, "--json"}).last(),
                 QJsonObject({{"positions", 70}, {"named", 1}}));
        QVERIFY(test::bytesOf(book).contains("Кол"));
    }

    void anAuditListsTheBestMovesThatFail() {
        const QString book = fileWith("audited.json", R"({"format":"shashki-book","version":1,"positions":[
            {"fen":"W:Wa1,e3:Bh8,e5","depth":1,"moves":[{"move":"e3-d4","score":0}]},
            {"fen":"W:Wa1,d4:Bh8,e5","depth":1,"moves":[{"move":"d4:f6","score":0}]},
            {"fen":"W:Wa1,c1,e1:Bb8,d8,f8","moves":[{"move":"a1-b2","games":1}]}]})");
        const test::CliRun run = test::runCli({"book", "audit", book, "--nodes", "20000", "--json"});
        QCOMPARE(run.last()["positions"], 1);
        QCOMPARE(run.last()["failed"][0]["move"], "e3-d4");
        QVERIFY(run.last()["failed"][0]["best_score"]["cp"].toInt(-999) > -15);

        const test::CliRun lessons = test::runCli({"book", "audit", SHASHKI_BOOKS "/endgame.json"});
        QVERIFY(lessons.status == 1 && lessons.err.contains("no searched position"));
    }

    void minesPuzzlesAndListsThem() {
        const QString file = folder_.filePath("puzzles.json");
        QCOMPARE(test::runCli(
                     {"puzzles", "mine", "--out", file, "--games", "4", "--nodes", "20000", "--seed", "1"})
                     .status,
                 0);
        const QJsonObject mined = test::runCli({"puzzles", "list", "--file", file, "--json"}).last();
        QCOMPARE(mined.keys(), QStringList({"fen", "id", "level", "solution", "themes"}));
        QVERIFY(test::runCli({"puzzles", "list", "--json"}).objects().size() >= 1000);
    }

    void composesHoweverFewAreWanted() {
        const test::CliRun run =
            test::runCli({"puzzles", "mine", "--out", folder_.filePath("composed.json"), "--compose",
                          "--per-level", "1", "--games", "1", "--nodes", "5000", "--seed", "1", "--json"});
        QVERIFY(run.last()["puzzles"].toInt() > 0);
    }
};

SHASHKI_TEST(BookCommandsTest);

#include "book_commands_test.moc"
