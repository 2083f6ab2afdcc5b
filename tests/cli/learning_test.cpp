#include "cli_process.h"
#include "support/test_registry.h"

#include <QFile>
#include <QTest>

using namespace shashki;

class LearningCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void aGenerationFromSelfPlayToAMatch() {
        const QString samples = folder_.filePath("партии.samples");
        const QString network = folder_.filePath("сеть.net");
        const test::CliRun played = test::runCli(
            {"selfplay", "--out", samples, "--samples", "4000", "--depth", "1", "--no-tables", "--json"});
        QVERIFY(played.last()["samples"].toInt() >= 4000);

        const test::CliRun trained =
            test::runCli({"train", samples, "--out", network, "--width", "128", "--epochs", "2", "--json"});
        QCOMPARE(trained.objects().size(), 2);
        QVERIFY(trained.last()["held_out_loss"].toDouble() > 0);

        const test::CliRun fit = test::runCli({"fit", samples, "--json"});
        QVERIFY(fit.objects().front()["positions"].toInt() > 0);
        QVERIFY(fit.last()["middle"][0].toInt() > 1);

        const test::CliRun match =
            test::runCli({"match", "--first", "network=\"" + network + '"', "--depth", "1", "--games", "2"});
        QCOMPARE(match.status, 0);
    }

    void aBadFileIsNamedAndTheOldNetworkKept() {
        QFile old(folder_.filePath("old.net"));
        QVERIFY(old.open(QIODevice::ReadWrite) && old.write("an earlier network") > 0 && old.flush());
        const test::CliRun run = test::runCli({"train", old.fileName(), "--out", old.fileName()});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains("old.net, sample 1: this is not self-play data"), qPrintable(run.err));
        QCOMPARE(QFile(old.fileName()).size(), 18);
    }
};

SHASHKI_TEST(LearningCommandsTest);

#include "learning_test.moc"
