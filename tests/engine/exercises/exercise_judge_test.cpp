#include "exercises/exercise_judge.h"
#include "rules/move_generator.h"
#include "support/built_tables.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

class ExerciseJudgeTest : public QObject {
    Q_OBJECT

    using Verdict = ExerciseVerdict::Kind;
    using Standing = ExerciseStanding::Kind;

    const ReviewOptions effort_{.moveTime = std::chrono::minutes(1), .depth = 6};

    static Engine engineWithTables() { return Engine({.hashMegabytes = 1, .tables = test::builtTables()}); }

    static Exercise task(ExerciseKind kind, const Line& solution, std::optional<Goal> goal) {
        Exercise exercise = exerciseOf(kind, solution, Side::White);
        exercise.goal = goal;
        return exercise;
    }

    ExerciseVerdict verdictOn(const Exercise& exercise, const QString& text, int ply = 0) const {
        const Line line = exercise.solution.truncated(ply);
        const Move move = test::move(line.position(), text);
        if (const auto known = knownVerdict(exercise, line, move, {}))
            return *known;
        Engine engine = engineWithTables();
        return searchVerdict(engine, exercise, line, move, effort_);
    }

private slots:
    void aPuzzleHasOneSolution() {
        const Exercise shot =
            task(ExerciseKind::Puzzle, test::line("W:Wa3,e3,f2,d4:Bb6,d6,g7,h8", "d4-c5 d6:b4 a3:c5:a7"),
                 Goal::Win);
        QCOMPARE(verdictOn(shot, "d4-c5").kind, Verdict::Right);
        const ExerciseVerdict wrong = verdictOn(shot, "d4-e5");
        QCOMPARE(wrong.kind, Verdict::Wrong);
        QVERIFY(wrong.refutation.at(0).isCapture());
        QCOMPARE(standingOf(shot, shot.solution.truncated(2), nullptr).kind, Standing::Open);
        QCOMPARE(standingOf(shot, shot.solution, nullptr).kind, Standing::Reached);
    }

    void aMoveThatLetsTheCountRunOutIsWrong() {
        // Petrov's position takes eleven moves, and four of the fifteen are gone.
        const Exercise ending = task(
            ExerciseKind::Ending,
            test::line("W:WKa1,Kc1,Ke1:BKf8", "a1-b2 f8-e7 b2-c3 e7-d8 c3-h8 d8-e7 h8-a1 e7-f8"), Goal::Win);
        Engine engine = engineWithTables();
        const std::vector<ScoredLine> lines = engine.search(ending.solution, {.lines = 99}).lines;
        const auto late =
            std::ranges::find_if(lines, [](const ScoredLine& each) { return each.inTheory.has_value(); });
        QVERIFY(late != lines.end() && lines.front().score.isWin());
        const Position& position = ending.solution.position();
        QCOMPARE(verdictOn(ending, test::text(position, lines.front().moves[0]), 8).kind, Verdict::Right);
        QCOMPARE(verdictOn(ending, test::text(position, late->moves[0]), 8).kind, Verdict::Wrong);
    }

    void anotherWinInAnExerciseIsAcknowledged() {
        const Exercise easy =
            task(ExerciseKind::Composed, test::line("W:WKa1,Kc1,Ke1:Ba7", "a1-b2"), Goal::Win);
        QCOMPARE(verdictOn(easy, "a1-c3").kind, Verdict::AlsoGood);
    }

    void theEngineJudgesAnOpeningOutsideTheBook() {
        Exercise line = task(ExerciseKind::Opening, test::line({}, "c3-d4 d6-c5 b2-c3"), {});
        QCOMPARE(verdictOn(line, "d2-c3", 2).kind, Verdict::AlsoGood);
        QCOMPARE(verdictOn(line, "e3-f4", 2).kind, Verdict::Wrong);
        line.solution.pop();
        line.freePlies = 2;
        QCOMPARE(verdictOn(line, "d2-c3", 2).kind, Verdict::Right);
        QCOMPARE(standingOf(line, line.solution, nullptr).kind, Standing::Open);
    }

    void theTablesJudgeEachMoveOfAnEnding() {
        Random random(7);
        Engine engine = engineWithTables();
        int wrong = 0;
        for (int round = 0; round < 200; ++round) {
            const Line line(test::randomPosition(random, 2));
            const TableResult result = *test::builtTables()->result(line.position());
            if (result == TableResult::Loss)
                continue;
            const Exercise ending =
                task(ExerciseKind::Ending, line, result == TableResult::Win ? Goal::Win : Goal::Draw);
            const std::vector<TableMove> moves = *test::builtTables()->moves(line.position());
            for (const TableMove& each : moves) {
                const Verdict verdict = searchVerdict(engine, ending, line, each.move, effort_).kind;
                QCOMPARE(verdict, each.value.result == result ? Verdict::Right : Verdict::Wrong);
                wrong += verdict == Verdict::Wrong ? 1 : 0;
            }
        }
        QVERIFY(wrong > 100);
    }

    void aDrawByRuleMissesAWinAndReachesADraw() {
        const QString fen = "W:WKa1,Kc1,Ke1:BKb8";
        const Line shuffle = test::line(fen, "a1-b2 b8-a7 b2-a1 a7-b8 a1-b2 b8-a7 b2-a1 a7-b8");
        const auto standing = [&](Goal goal) {
            return standingOf(task(ExerciseKind::Ending, test::line(fen), goal), shuffle,
                              test::builtTables().get());
        };
        QCOMPARE(standing(Goal::Win).kind, Standing::Missed);
        QCOMPARE(standing(Goal::Win).reason, EndReason::Repetition);
        QCOMPARE(standing(Goal::Draw).kind, Standing::Reached);
    }

    void mistakesOfOneSideBecomeExercises() {
        Engine engine = engineWithTables();
        const Line game = test::line({}, "c3-d4 d6-c5 e3-f4 c5:e3:g5");
        const Review review = reviewGame(engine, game, effort_);
        QVERIFY(mistakeExercises(game, review, Side::Black, {}).empty());
        const Exercise mistake = mistakeExercises(game, review, Side::White, {}).at(0);
        QVERIFY(mistake.solution.start() == game.positionAt(2));
        QCOMPARE(verdictOn(mistake, "e3-f4").kind, Verdict::Wrong);
        QCOMPARE(verdictOn(mistake, "b2-c3").kind, Verdict::Right);
        QCOMPARE(verdictOn(mistake, "d2-c3").kind, Verdict::Right);
    }
};

SHASHKI_TEST(ExerciseJudgeTest);
#include "exercise_judge_test.moc"
