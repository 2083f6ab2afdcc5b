#include "game/arbiter.h"
#include "search/engine.h"
#include "search/table_prover.h"
#include "support/built_tables.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

class TablePlayTest : public QObject {
    Q_OBJECT

    static const Tables& tables() { return *test::builtTables(); }
    static Engine tableEngine() { return Engine({.hashMegabytes = 1, .tables = test::builtTables()}); }

    /// The engine plays both sides.
    static Ruling playOut(Line& line, DrawRules rules = DrawRules::Standard) {
        Engine engine = tableEngine();
        while (!arbitrate(line, rules, &tables()).isOver())
            line.push(
                engine.search(line, {.nodes = 100'000, .playing = true, .drawRules = rules}).best().value());
        return arbitrate(line, rules, &tables());
    }

    /// Takes back moves of kings from the first of `positions` until there are `plies` + 1, all different.
    static bool retract(std::vector<Position>& positions, int plies) {
        if (std::ssize(positions) > plies)
            return true;
        const Position turned = positions.front().passed();
        MoveList moves;
        addQuietMoves(turned, moves);
        for (const Move move : moves) {
            const Position earlier = turned.after(move).passed();
            if (!turned.kings().contains(move.from()) || mustCapture(earlier) || isThreatened(earlier) ||
                std::ranges::count(positions, earlier) > 0)
                continue;
            positions.insert(positions.begin(), earlier);
            if (retract(positions, plies))
                return true;
            positions.erase(positions.begin());
        }
        return false;
    }

    /// A line of so many plies of kings that ends in `position`.
    static std::optional<Line> kingMovesTo(const Position& position, int plies) {
        std::vector positions{position};
        if (!retract(positions, plies))
            return std::nullopt;
        Line line(positions.front());
        for (const Position& next : std::span(positions).subspan(1)) {
            const MoveList moves = legalMoves(line.position());
            line.push(
                *std::ranges::find(moves, next, [&](Move move) { return line.position().after(move); }));
        }
        return line;
    }

    static std::ptrdiff_t losingMoves(const Position& position) {
        return std::ranges::count(tables().moves(position).value(), TableResult::Loss,
                                  [](const TableMove& each) { return each.value.result; });
    }

private slots:
    void winsAgainstBestDefence_data() {
        QTest::addColumn<QString>("fen");
        QTest::newRow("Petrov's triangle") << "W:WKa1,Kc1,Ke1:BKf8";
        QTest::newRow("the longest win of three kings") << "W:WKa1,Kb2,Kc3:BKc1";
        QTest::newRow("the longest win of four pieces") << "W:Wa1,e1,e3:BKg1";
    }

    void winsAgainstBestDefence() {
        QFETCH(QString, fen);
        Line line = test::line(fen);
        QCOMPARE(playOut(line), (Ruling{GameResult::WhiteWins, EndReason::NoMoves}));
        QCOMPARE(line.plies(), tables().probe(line.start())->plies);
    }

    void showsTheWholeLineOfEachMove() {
        const Line line = test::line("W:Wa1,e1,e3:BKg1");
        const SearchInfo info = tableEngine().search(line, {.lines = 3});
        QCOMPARE(info.lines.size(), 3U);
        QCOMPARE(info.lines[0].score, Score::winIn(85));
        QCOMPARE(info.lines[0].moves.size(), 85U);
        QVERIFY(!info.lines[0].theoretical);
        QCOMPARE(info.lines[1].score, Score::draw());
        QCOMPARE(info.lines[2].score, Score::lossIn(22));
    }

    void labelsAWinThatACountWouldStop() {
        Line late = kingMovesTo(test::position("W:WKa1,Kc1,Ke1:BKf8"), 24).value();
        const ScoredLine shown = tableEngine().search(late, {}).lines[0];
        QVERIFY(shown.score.isWin());
        QVERIFY(shown.theoretical);
        QVERIFY(!tableEngine().search(late, {.drawRules = DrawRules::RepetitionOnly}).lines[0].theoretical);
        QCOMPARE(playOut(late), (Ruling{GameResult::Draw, EndReason::ThreeKings}));
    }

    void resetsACountThatRunsLow() {
        const Position position = test::position("W:WKa1,Kd4,g1:BKf8");
        const auto choice = [](const Line& line) {
            return tableEngine().search(line, {.playing = true}).best().value();
        };
        QCOMPARE(test::text(position, choice(Line(position))), "a1-b2");

        Line late = kingMovesTo(position, 29).value();
        QVERIFY(!position.kings().contains(choice(late).from()));
        QCOMPARE(playOut(late).result, GameResult::WhiteWins);
    }

    void resistsLongestAndSetsMostTraps() {
        Engine engine = tableEngine();
        Random random(5);
        for (int round = 0; round < 300; ++round) {
            const Position position = test::randomPosition(random, 2);
            const TableValue value = tables().probe(position).value();
            const std::optional<Move> best = engine.search(Line(position), {.playing = true}).best();
            if (!best || value.plies > 29)
                continue;
            QCOMPARE(tables().probe(position.after(*best))->oneMoveEarlier(), value);
            const std::vector<TableMove> moves = tables().moves(position).value();
            for (const TableMove& other : moves)
                if (value.result == TableResult::Draw && other.value == value)
                    QVERIFY(losingMoves(position.after(*best)) >= losingMoves(position.after(other.move)));
        }
    }

    void probesInsideTheTree() {
        // The capture leaves an ending of four pieces, far beyond the depth of the search.
        const Line line = test::line("W:Wa1,e1,c1:BKg1,d2");
        const SearchInfo info = tableEngine().search(line, {.depth = 2});
        QCOMPARE(info.score(), Score::lossIn(28));
        QCOMPARE(info.lines[0].moves.size(), 28U);
        QVERIFY(!tableEngine().search(line, {.depth = 2, .useTables = false}).score().isDecisive());
    }

    void provesHowSoonTheCountCanBeReset() {
        // Petrov's triangle wins in 7 plies, and forces the first capture by ply 4. The proof is given
        // no lengths, as with six pieces.
        const Position position = test::position("W:WKc3,Ke3,Kd6:BKh4");
        const auto proof = [&](int plies, const SearchLimits& limits) {
            ProofBudget budget(limits, position, {});
            return GoalProver<ResetWithin>().prove(tables(), position, {TableResult::Win}, {plies}, budget);
        };
        QCOMPARE(proof(3, {}), Proof::Refuted);
        QCOMPARE(proof(4, {}), Proof::Proven);
        QCOMPARE(proof(4, {.nodes = 20}), Proof::Unknown);
    }
};

SHASHKI_TEST(TablePlayTest);
#include "table_play_test.moc"
