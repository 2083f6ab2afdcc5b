#include "cli_process.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

class ProveCommandTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheBoundsForTheSideToMove_data() {
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("words");
        QTest::newRow("--fen W:Wa3,c3,f4,h4:Bc5,d6,f6,h6 --threads 2") << "draw draw draw"
                                                                       << "Draw, proven.";
        QTest::newRow("--fen B:Wa3,c3,e3,g3:Bd6,f6") << "loss loss loss"
                                                     << "White wins in theory, proven.";
        QTest::newRow("--fen W:Wc7:Bb4,e7") << "win win win"
                                            << "c7-d8 wins.";
        QTest::newRow("--moves c3-d4 --movetime 20") << "loss win unknown"
                                                     << "Nothing is proven.";
    }
    void givesTheBoundsForTheSideToMove() {
        QFETCH(QString, expected);
        QFETCH(QString, words);
        const QStringList command = QStringList{"prove"} + QString(QTest::currentDataTag()).split(' ');
        const test::CliRun run = test::runCli(command + QStringList{"--json"});
        QCOMPARE(run.status, 0);
        const QJsonObject proof = run.last();
        QCOMPARE(proof["atLeast"].toString() + ' ' + proof["atMost"].toString() + ' ' +
                     proof["result"].toString(),
                 expected);
        QCOMPARE(proof["move"].isNull(), proof["atLeast"] == "loss");
        QVERIFY(proof["positions"].toInt() > 0 && proof["ms"].isDouble());
        QVERIFY(test::runCli(command).out.contains(words));
    }
};

SHASHKI_TEST(ProveCommandTest);
#include "prove_command_test.moc"
