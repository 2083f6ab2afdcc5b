#include "cli_process.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

class PdnCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QFile file(in_);
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(
            "[White \"\xC8\xE2\xE0\xED\xEE\xE2\"][FEN \"W:Wa1,c1,c3,g1:Bc5,d6,f8,h8\"]\r\n1. cb4 ca3 0-2\r\n"
            "[White \"B\"]\r\n1. cd4 d4-c5 *\r\n");
    }

    void checkReportsEachGame() {
        const test::CliRun run = test::runCli({"pdn", "check", in_, "--json"});
        QCOMPARE(run.status, 1);
        QVERIFY(run.err.contains("Game 2, line 4"));
        const QJsonObject good = run.objects().value(0);
        QCOMPARE(good["plies"], 2);
        QCOMPARE(good["fen"], "W:Wa1,c1,g1:Ba3,d6,f8,h8");
        QCOMPARE(good["result"], "0-1");
        QCOMPARE(good["tags"]["White"], "Иванов");
        QCOMPARE(run.last().keys().join(' '), "error game line move warnings");
    }

    void aFilePastItsLimitIsRefusedByName_data() {
        QTest::addColumn<QString>("limit");
        for (const char* command :
             {"pdn check BIG", "pdn convert BIG OUT", "pdn convert BIG BIG", "pdn find BIG",
              "book import BIG --out OUT", "review BIG", "review BIG --out BIG", "puzzles check BIG",
              "match --games 2 --depth 1 --pdn BIG"})
            QTest::newRow(command) << "1 GiB";
        for (const char* command :
             {"book check BIG", "book show --book BIG", "book audit BIG", "book grow --out BIG"})
            QTest::newRow(command) << "128 MiB";
    }

    void aFilePastItsLimitIsRefusedByName() {
        QFETCH(QString, limit);
        const QTemporaryDir folder;
        QFile big(folder.filePath("big"));
        QVERIFY(big.open(QIODevice::WriteOnly) && big.resize((limit == "1 GiB" ? 1 << 30 : 128 << 20) + 1));
        big.close();
        QStringList arguments = QString(QTest::currentDataTag()).split(' ');
        for (QString& word : arguments)
            word = word == "BIG" || word == "OUT" ? folder.filePath(word.toLower()) : word;
        const test::CliRun run = test::runCli(arguments);
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains("larger than the limit of " + limit), qPrintable(run.err));
        QCOMPARE(run.out, "");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"big"});
    }

    void warningsAloneLeaveTheStatus() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("printed.txt"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("Белые: c3, g3; чёрные: b6\n1. cd4 ba5\n3. gh4");
        file.close();
        const test::CliRun run = test::runCli({"pdn", "check", file.fileName(), "--json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.last()["variant"], "russian");
        QVERIFY(run.last().value("warnings")[0].toString().startsWith("Line 3. Move 2 is missing"));
    }

    void convertWritesCapturesWithX() {
        QCOMPARE(test::runCli({"pdn", "convert", in_, out_, "--captures", "x"}).status, 1);
        QVERIFY(written().contains("1. c3-b4 c5xa3 0-1"));
    }

    void theEncodingCanBeGiven() {
        const test::CliRun run = test::runCli({"pdn", "check", in_, "--json", "--encoding", "koi8-r"});
        QCOMPARE(run.objects().value(0).value("tags")["White"], "хБЮМНБ");
        QCOMPARE(test::runCli({"pdn", "check", in_, "--encoding", "morse"}).status, 2);
    }

    void convertKeepsABadGame() {
        QCOMPARE(test::runCli({"pdn", "convert", in_, out_}).status, 1);
        QVERIFY(written().contains("Иванов") && written().contains("1. c3-b4 c5:a3 0-1"));
        QVERIFY(written().contains("1. cd4 d4-c5 *"));
    }

    void aMissingInputLeavesTheOutputAlone() {
        const QString before = written();
        const test::CliRun run = test::runCli({"pdn", "convert", in_ + ".missing", out_});
        QCOMPARE(run.status, 1);
        QVERIFY(run.err.contains(".missing"));
        QCOMPARE(written(), before);
    }

    void reviewJudgesAndAnnotates() {
        const test::CliRun run = test::runCli({"review", in_, "--game", "1", "--out", out_, "--json"});
        QCOMPARE(run.status, 0);
        const QJsonObject review = run.last();
        QCOMPARE(review["moves"][0]["judgement"], "blunder");
        QCOMPARE(review["moves"][1]["judgement"], "forced");
        QCOMPARE(review["accuracy"]["black"], 100);
        QVERIFY(written().contains("c3-b4??"));
        QVERIFY(test::runCli({"review", in_, "--game", "3"}).err.contains("no game 3"));
    }

private:
    QString written() const {
        QFile file(out_);
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    QTemporaryDir folder_;
    QString in_ = folder_.filePath("партии.pdn");
    QString out_ = folder_.filePath("out.pdn");
};

SHASHKI_TEST(PdnCommandsTest);
#include "pdn_commands_test.moc"
