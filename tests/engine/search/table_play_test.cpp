#include "game/arbiter.h"
#include "search/engine.h"
#include "search/line_shares.h"
#include "search/progress_solver.h"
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

    /// Whether White can force a win from the end of `line`, by trying every line of play before the arbiter.
    static bool whiteWins(Line& line, DrawRules rules) {
        if (const Ruling ruling = arbitrate(line, rules, &tables()); ruling.isOver())
            return ruling.result == GameResult::WhiteWins;
        const bool white = line.position().toMove() == Side::White;
        const TableValue value = tables().probe(line.position()).value();
        if (value.result != (white ? TableResult::Win : TableResult::Loss))
            return false;
        const int left = pliesUntilDrawn(line.position(), line.counters(), rules).value();
        const bool isFresh = line.counters() == DrawCounters() && line.plies() > 0;
        if (isFresh && value.plies <= left)
            return true;
        for (const Move move : legalMoves(line.position())) {
            line.push(move);
            const bool wins = whiteWins(line, rules);
            line.pop();
            if (wins == white)
                return wins;
        }
        return !white;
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
        QVERIFY(!info.lines[0].inTheory);
        QCOMPARE(info.lines[1].score, Score::draw());
        QCOMPARE(info.lines[2].score, Score::lossIn(22));
    }

    void labelsAWinThatACountWouldStop() {
        Line late = kingMovesTo(test::position("W:WKa1,Kc1,Ke1:BKf8"), 24).value();
        const ScoredLine shown = tableEngine().search(late, {}).lines[0];
        QCOMPARE(shown.score, Score::draw());
        QCOMPARE(shown.inTheory, Score::winIn(21));
        QCOMPARE(sharesOf(shown, late.position(), &tables()).draw, 1.0);
        const ScoredLine free = tableEngine().search(late, {.drawRules = DrawRules::RepetitionOnly}).lines[0];
        QVERIFY(free.score == Score::winIn(21) && !free.inTheory);
        QCOMPARE(playOut(late), (Ruling{GameResult::Draw, EndReason::ThreeKings}));
    }

    void aWinIsNotClaimedBeforeTheCountIsSettled() {
        const Line late = kingMovesTo(test::position("W:WKa1,Kc1,Ke1:BKf8"), 12).value();
        QCOMPARE(tableEngine().search(late, {}).score(), Score::draw());
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(tableEngine().search(late, {}, stop.get_token()).score(), Score::maxEstimate());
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

    void findsHowSoonTheCountCanBeReset() {
        // Petrov's triangle wins in 7 plies, and forces the first capture by ply 4.
        const Line line = test::line("W:WKc3,Ke3,Kd6:BKh4");
        const ScoredLine best = tableEngine().search(line, {}).lines[0];
        QCOMPARE(best.progressPlies, 4);

        ProgressSolver solver;
        solver.begin(tables(), line, DrawRules::Standard, [](std::uint64_t /*visits*/) { return false; });
        QVERIFY(!solver.progresses(best.moves[0], Side::White, 3));
        QVERIFY(solver.progresses(best.moves[0], Side::White, 4));
        const std::vector<Move> way = solver.wayToProgress(best.moves[0], Side::White, 4);
        QVERIFY(way.size() == 4 && way.back().isCapture());

        const Line far = test::line("W:WKa1,Kb2,Kc3:BKc1");
        solver.begin(tables(), far, DrawRules::Standard, [](std::uint64_t /*visits*/) { return true; });
        QVERIFY(!solver.progresses(*tableEngine().search(far, {}).best(), Side::White, 29) &&
                solver.isAborted());
    }

    void theNearestProgressComesOneMoveNearerWithEachMove() {
        Engine engine = tableEngine();
        Line line = test::line("W:WKa1,Kb2,Kc3:BKc1");
        const auto rated = [&] { return engine.search(line, {.lines = MoveList::capacity}).lines; };
        const auto nearness = [&](const ScoredLine& each) {
            const bool keeps = (each.score > Score::draw()) == (line.position().toMove() == Side::White);
            return keeps ? each.progressPlies.value_or(99) : 99;
        };
        for (int plies = nearness(std::ranges::min(rated(), {}, nearness)); plies > 0; --plies) {
            const ScoredLine best = line.position().toMove() == Side::White
                                        ? std::ranges::min(rated(), {}, nearness)
                                        : std::ranges::max(rated(), {}, nearness);
            QCOMPARE(best.progressPlies, plies);
            line.push(best.moves[0]);
        }
        QVERIFY(line.plies() > 10 && line.moves().back().isCapture());
    }

    void everyMoveIsRatedAsTheArbiterWouldHaveIt_data() {
        QTest::addColumn<int>("kings");
        QTest::addColumn<DrawRules>("rules");
        QTest::addColumn<int>("played");
        QTest::newRow("7.2.4 and 7.2.5") << 3 << DrawRules::Standard << 25;
        QTest::newRow("7.2.8, where it just counts") << 2 << DrawRules::Counted << 6;
    }

    void everyMoveIsRatedAsTheArbiterWouldHaveIt() {
        QFETCH(int, kings);
        QFETCH(DrawRules, rules);
        QFETCH(int, played);
        Engine engine = tableEngine();
        Random random(11);
        int won = 0;
        int cutShort = 0;
        for (int round = 0; round < 100'000 && (won < 20 || cutShort < 20); ++round) {
            Position position;
            for (int king = 0; king <= kings; ++king)
                position = position.with(squareFromIndex(random.below(squareCount)),
                                         Piece{king < kings ? Side::White : Side::Black, Kind::King});
            if (position.pieceCount() <= kings || mustCapture(position) ||
                tables().result(position) != TableResult::Win)
                continue;
            std::optional<Line> line = kingMovesTo(position, played + static_cast<int>(random.below(4)));
            if (!line)
                continue;
            for (const ScoredLine& each : engine.search(*line, {.lines = 99, .drawRules = rules}).lines) {
                line->push(each.moves[0]);
                QCOMPARE(each.score > Score::draw(), whiteWins(*line, rules));
                line->pop();
                won += each.score > Score::draw() ? 1 : 0;
                cutShort += each.inTheory ? 1 : 0;
            }
        }
        QVERIFY(won >= 20 && cutShort >= 20);
    }

    void aWinThatHasToRepeatAThirdTimeIsADraw() {
        Engine engine = tableEngine();
        Line line = test::line("W:WKc3,Ke3,Kd6:BKh4");
        const Move quickest = *engine.search(line, {}).best();
        line.push(quickest);
        const Line once = line;
        for (const Move reply : legalMoves(line.position())) {
            line = once;
            line.append(
                std::array{reply, Move(quickest.to(), quickest.from()), Move(reply.to(), reply.from())});
            if (line.position() == once.start() && !mustCapture(line.positionAt(2)) &&
                !mustCapture(line.positionAt(3)))
                break;
        }
        const std::vector<Move> round(line.moves().begin(), line.moves().end());
        line.append(round);
        line = Line(line.positionAt(1), line.moves().subspan(1));
        QCOMPARE(line.occurrences(), 2);
        const ScoredLine again = engine.search(line, {.onlyMoves = {quickest}}).lines[0];
        QVERIFY(again.score == Score::draw() && again.inTheory == Score::winIn(7));
        QCOMPARE(playOut(line).result, GameResult::WhiteWins);
    }

    void aWinIsGoneOnceThirtyMovesLeaveNoTimeForIt() {
        // White keeps the win in theory by the slowest moves, and moves a man only to restart 7.2.5.
        Engine engine = tableEngine();
        Line line = test::line("W:WKh2,c3,b4:BKg1");
        const auto isWon = [&] { return engine.search(line, {}).score().isDecisive(); };
        QVERIFY(isWon());
        while (isWon()) {
            const std::vector<ScoredLine> lines = engine.search(line, {.lines = MoveList::capacity}).lines;
            const auto slowest = std::find_if(lines.rbegin(), lines.rend(), [&](const ScoredLine& each) {
                return each.inTheory.value_or(each.score) > Score::draw() && !each.moves[0].crowns() &&
                       line.position().toMove() == Side::White;
            });
            Line won = line;
            if (line.plies() % 10 == 0)
                QCOMPARE(playOut(won).result, GameResult::WhiteWins);
            line.push((slowest == lines.rend() ? lines.front() : *slowest).moves[0]);
        }
        QCOMPARE(playOut(line).result, GameResult::Draw);
    }
};

SHASHKI_TEST(TablePlayTest);
#include "table_play_test.moc"
