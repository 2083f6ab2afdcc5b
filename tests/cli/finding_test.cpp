#include "cli_process.h"
#include "support/test_registry.h"
#include "support/whole_files.h"

#include <QTemporaryDir>
#include <QTest>

using namespace shashki;

class FindingTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString games_ = folder_.filePath("games.pdn");

private slots:
    void initTestCase() {
        test::writeFile(
            games_, "1. cd4 ba5 2. dc5 d:b4 3. a:c5 *\n\n1. gh4 fe5 *\n\n[FEN \"W:WKa1,c3:Bh8\"] 1. cb4 *");
    }

    void printsManyGamesATableAtATime() {
        const QString many = folder_.filePath("many.pdn");
        test::writeFile(many, QByteArray("1. c3-d4 *\n").repeated(10'001));
        const QString out = test::runCli({"pdn", "find", many}).out;
        QCOMPARE(out.count(many), 10'001);
        QCOMPARE(out.count("Players"), 2);
    }

    void findsByPositionStructureAndMaterial_data() {
        QTest::addColumn<QString>("expected");
        QTest::newRow("--pattern W:Wc5:Ba5") << "1@3";
        QTest::newRow("--pattern B:Wc5:Ba5 --empty d6,a3") << "1@5";
        QTest::newRow("--pattern W:W:Ba5") << "1@2";
        QTest::newRow("--pattern W:W:Ba5 --either-colour") << "1@2 2@1";
        QTest::newRow("--pattern W:Wa1:B") << "1@0 2@0";
        QTest::newRow("--material 11,0,11,0") << "1@5";
        QTest::newRow("--material 1,0,1,1") << "";
        QTest::newRow("--material 1,0,1,1 --either-colour") << "3@0";
        QTest::newRow("--fen B:WKa1,b4:Bh8") << "3@1";
        QTest::newRow("--fen W:WKa1,b4:Bh8") << "";
    }
    void findsByPositionStructureAndMaterial() {
        const test::CliRun run = test::runCli(QStringList{"pdn", "find", games_, "--json"} +
                                              QString(QTest::currentDataTag()).split(' '));
        QCOMPARE(run.status, 0);
        QStringList found;
        for (const QJsonObject& game : run.objects()) {
            QCOMPARE(game["file"], games_);
            found << QString("%1@%2").arg(game["game"].toInt()).arg(game["ply"].toInt());
        }
        QTEST(found.join(' '), "expected");
    }

    void aQuestionThatMakesNoSenseIsRefused() {
        for (const char* options : {"--empty a2", "--material 4,0,3", "--pattern W:Wc5:B --empty c5"})
            QCOMPARE(test::runCli(QStringList{"pdn", "find", games_} + QString(options).split(' ')).status,
                     2);
    }

    void checksAStudy() {
        const QString path = folder_.filePath("study.pdn");
        test::writeFile(path, "[FEN \"W:Wc3:Bd4\"] 1. c3:e5 1-0");
        const test::CliRun run = test::runCli({"puzzles", "check", path, "--json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.last(), (QJsonObject{{"game", 1},
                                          {"goal", "win"},
                                          {"sound", true},
                                          {"refutation", QJsonArray()},
                                          {"duals", QJsonArray()},
                                          {"proven", true}}));

        test::writeFile(path, R"([FEN "W:Wc7:Bb4,e7"] * [FEN "W:WKc1:BKh8"] *)");
        const auto found = test::runCli({"puzzles", "check", path, "--task", "win", "--json"}).objects();
        QCOMPARE(found.size(), 2);
        QCOMPARE(found[0]["solution"][0], "c7-d8");
        QCOMPARE(found[1]["sound"], false);
        QCOMPARE(found[1]["solvable"], false);
    }
};

SHASHKI_TEST(FindingTest);
#include "finding_test.moc"
