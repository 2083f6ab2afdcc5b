#include "exercises/solution_check.h"
#include "storage/user_folders.h"
#include "support/positions.h"
#include "support/test_registry.h"
#include "tables/table_builder.h"

#include <QTest>

using namespace shashki;

class SolutionCheckTest : public QObject {
    Q_OBJECT

    static Exercise study(const char* fen, const char* moves) {
        Exercise exercise = exerciseOf(ExerciseKind::Composed, test::line(fen, moves), Side::White);
        exercise.goal = Goal::Win;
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
        QCOMPARE(describe(refuted, wrong.solution, Notation::Full).first().replace(QChar::Nbsp, ' '),
                 "The solution is not sound: 1. c7-b8 does not win.");
        QVERIFY(
            (refuted.duals == std::vector<Alternative>{{0, test::move(wrong.solution.start(), "c7-d8")}}));
    }

    void aSearchFindsDualsAndSaysThatItOnlyBelieves() {
        Engine engine({.hashMegabytes = 1});
        const SolutionCheck check =
            checkSolution(engine, study("W:WKa1,c1,e1,g1,h2:Bh6", "a1-d4"), {}, 20'000);
        QVERIFY(check.isSound);
        QVERIFY(!check.isProven);
        QVERIFY(check.duals.size() > 3);
    }
};

SHASHKI_TEST(SolutionCheckTest);
#include "solution_check_test.moc"
