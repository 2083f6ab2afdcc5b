#include "proof/prover.h"
#include "proof/strategy.h"
#include "proof_checker.h"
#include "rules/move_generator.h"
#include "support/built_tables.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

class ProverTest : public QObject {
    Q_OBJECT

    static constexpr const char* levelEnding = "W:Wa3,c3,f4,h4:Bc5,d6,f6,h6";

    /// Replays the proof of each bound.
    static QString flawIn(const Prover& prover, const Position& root, const ResultBounds& bounds) {
        QString flaws;
        for (const Side side : bothSides) {
            const TableResult result = side == root.toMove() ? bounds.atLeast : reversed(bounds.atMost);
            const auto answer = [&](const Position& position) {
                return position == root ? bounds.move : prover.answer(position, result);
            };
            if (result != TableResult::Loss)
                flaws += test::flawIn({side, result == TableResult::Win, answer}, root,
                                      prover.options().tables.get());
        }
        return flaws;
    }

    static Position randomEnding(Random& random, int pieces, Variant variant = Variant::Russian) {
        for (;;)
            if (const Position position = test::randomPosition(random, 3); position.pieceCount() == pieces)
                return position.in(variant);
    }

private slots:
    void provesAndReplays_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<int>("result");
        QTest::addColumn<bool>("hasTables");
        const auto row = [](const char* name, const char* fen, TableResult result, bool hasTables) {
            QTest::newRow(name) << fen << static_cast<int>(result) << hasTables;
        };
        row("a level ending", levelEnding, TableResult::Draw, true);
        row("a win with ten men", "W:Wc1,a3,e3,g3,d4:Ba5,d6,f6,h6,b8", TableResult::Win, true);
        row("two men down", "B:Wa3,c3,e3,g3:Bd6,f6", TableResult::Loss, true);
        row("kings that can only go round", "W:WKc1:BKh8", TableResult::Draw, false);
        row("a win by blocking", "W:WKe3:Bh2", TableResult::Win, false);
        row("inside the tables", "W:Wc7:Bb4,e7", TableResult::Win, true);
        row("no move", "W:Wh2:Bg3,f4", TableResult::Loss, false);
    }
    void provesAndReplays() {
        QFETCH(QString, fen);
        QFETCH(int, result);
        QFETCH(bool, hasTables);
        const Position root = test::position(fen);
        for (const int threads : {1, 3}) {
            Prover prover({threads, 16, hasTables ? test::builtTables() : nullptr});
            const ResultBounds bounds = prover.prove(root, {}).bounds;
            QVERIFY(bounds.isExact());
            QCOMPARE(static_cast<int>(bounds.atLeast), result);
            QCOMPARE(bounds.move.has_value(), bounds.atLeast != TableResult::Loss);
            QCOMPARE(flawIn(prover, root, bounds), "");
        }
    }

    void smallerTablesAgreeWithLargerOnes_data() {
        QTest::addColumn<int>("variantIndex");
        QTest::addColumn<int>("megabytes");
        for (const Variant variant : allVariants)
            QTest::newRow(wordOf(variant).data()) << static_cast<int>(variant) << 8;
        QTest::newRow("a table that overflows") << 0 << 0;
    }
    void smallerTablesAgreeWithLargerOnes() {
        QFETCH(int, variantIndex);
        QFETCH(int, megabytes);
        const Variant variant = allVariants[variantIndex];
        const QTemporaryDir folder;
        const auto three = std::make_shared<const Tables>(test::pathOf(folder));
        QVERIFY(buildTables(*three, {3, variant}, {}));
        const bool hasFour = variant == Variant::Russian;
        const Tables& larger = hasFour ? *test::builtTables() : *three;
        // One prover for all, so that what it remembers is put to the test too.
        Prover prover({1, megabytes, hasFour ? three : nullptr});
        Random random(27);
        int exact = 0;
        constexpr int count = 40;
        for (int round = 0; round < count; ++round) {
            const Position root = randomEnding(random, hasFour ? 4 : 3, variant);
            const ResultBounds bounds = prover.prove(root, {.nodes = 10'000}).bounds;
            const std::optional<TableResult> truth = larger.result(root);
            QVERIFY2(bounds.atLeast <= truth && truth <= bounds.atMost, qPrintable(test::fen(root)));
            if (bounds.move)
                QVERIFY(larger.result(root.after(*bounds.move)) <= reversed(bounds.atLeast));
            exact += bounds.isExact() ? 1 : 0;
        }
        QVERIFY2(exact > count / 3, qPrintable(QString::number(exact)));
    }

    /// The worst that collisions could do: every position near the root is marked as settled the wrong way.
    void aTableOfLiesProvesNothing_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<bool>("claimsWin");
        QTest::newRow("a lost position is held") << "W:Wc1:BKa7,Kb8" << false;
        QTest::newRow("going round is a win") << "W:WKc1:BKh4" << true;
        QTest::newRow("a drawn ending is won") << "W:Wa3,c3:Bf6,h6" << true;
    }
    void aTableOfLiesProvesNothing() {
        QFETCH(QString, fen);
        QFETCH(bool, claimsWin);
        const Position root = test::position(fen);
        const TableResult claimed = claimsWin ? TableResult::Win : TableResult::Draw;
        QVERIFY(test::builtTables()->result(root) < claimed);
        const Side holder = claimsWin ? Side::Black : Side::White;
        ProofTable table(4 << 20);
        std::vector<Position> waiting{root};
        for (std::size_t next = 0; next < waiting.size() && next < 20'000; ++next) {
            const Position position = waiting[next];
            if (table.find(ProofTable::keyFor(position, holder)))
                continue;
            table.store(ProofTable::keyFor(position, holder), ProofNumbers::settledFor(Side::White), 1);
            // The lie keeps clear of captures, after which the rules would soon expose it.
            for (const Move move : legalMoves(position))
                if (position.toMove() == Side::Black || !mustCapture(position.after(move)))
                    waiting.push_back(position.after(move));
        }
        ProofSearch search(table, nullptr, root.variant(), false);
        QVERIFY(search.run(root, holder, 1).isSettledFor(Side::White));

        Strategy strategy(Side::White, claimed);
        QVERIFY(strategy.grow(root, {search, table, nullptr, 1'000'000, [] { return false; }}) ==
                Strategy::Growth::Open);
        QVERIFY(!strategy.contains(root));
        QVERIFY(!table.find(ProofTable::keyFor(root, holder)));
    }

    void theCheckerFindsFlaws() {
        const auto firstMove = [](const Position& position) {
            return std::optional(legalMoves(position).front());
        };
        const auto noMove = [](const Position& /*position*/) { return std::optional<Move>(); };
        const Position kings = test::position("W:WKc1:BKh8");
        Prover prover({.megabytes = 1});
        prover.prove(kings, {});
        const auto holding = [&](const Position& position) {
            return prover.answer(position, TableResult::Draw);
        };
        QVERIFY(test::flawIn({Side::White, true, holding}, kings, nullptr).startsWith("a repetition"));
        QVERIFY(test::flawIn({Side::White, false, noMove}, kings, nullptr).startsWith("no legal answer"));
        QVERIFY(test::flawIn({Side::White, false, firstMove}, kings, nullptr).startsWith("a wrong result"));
    }

    void aPositionInsideAProofIsAnsweredAtOnce() {
        Prover prover({1, 16, test::builtTables()});
        const Position root = test::position(levelEnding);
        std::vector<ResultBounds> told;
        prover.prove(root, {}, {}, [&](const ResultBounds& sofar) { told.push_back(sofar); });
        QCOMPARE(told.size(), 1);
        QVERIFY(!told.front().isExact() && !told.front().isEmpty());
        for (const Move move : legalMoves(root)) {
            const ProofInfo info = prover.prove(root.after(move), {.question = TableResult::Draw});
            QVERIFY(info.bounds.atLeast >= TableResult::Draw && info.bounds.move);
            QCOMPARE(info.nodes, 1);
        }
    }

    void limitsGiveWhatIsKnown() {
        Prover prover({2, 4, test::builtTables()});
        QVERIFY(prover.prove(Position::start(), {.nodes = 5000}).bounds.isEmpty());
        QVERIFY(prover.prove(Position::start(), {.time = std::chrono::milliseconds(5)}).bounds.isEmpty());
        const std::stop_source stop;
        stop.request_stop();
        const ResultBounds known{.atMost = TableResult::Draw};
        QVERIFY(prover.prove(Position::start(), {.known = known}, stop.get_token()).bounds == known);
    }

    void aProofThatDoesNotFitIsGivenUp() {
        const Position root = test::position("W:WKc1:BKh8");
        ProofTable table(1 << 20);
        ProofSearch search(table, nullptr, root.variant(), false);
        QVERIFY(search.run(root, Side::White, 100'000).isSettledFor(Side::White));
        Strategy strategy(Side::White, TableResult::Draw);
        QVERIFY(strategy.grow(root, {search, table, nullptr, 10, [] { return false; }}) ==
                Strategy::Growth::TooLarge);
        QCOMPARE(strategy.size(), 0);
    }
};

SHASHKI_TEST(ProverTest);
#include "prover_test.moc"
