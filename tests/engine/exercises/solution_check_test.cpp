#include "exercises/solution_words.h"
#include "rules/move_generator.h"
#include "storage/user_folders.h"
#include "support/built_tables.h"
#include "support/positions.h"
#include "support/test_registry.h"
#include "tables/table_builder.h"

#include <QTest>

using namespace shashki;

class SolutionCheckTest : public QObject {
    Q_OBJECT

    static Exercise study(const char* fen, const char* moves, Goal goal = Goal::Win) {
        Exercise exercise = exerciseOf(ExerciseKind::Composed, test::line(fen, moves), Side::White);
        exercise.goal = goal;
        return exercise;
    }

private slots:
    void theTablesProveOrRefute() {
        const QTemporaryDir folder;
        const auto tables = std::make_shared<Tables>(toPath(folder.path()));
        QVERIFY(buildTables(*tables, {3}, {}));
        Engine engine({.hashMegabytes = 1, .tables = tables});

        const SolutionCheck right = checkSolution(engine, study("W:Wc7:Bb4,e7", "c7-d8"));
        QVERIFY(right.isSound);
        QVERIFY(right.isProven);
        QVERIFY(right.duals.empty());

        const Exercise wrong = study("W:Wc7:Bb4,e7", "c7-b8");
        const SolutionCheck refuted = checkSolution(engine, wrong);
        QVERIFY(!refuted.isSound);
        QVERIFY(refuted.refutation.plies() > 1);
        QCOMPARE(verdictOf(refuted, {}).replace(QChar::Nbsp, ' '),
                 "The solution is not sound: 1. c7-b8 does not win.");
        QVERIFY((refuted.duals == std::vector<Dual>{{0, test::move(wrong.solution.start(), "c7-d8")}}));
    }

    void aSearchFindsDualsAndSaysThatItOnlyBelieves() {
        Engine engine({.hashMegabytes = 1});
        const SolutionCheck check =
            checkSolution(engine, study("W:WKa1,c1,e1,g1,h2,b2,d2,f2:Bh6,b8,d8,f8", "b2-c3"), {}, 20'000);
        QVERIFY(check.isSound);
        QVERIFY(!check.isProven);
        QVERIFY(check.duals.size() > 3);
        QCOMPARE(verdictOf(check, {}), "The solution seems to win.");
        QCOMPARE(groundsOf(check), "Engine's estimate, not proven.");
    }

    void theProverReachesPastTheTables() {
        Engine engine({.hashMegabytes = 1, .tables = test::builtTables()});
        const char* level = "W:Wa3,c3,f4,h4:Bc5,d6,f6,h6";
        const SolutionCheck claimed = checkSolution(engine, study(level, ""), {}, 300'000);
        QVERIFY(!claimed.isSound && !claimed.isSolvable && claimed.isProven);
        QCOMPARE(verdictOf(claimed, {}), "The study is not sound: there is no win.");

        const SolutionCheck drawn = checkSolution(engine, study(level, "", Goal::Draw), {}, 300'000);
        QVERIFY(drawn.isSound && drawn.isFound && drawn.isProven && !drawn.isOutdone);
        Exercise drawingLine = study(level, "");
        drawingLine.solution = drawn.solution;
        QVERIFY(!checkSolution(engine, drawingLine, {}, 300'000).isSound);
    }

    void aSolutionIsFound() {
        Engine engine({.hashMegabytes = 1, .tables = test::builtTables()});
        const SolutionCheck check = checkSolution(engine, study("W:Wc7:Bb4,e7", ""));
        QVERIFY(check.isFound && check.isSound && check.isProven);
        QCOMPARE(test::text(check.solution.start(), check.solution.moves().front()), "c7-d8");
        QVERIFY(!hasMove(check.sequel.position()));
        QVERIFY(checkSolution(engine, study("W:Wc7:Bb4,e7", "", Goal::Draw)).isOutdone);
    }

    void aLongManoeuvreHasAShortListOfDuals() {
        Engine engine({.hashMegabytes = 1, .tables = test::builtTables()});
        Exercise exercise = study("W:WKa1,Kb2,Kc3:BKc1", "");
        exercise.solution = checkSolution(engine, exercise).sequel;
        const SolutionCheck check = checkSolution(engine, exercise);
        QVERIFY(check.isSound && check.duals.size() > 50);
        QVERIFY(std::ranges::count(dualGroups(check), DualKind::SecondSolution, &DualGroup::kind) < 6);
    }

    void lesserDualsAreSetApart_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("solution");
        QTest::addColumn<QString>("dual");
        QTest::addColumn<int>("kind");
        const auto row = [](const char* name, const char* fen, const char* solution, const char* dual,
                            DualKind kind) {
            QTest::newRow(name) << fen << solution << dual << static_cast<int>(kind);
        };
        row("two men, either first", "W:Wa1,c1,e1:Bh8", "a1-b2 h8-g7 e1-f2", "e1-f2",
            DualKind::ChangeOfOrder);
        row("a man that the solution leaves alone", "W:Wa1,c1,e1:Bh8", "a1-b2 h8-g7 e1-f2", "c1-d2",
            DualKind::SecondSolution);
        row("a king that goes and comes back", "W:WKf4,Kc5,Kd4:BKh4", "d4-c3", "f4-c1", DualKind::LossOfTime);
    }
    void lesserDualsAreSetApart() {
        QFETCH(QString, fen);
        QFETCH(QString, solution);
        QFETCH(QString, dual);
        QFETCH(int, kind);
        Engine engine({.hashMegabytes = 1, .tables = test::builtTables()});
        const SolutionCheck check =
            checkSolution(engine, study(qPrintable(fen), qPrintable(solution)), {}, 100'000);
        const auto found =
            std::ranges::find(check.duals, test::move(check.solution.start(), dual), &Dual::move);
        QVERIFY(found != check.duals.end() && found->ply == 0);
        QCOMPARE(static_cast<int>(found->kind), kind);
    }
};

SHASHKI_TEST(SolutionCheckTest);
#include "solution_check_test.moc"
