#include "progress/training_json.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QJsonArray>
#include <QTest>

using namespace shashki;

class TrainingRecordTest : public QObject {
    Q_OBJECT

    const QDate day_{2025, 3, 1};

    static Exercise opening() {
        return exerciseOf(ExerciseKind::Opening, test::line({}, "c3-d4 d6-c5"), Side::White);
    }

    static std::vector<Puzzle> puzzles(int ofEachLevel) {
        std::vector<Puzzle> all;
        for (int level = easiestPuzzleLevel; level <= hardestPuzzleLevel; ++level)
            for (int number = 0; number < ofEachLevel; ++number)
                all.push_back(
                    {QString::number(all.size()), test::line({}, "c3-d4"), level, {PuzzleTheme::Shot}});
        return all;
    }

private slots:
    void aFailureComesBackAtGrowingIntervalsUntilItIsLearnt() {
        TrainingRecord record;
        record.note(opening(), TryResult::Failed, day_);
        QList<qint64> askedOn;
        for (QDate today = day_; today < day_.addYears(1); today = today.addDays(1)) {
            if (!record.due(today).empty()) {
                askedOn << day_.daysTo(today);
                record.note(opening(), TryResult::Solved, today);
            }
        }
        QCOMPARE(askedOn, (QList<qint64>{0, 1, 4, 11, 32}));
        QVERIFY(record.repetitionOf(opening().id)->isLearnt());
    }

    void onlyACleanSuccessOnItsDayCounts() {
        const Repetition third{day_, 2};
        QCOMPARE(third.after(TryResult::Solved, day_.addDays(-1)), third);
        QCOMPARE(third.after(TryResult::Helped, day_), (Repetition{day_.addDays(1), 2}));
        QCOMPARE(third.after(TryResult::Failed, day_), (Repetition{day_, 0}));
    }

    void whatWasSolvedDoesNotComeBack() {
        TrainingRecord record;
        record.note(opening(), TryResult::Helped, day_);
        QVERIFY(record.repeated.empty() && record.hasSolved(opening().id));
    }

    void puzzlesSettleWhereThePlayerSolvesMost_data() {
        QTest::addColumn<int>("hardestSolved");
        for (int level = easiestPuzzleLevel; level <= hardestPuzzleLevel; ++level)
            QTest::addRow("%d", level) << level;
    }
    void puzzlesSettleWhereThePlayerSolvesMost() {
        QFETCH(int, hardestSolved);
        const std::vector<Puzzle> all = puzzles(60);
        TrainingRecord record;
        Random random(1);
        for (int round = 0; round < 50; ++round) {
            const Exercise puzzle = record.pickPuzzles(all, {record.puzzleLevel()}, 1, random).front();
            QVERIFY(!record.tried.contains(puzzle.id));
            QVERIFY(round < 20 || puzzle.level == hardestSolved || puzzle.level == hardestSolved + 1);
            record.note(puzzle, puzzle.level <= hardestSolved ? TryResult::Solved : TryResult::Failed, day_);
        }
        QVERIFY(std::ranges::count(record.recentPuzzles, true) >= 12);
    }

    void aPuzzleMovesTheSkillOnlyOnce() {
        const Exercise puzzle = exerciseOf(puzzles(1).back());
        TrainingRecord record;
        record.note(puzzle, TryResult::Failed, day_);
        const double skill = record.skill;
        record.note(puzzle, TryResult::Solved, day_);
        QCOMPARE(record.skill, skill);
    }

    void thereIsAPuzzleEvenWhenAllWereTried() {
        const std::vector<Puzzle> all = puzzles(1);
        TrainingRecord record;
        for (const Puzzle& puzzle : all)
            record.note(exerciseOf(puzzle), TryResult::Solved, day_);
        Random random(1);
        QCOMPARE(record.pickPuzzles(all, {3}, 1, random).front().level, 3);
    }

    void survivesJson() {
        Exercise full = opening();
        full.side = Side::Black;
        full.goal = Goal::Draw;
        full.alternatives = {{1, test::move(full.solution.positionAt(1), "b6-a5")}};
        full.group = {"группа", "group"};
        full.title = verbatim("<b>\"title\"");
        full.note.ru = "идея";
        full.played = test::move(Position::start(), "a3-b4");
        full.freePlies = 4;
        TrainingRecord record{.exercisesPath = "дом.pdn", .repertoirePath = "mine.pdn"};
        record.note(full, TryResult::Failed, day_);
        record.note(exerciseOf(puzzles(1)[2]), TryResult::Failed, day_);
        record.note(exerciseOf(puzzles(1)[0]), TryResult::Solved, day_);
        record.noteHint("begun");
        record.pupilId = "a1";
        QVERIFY(fromJson<TrainingRecord>(toJson(record)) == record);
    }

    void refusesJsonThatMakesNoSense_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QJsonValue>("value");
        QTest::newRow("position") << "fen" << QJsonValue("W:Wa2:B");
        QTest::newRow("move") << "solution" << QJsonValue(QJsonArray{"a1-h8"});
        QTest::newRow("ply") << "alternatives"
                             << QJsonValue(QJsonArray{QJsonObject{{"ply", 9}, {"move", "c3-d4"}}});
        QTest::newRow("played") << "played" << QJsonValue("a1-h8");
        QTest::newRow("kind") << "kind" << QJsonValue(3);
        QTest::newRow("day") << "due" << QJsonValue("soon");
        QTest::newRow("count") << "successes" << QJsonValue(-1);
    }
    void refusesJsonThatMakesNoSense() {
        QFETCH(QString, key);
        QFETCH(QJsonValue, value);
        TrainingRecord record;
        record.note(opening(), TryResult::Failed, day_);
        QJsonObject json = toJson(record);
        QJsonObject repeated = json["repeated"].toArray().at(0).toObject();
        repeated[key] = value;
        json["repeated"] = QJsonArray{repeated};
        QVERIFY(!fromJson<TrainingRecord>(json));
    }
};

SHASHKI_TEST(TrainingRecordTest);
#include "training_record_test.moc"
