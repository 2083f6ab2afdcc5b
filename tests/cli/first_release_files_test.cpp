#include "cli_process.h"
#include "storage/whole_file.h"
#include "support/test_registry.h"

#include <QDir>
#include <QTest>

using namespace shashki;

namespace {

/// With its drive, on Windows, as the test goes to a folder on another.
const QDir firstRelease(QFileInfo(SHASHKI_RELEASE1).absoluteFilePath());

void copyReleased(const QString& name, const QDir& to) {
    QVERIFY(to.mkpath("."));
    for (const QFileInfo& file : QDir(firstRelease.filePath(name)).entryInfoList(QDir::Files))
        QVERIFY(QFile::copy(file.filePath(), to.filePath(file.fileName())));
}

} // namespace

/// The tables, the network and the samples that earlier releases stored still open.
class FirstReleaseFilesTest : public QObject {
    Q_OBJECT

    const QString usualFolder_ = QDir::currentPath();
    QTemporaryDir folder_;

private slots:
    void initTestCase() { QVERIFY(QDir::setCurrent(folder_.path())); }
    void cleanupTestCase() { QDir::setCurrent(usualFolder_); }

    void itsTablesAreBuiltAnewUnasked() {
        const auto restore =
            qScopeGuard([usual = qgetenv("SHASHKI_HOME")] { qputenv("SHASHKI_HOME", usual); });
        qputenv("SHASHKI_HOME", folder_.filePath("home").toUtf8());
        copyReleased("tables", folder_.filePath("home/tables"));
        QCOMPARE(test::runCli({"tables", "probe", "--fen", "W:WKe3:Bh2", "--json"}).last()["result"], "win");
        QCOMPARE(test::runCli({"tables", "verify", "--pieces", "3"}).status, 0);
        for (const QString& name : QDir(firstRelease.filePath("tables")).entryList(QDir::Files)) {
            QVERIFY(!QFile::exists("home/tables/" + name));
            QVERIFY(QFile::exists("home/tables/" + QString(name).replace("v1", "v2")));
        }
    }

    void itsNetworkAndSamplesAreTrainedFurther() {
        const test::CliRun run = test::runCli({"train", firstRelease.filePath("games.samples"), "--start",
                                               firstRelease.filePath("network.bin"), "--out", "further.net",
                                               "--epochs", "1", "--json"});
        QCOMPARE(run.status, 0);
        QVERIFY(run.last()["loss"].toDouble() < 0.02);
        QCOMPARE(test::runCli({"bench", "--depth", "2", "--network", "further.net"}).status, 0);
    }

    void aNetworkOfVersionTwoSearchesAsItDid() {
        QFile packed(firstRelease.filePath("../release2/giveaway.net.z"));
        QFile network("second.net");
        QVERIFY(packed.open(QIODevice::ReadOnly) && network.open(QIODevice::WriteOnly));
        QVERIFY(network.write(qUncompress(packed.readAll())) > 0 && network.flush());
        const test::CliRun run = test::runCli(
            {"bench", "--variant", "giveaway", "--depth", "9", "--network", "second.net", "--json"});
        QCOMPARE(run.last()["nodes"].toInt(), 45168);
    }

    /// Only a change that is meant to alter the search or the network may alter these, and then says so.
    void benchCountsTheSameNodes() {
        QStringList bench{"bench", "--depth", "12", "--json"};
        QCOMPARE(test::runCli(bench).last()["nodes"].toInt(), 66727);
        const QStringList released{"--network", firstRelease.filePath("network.bin")};
        QCOMPARE(test::runCli(bench + released).last()["nodes"].toInt(), 99285);
        QCOMPARE(test::runCli(bench << "--hand-evaluation").last()["nodes"].toInt(), 143996);
    }
};

SHASHKI_TEST(FirstReleaseFilesTest);
#include "first_release_files_test.moc"
