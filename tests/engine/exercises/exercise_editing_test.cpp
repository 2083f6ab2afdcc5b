#include "exercises/exercise_pdn.h"
#include "pdn/pdn_writer.h"
#include "printed/game_parser.h"
#include "support/positions.h"
#include "support/test_registry.h"
#include "support/whole_files.h"

#include <QTest>

using namespace shashki;

class ExerciseEditingTest : public QObject {
    Q_OBJECT

    static Line kingsWalk(int plies) {
        Line line = test::line("W:WKc1:BKf8", "");
        while (line.plies() < plies)
            line.push(test::move(line.position(),
                                 std::array{"c1-d2", "f8-e7", "d2-c1", "e7-f8"}[line.plies() % 4]));
        return line;
    }

private slots:
    void editingKeepsCommentsAndVariations_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("solution");
        QTest::addColumn<QString>("kept");
        QTest::addColumn<int>("lost");
        const QString all = "Think Bait No Forced Won";
        QTest::newRow("shorter") << "W:Wg1,d2:BKc5"
                                 << "d2-e3" << all << 0;
        QTest::newRow("another") << "W:Wg1,d2:BKc5"
                                 << "d2-c3" << all << 0;
        QTest::newRow("a man added") << "W:Wg1,d2:BKc5,h8"
                                     << "d2-e3 c5:f2 g1:e3" << all << 0;
        QTest::newRow("a man added, and shorter") << "W:Wg1,d2:BKc5,h8"
                                                  << "d2-e3" << all << 0;
        QTest::newRow("a variation barred") << "W:Wg1,h2,d2:BKc5"
                                            << "d2-e3"
                                            << "Think Bait Forced Won" << 1;
    }
    void editingKeepsCommentsAndVariations() {
        QFETCH(const QString, fen);
        QFETCH(const QString, solution);
        QFETCH(const QString, kept);
        const GameRecord old = *parseGame(
            R"([FEN "W:Wg1,d2:BKc5"] {Think} 1. d2-e3 {Bait} (1. g1-h2 {No}) c5:f2 {Forced} 2. g1:e3 {Won} *)");
        Exercise edited = exerciseOf(ExerciseKind::Composed, test::line(fen, solution), Side::White);
        edited.note = verbatim("Think");
        const std::string written = writePdn(recordOf(edited, old));
        QVERIFY(composedExercise(*parseGame(written)) == edited);
        for (const QString& comment : kept.split(' '))
            QVERIFY2(QString::fromStdString(written).count('{' + comment + '}') == 1, written.c_str());
        QTEST(static_cast<int>(annotatedLinesLost(edited, old.tree).size()), "lost");
    }

    void aLongLineIsWholeOrRefusedByTheLimitsName() {
        const QTemporaryDir folder;
        QByteArray text;
        std::vector<GameRecord> games;
        for (const int plies : {maxExercisePlies, maxExercisePlies + 1})
            text.append(writePdn(games.emplace_back(
                recordOf(exerciseOf(ExerciseKind::Composed, kingsWalk(plies), Side::White)))));
        const QString path = test::writeFile(folder.filePath("long.pdn"), text);
        for (const Expected<ExerciseFile, PdnFileError>& file :
             {readExercises(path), {repertoireLines(games, Side::White)}}) {
            QVERIFY(!file->exercises.empty());
            for (const Exercise& each : file->exercises)
                QVERIFY(each.solution == kingsWalk(maxExercisePlies));
            QVERIFY(
                describeOmissions(*file).contains("Game 2 has a line longer than the limit of 500 plies"));
        }
    }
};

SHASHKI_TEST(ExerciseEditingTest);
#include "exercise_editing_test.moc"
