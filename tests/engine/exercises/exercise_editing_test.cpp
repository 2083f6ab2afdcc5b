#include "exercises/exercise_pdn.h"
#include "pdn/pdn_writer.h"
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
    void aLongLineIsWholeOrRefusedByTheLimitsName() {
        const QTemporaryDir folder;
        QByteArray text;
        for (const int plies : {maxExercisePlies, maxExercisePlies + 1})
            text.append(
                writePdn(recordOf(exerciseOf(ExerciseKind::Composed, kingsWalk(plies), Side::White))));
        const QString path = test::writeFile(folder.filePath("long.pdn"), text);
        for (const auto& file : {readExercises(path), readRepertoire(path)}) {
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
