#include "bases/base.h"
#include "exercises/exercise_pdn.h"
#include "printed/game_parser.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

class ExercisePdnTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString fileWith(const QByteArray& text) const {
        QFile file(folder_.filePath("задачи.pdn"));
        if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size())
            qFatal("A test file could not be written");
        return file.fileName();
    }

private slots:
    void theResultGivesTheSolverAndTheTask_data() {
        QTest::addColumn<QByteArray>("ending");
        QTest::addColumn<bool>("white");
        QTest::addColumn<QString>("goal");
        QTest::newRow("win") << QByteArray("1-0") << true << "win";
        QTest::newRow("the winner moves second") << QByteArray("0-1") << false << "win";
        QTest::newRow("draw") << QByteArray("1/2-1/2") << true << "draw";
        QTest::newRow("none") << QByteArray("*") << true << "";
    }
    void theResultGivesTheSolverAndTheTask() {
        QFETCH(QByteArray, ending);
        const auto file = readExercises(fileWith("[FEN \"W:We1:Bd8\"] {Think.} 1. e1-d2 d8-c7 " + ending));
        const Exercise& exercise = file->exercises.at(0);
        QTEST(exercise.side == Side::White, "white");
        QTEST(QString(exercise.goal == Goal::Win ? "win" : "") + (exercise.goal == Goal::Draw ? "draw" : ""),
              "goal");
        QCOMPARE(exercise.note.text(), "Think.");
    }

    void saysWhatItLeftOut() {
        const auto file =
            readExercises(fileWith("[Event \"a\"] 1. c3-d4 *\n\n[FEN \"W:We1:Bd8\"] *\n\n"
                                   "[FEN \"W:We1:Bd8\"] 1. a1-h8 *\n\n[FEN \"W:We1:Bd8\"] 1. e1-d2 1-0"));
        QCOMPARE(file->exercises.size(), 1U);
        QCOMPARE(file->skipped, 3);
        QVERIFY(describeOmissions(*file).contains("Game 1 is a whole game"));
        QVERIFY(!readExercises(folder_.filePath("none.pdn")));
    }

    void whatIsSavedReadsBackAtTheEndOfTheFile() {
        const QString path = fileWith("[FEN \"W:We1:Bd8\"] 1. e1-d2 1-0");
        Exercise exercise = exerciseOf(ExerciseKind::Composed, test::line({}, "c3-d4 d6-c5"), Side::Black);
        exercise.goal = Goal::Draw;
        exercise.title = verbatim("Урок \"1\"]");
        exercise.note = verbatim("Hold on.");
        QVERIFY(appendGame(path, recordOf(exercise), IfPresent::Add));
        const auto file = readExercises(path);
        QCOMPARE(file->exercises.size(), 2U);
        QVERIFY(file->exercises.back() == exercise);
    }

    void aRepertoireHasEachLineForEachSide() {
        const std::array games{
            *parseGame("1. c3-d4 (1. c3-b4 b6-a5) d6-c5 (1... b6-c5? 2. d4:b6) 2. b2-c3 *"),
            *parseGame("1. c3-d4 d6-c5 *")};
        const std::vector<Exercise> white = repertoireLines(games, Side::White).exercises;
        QCOMPARE(white.size(), 3U);
        QCOMPARE(repertoireLines(games, Side::Black).exercises.size(), 2U);
        QVERIFY(white[0].solution == test::line({}, "c3-d4 d6-c5 b2-c3"));
        QVERIFY(
            (white[0].alternatives == std::vector<Alternative>{{0, test::move(Position::start(), "c3-b4")}}));
    }

    void stopsWhenAsked() {
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(readExercises(fileWith("1. c3-d4 *"), {}, stop.get_token()).error().reason,
                 PdnFileError::Reason::Cancelled);
    }
};

SHASHKI_TEST(ExercisePdnTest);
#include "exercise_pdn_test.moc"
