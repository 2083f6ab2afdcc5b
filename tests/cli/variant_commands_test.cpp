#include "cli_process.h"
#include "support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

using namespace shashki;

/// `--variant`, and Hub's `variant`.
class VariantCommandsTest : public QObject {
    Q_OBJECT

    QString pathOf(const QString& name) const { return folder_.filePath(name); }

    QTemporaryDir folder_;

private slots:
    void positionsTakeIt() {
        QCOMPARE(test::runCli({"perft", "--depth", "5", "--variant", "brazilian", "--json"}).last()["nodes"],
                 7473);
        QCOMPARE(
            test::runCli({"status", "--fen", "B:We5:B", "--variant", "giveaway", "--json"}).last()["result"],
            "0-1");
        const test::CliRun shorter = test::runCli(
            {"moves", "--fen", "W:Wa3,h6:Bb4,b6,g7", "--moves", "h6:f8", "--variant", "brazilian"});
        QCOMPARE(shorter.status, 1);
        QVERIFY(shorter.err.contains("takes most pieces is compulsory (a3:c5:a7)"));
        QCOMPARE(test::runCli({"moves", "--variant", "italian"}).status, 2);
    }

    void hubPlaysIt() {
        const test::CliRun run = test::runCli(
            {"match", "--variant", "giveaway", "--games", "2", "--depth", "2", "--pdn", pathOf("hub.pdn"),
             "--first",
             "cmd=\"'" + test::cliProgram() + "' hub\" param.book=false param.tables=false param.tt-size=16",
             "--second", "random", "--json"});
        QCOMPARE(run.last()["wins"], 2);
        QCOMPARE(test::runCli({"pdn", "check", pathOf("hub.pdn"), "--json"}).last()["variant"], "giveaway");
    }

    void samplesKnowTheirVariant() {
        const QString samples = pathOf("run.samples");
        QCOMPARE(test::runCli({"selfplay", "--variant", "giveaway", "--depth", "1", "--samples", "3000",
                               "--no-tables", "--out", samples})
                     .status,
                 0);
        const QStringList train{"train",     samples, "--epochs", "1",
                                "--windows", "none",  "--out",    pathOf("new.net")};
        QVERIFY(test::runCli(train).err.contains("another variant"));
        QCOMPARE(test::runCli(train + QStringList{"--variant", "giveaway"}).status, 0);
    }
};

SHASHKI_TEST(VariantCommandsTest);
#include "variant_commands_test.moc"
