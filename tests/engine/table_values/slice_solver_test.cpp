#include "rules/zobrist.h"
#include "support/built_tables.h"
#include "support/positions.h"
#include "support/test_registry.h"
#include "tables/tile_schedule.h"
#include "tables/tile_solver.h"
#include "tables/unpacked_slices.h"

#include <QTest>

#include <unordered_map>

using namespace shashki;

/// The few slices of five and six pieces that show what four pieces cannot.
class SliceSolverTest : public QObject {
    Q_OBJECT

    static constexpr Material fourKings{0, 4, 0, 2};
    static constexpr Material threeKings{0, 3, 2, 1};
    static constexpr Material twoKings{1, 2, 1, 1};

    QTemporaryDir folder_;
    std::optional<UnpackedSlices> slices_;

    /// With so little memory that tiles have to be unpacked again.
    void solve(std::span<const Material> materials) const {
        ArmyTables armies;
        std::atomic<int> waiting = 0;
        const Workers workers{.threads = 3, .waiting = &waiting};
        TileStore<Standing> results(test::pathOf(folder_), armies, workers);
        results.limitMemory(std::size_t{40} << 20);
        const auto saveBoth = [&](const TwinStats& twins) {
            for (const SliceStats& solved :
                 std::span(twins).first(twins[0].material == twins[1].material ? 1 : 2))
                save(solved, results);
        };
        TileSchedule(materials, std::size_t{1} << 30)
            .run(workers, {[&](const TileKey& key) { return solveTile(results, key); }, saveBoth});
    }

    /// The lengths are left empty.
    void save(const SliceStats& stats, TileStore<Standing>& results) const {
        std::vector<PackedBlock> blocks;
        results.takeBlocks(stats.material, blocks);
        if (stats.material.hasDistances()) {
            RunWriter lengths;
            lengths.add(0, SliceIndex(stats.material).cells(), SliceIndex(stats.material).cells());
            blocks.push_back(lengths.finish().at(0));
        }
        QVERIFY(writeSliceFile(test::pathOf(folder_), stats, blocks));
    }

    /// The positions that moves of kings lead to from `start`, and the worth of the other moves in each.
    struct KingMoves {
        std::vector<Position> positions;
        std::vector<std::vector<std::size_t>> next;
        std::vector<TableResult> waysOut;
    };

    KingMoves kingMovesFrom(const Position& start) {
        KingMoves graph{{start}};
        std::unordered_map<Key, std::size_t> numbers{{keyOf(start), 0}};
        for (std::size_t at = 0; at < graph.positions.size(); ++at) {
            const Position position = graph.positions[at];
            graph.next.emplace_back();
            graph.waysOut.push_back(TableResult::Loss);
            for (const Move move : legalMoves(position)) {
                const Position after = position.after(move);
                if (move.isCapture() || !position.kings().contains(move.from())) {
                    graph.waysOut[at] = std::max(graph.waysOut[at], reversed(inPlay(after)));
                    continue;
                }
                const auto [found, isNew] = numbers.emplace(keyOf(after), graph.positions.size());
                if (isNew)
                    graph.positions.push_back(after);
                graph.next[at].push_back(found->second);
            }
        }
        return graph;
    }

    TableResult inPlay(const Position& position) {
        return slices_->worthOf<Standing>(position).outcome().inPlay;
    }

private slots:
    void initTestCase() {
        std::vector<Material> materials = materialsUpTo({wholeTablePieces});
        std::erase_if(materials, [](const Material& material) {
            return !fourKings.leadsTo(material) && !threeKings.leadsTo(material) &&
                   !twoKings.leadsTo(material);
        });
        solve(materials);
        slices_.emplace(test::pathOf(folder_), materials);
    }

    void cleanupTestCase() { slices_.reset(); }

    void fourKingsHaveTheKnownTotals() {
        const SliceStats stats = SliceFile::open(test::pathOf(folder_), fourKings)->stats();
        QCOMPARE((std::array{stats.wins, stats.draws, stats.losses}),
                 (std::array<std::uint64_t, 3>{11'351'903, 2'239'945, 1'032}));
    }

    void knowsWinsThatTheCountSpoils() {
        for (const char* fen : {"W:WKb2,Kg3,Kh8:Bh4,a7,Kb8", "W:WKb2,Kf2,Ka3:Bh4,a7,Kc7"})
            QCOMPARE(slices_->worthOf<Standing>(test::position(fen)).outcome(),
                     (TableOutcome{TableResult::Win, TableResult::Draw}));
    }

    void agreesWithThirtyPliesPlayedOneByOne() {
        const KingMoves graph = kingMovesFrom(test::position("W:Wc3,Ka5,Kg5:Ba3,Kh4"));
        std::vector<TableResult> values;
        for (const Position& position : graph.positions)
            values.push_back(hasMove(position) ? TableResult::Draw : TableResult::Loss);
        for (int ply = 0; ply < 30; ++ply) {
            std::vector<TableResult> longer = graph.waysOut;
            for (std::size_t at = 0; at < values.size(); ++at)
                for (const std::size_t next : graph.next[at])
                    longer[at] = std::max(longer[at], reversed(values[next]));
            values = longer;
        }
        QVERIFY(slices_->worthOf<Standing>(graph.positions.front()) == Standing::spoiltWin());
        for (std::size_t at = 0; at < values.size(); ++at)
            QCOMPARE(inPlay(graph.positions[at]), values[at]);
    }
};

SHASHKI_TEST(SliceSolverTest);
#include "slice_solver_test.moc"
