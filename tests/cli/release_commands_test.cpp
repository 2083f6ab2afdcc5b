#include "cli_process.h"
#include "storage/whole_file.h"
#include "support/test_registry.h"

#include <QDir>
#include <QProcess>
#include <QTest>

using namespace shashki;

namespace {

/// With its drive, on Windows, as the test goes to a folder on another.
const QDir firstRelease(QFileInfo(SHASHKI_RELEASE1).absoluteFilePath());

QList<QStringList> releasedRows(const QString& name) {
    QList<QStringList> rows;
    for (const QString& line :
         QString(*readWholeFile(firstRelease.filePath(name), 1 << 20)).split('\n', Qt::SkipEmptyParts))
        rows << line.split('\t');
    return rows;
}

void copyReleased(const QString& name, const QDir& to) {
    QVERIFY(to.mkpath("."));
    for (const QFileInfo& file : QDir(firstRelease.filePath(name)).entryInfoList(QDir::Files))
        QVERIFY(QFile::copy(file.filePath(), to.filePath(file.fileName())));
}

/// Each as in `lines[].score.cp`, and again with `:number` after it.
QSet<QString> typedFields(const QList<QJsonObject>& objects) {
    QList<std::pair<QString, QJsonValue>> pending;
    for (const QJsonObject& object : objects)
        pending.append({{}, object});
    QSet<QString> fields;
    while (!pending.isEmpty()) {
        const auto [path, value] = pending.takeLast();
        for (const QString& key : value.toObject().keys())
            pending.append({path + '.' + key, value[key]});
        for (const auto& item : value.toArray())
            pending.append({path + "[]", item});
        constexpr std::array types{"null", "bool", "number", "text", "array", "object"};
        fields << path.mid(1) << path.mid(1) + ':' + types.at(value.type());
    }
    return fields;
}

} // namespace

/// Scripts that were written for the first release keep working. tests/release1 has its answers.
class ReleaseCommandsTest : public QObject {
    Q_OBJECT

    const QString usualFolder_ = QDir::currentPath();
    QTemporaryDir folder_;

private slots:
    void initTestCase() {
        copyReleased("inputs", folder_.path());
        QVERIFY(QDir::setCurrent(folder_.path()));
    }
    void cleanupTestCase() { QDir::setCurrent(usualFolder_); }

    void statusesAndFieldsStay_data() {
        QTest::addColumn<QStringList>("row");
        for (const QStringList& row : releasedRows("commands.tsv"))
            QTest::newRow(qPrintable(row[1])) << row;
    }
    void statusesAndFieldsStay() {
        QFETCH(QStringList, row);
        const test::CliRun run = test::runCli(QProcess::splitCommand(row[1]) << "--json");
        QCOMPARE(run.status, row[0].toInt());
        QVERIFY(run.status == 0 || !run.err.isEmpty());
        const QSet<QString> fields = typedFields(run.objects());
        for (const QString& field : row.value(2).split(' ', Qt::SkipEmptyParts))
            QVERIFY2(fields.contains(field), qPrintable(field));
    }

    void optionsStay() {
        for (const QStringList& row : releasedRows("options.tsv")) {
            const QString help = test::runCli(row[0].split(' ') << "--help").out;
            for (const QString& option : row[1].split(' '))
                QVERIFY2(help.contains("  " + option + ' '), qPrintable(row[0] + ' ' + option));
        }
    }

    void itsTablesAreUsedAsTheyAre() {
        const auto restore =
            qScopeGuard([usual = qgetenv("SHASHKI_HOME")] { qputenv("SHASHKI_HOME", usual); });
        qputenv("SHASHKI_HOME", folder_.filePath("home").toUtf8());
        copyReleased("tables", folder_.filePath("home/tables"));
        QVERIFY(test::runCli({"tables", "build", "--pieces", "3"}).out.startsWith("The tables in"));
        QCOMPARE(test::runCli({"tables", "verify", "--pieces", "3"}).status, 0);
        QVERIFY(test::runCli({"tables", "probe", "--fen", "W:WKe3:Bh2", "--json"}).out.contains("win"));
        for (const QFileInfo& file : QDir(firstRelease.filePath("tables")).entryInfoList(QDir::Files))
            QCOMPARE(*readWholeFile("home/tables/" + file.fileName(), file.size()),
                     *readWholeFile(file.filePath(), file.size()));
    }

    void itsNetworkAndSamplesAreTrainedFurther() {
        const test::CliRun run = test::runCli({"train", firstRelease.filePath("games.samples"), "--start",
                                               firstRelease.filePath("network.bin"), "--out", "further.net",
                                               "--epochs", "1", "--json"});
        QCOMPARE(run.status, 0);
        QVERIFY(run.last()["loss"].toDouble() < 0.02);
        QCOMPARE(test::runCli({"bench", "--depth", "2", "--network", "further.net"}).status, 0);
    }

    /// Only a change that is meant to alter the search or the network may alter these, and then says so.
    void benchCountsTheSameNodes() {
        QStringList bench{"bench", "--depth", "12", "--json"};
        QCOMPARE(test::runCli(bench).last()["nodes"].toInt(), 81780);
        const QStringList released{"--network", firstRelease.filePath("network.bin")};
        QCOMPARE(test::runCli(bench + released).last()["nodes"].toInt(), 99285);
        QCOMPARE(test::runCli(bench << "--hand-evaluation").last()["nodes"].toInt(), 143996);
    }
};

SHASHKI_TEST(ReleaseCommandsTest);
#include "release_commands_test.moc"
